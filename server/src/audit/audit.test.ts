import {
  exportAuditLog,
  getAuditLogFacets,
  listAuditLog,
  type AuditFilter,
} from '@zorko/shared/contract/audit';
import { addNotificationChannel, testNotificationChannel } from '@zorko/shared/contract/channels';
import { addAccount, removeAccount, updateAccount } from '@zorko/shared/contract/connections';
import { removeInvitee } from '@zorko/shared/contract/invitees';
import { check } from '@zorko/shared/contract/scans';
import { createOwner, login, logout } from '@zorko/shared/contract/session';
import { addAppToken } from '@zorko/shared/contract/tokens';
import { sql } from 'kysely';
import { startStandInCluster } from '../scans/testing/stand-in-cluster';
import type { TestClient } from '../testing/test-client';
import {
  startTestServer,
  testPassword,
  type TestServer,
  type TestUser,
} from '../testing/test-server';

const dayMs = 86_400_000;
let server: TestServer;

beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());

async function entries(reader: TestClient, filter: AuditFilter = {}) {
  return (await reader.call(listAuditLog, { filter, order: 'oldest' })).items;
}

async function exported({ key }: TestUser, body: object): Promise<string> {
  const response = await fetch(`${server.url}/api/${exportAuditLog.name}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ key, lang: 'en', ...body }),
  });
  return response.text();
}

it('records the first run, sign-ins and a sign-out, and an unknown address for a sole organisation only', async () => {
  const account = { email: 'first@example.com', password: testPassword };
  const names = { firstName: 'First', lastName: 'Owner', organization: 'Example' };
  const first = server.guest.with(await server.guest.call(createOwner, { ...account, ...names }));
  await server.guest.fail(login, { ...account, password: 'Wrong-horse-1' });
  await server.guest.fail(login, { ...account, email: 'nobody@example.com' });
  await server.guest.with(await server.guest.call(login, account)).call(logout);
  const other = await server.addOrganisation();
  await server.guest.fail(login, { ...account, email: 'stranger@example.com' });

  const who = { userName: 'First Owner', userEmail: account.email, ipAddress: '127.0.0.1' };
  const log = await entries(first);
  expect(log).toMatchObject([
    { ...who, event: 'organisation.created', resourceName: 'Example', result: 1 },
    { ...who, event: 'session.signedIn', result: 0 },
    { userName: 'nobody@example.com', event: 'session.signedIn', result: 0 },
    { ...who, event: 'session.signedIn', result: 1 },
    { ...who, event: 'session.signedOut', result: 1 },
  ]);
  expect(JSON.stringify(log)).not.toContain('horse');
  expect(await entries(other)).toEqual([]);
});

describe('in an organisation', () => {
  let owner: TestUser, viewer: TestUser;
  beforeEach(async () => {
    owner = await server.addOrganisation();
    viewer = await server.addUser('viewer', owner.organisationId);
  });

  it("keeps a connection's whole story, with names and without secrets", async () => {
    const cluster = await startStandInCluster();
    await owner.fail(addAccount, { ...cluster.form(), token: 'a-wrong-secret' });
    const { accId } = await owner.call(addAccount, cluster.form());
    await owner.call(updateAccount, { accId, description: 'Staging' });
    await owner.call(check, { accId });
    await viewer.fail(removeAccount, { accId });
    const stranger = await server.addOrganisation();
    await stranger.fail(removeAccount, { accId });
    await server.waitForJobs();
    await owner.call(removeAccount, { accId });
    await cluster.stop();

    const log = await entries(owner);
    expect(log).toMatchObject([
      { event: 'connection.added', resourceName: 'Production', result: 0 },
      { event: 'connection.added', resourceName: 'Production', result: 1, message: 'Kubernetes' },
      { event: 'connection.changed', resourceName: 'Staging', message: 'Was “Production”' },
      { event: 'scan.requested', resourceName: 'Staging' },
      { event: 'connection.removed', resourceName: 'Staging', userEmail: viewer.email, result: 0 },
      { event: 'connection.removed', resourceName: 'Staging', result: 1 },
    ]);
    expect(JSON.stringify(log)).not.toMatch(new RegExp(`a-wrong-secret|${cluster.token}`));
    expect(await entries(stranger)).toMatchObject([{ resourceName: accId, result: 0 }]);
  });

  it("keeps a deleted user's entries, and answers in the reader's language", async () => {
    await viewer.fail(check);
    await owner.call(removeInvitee, { inviteeUid: viewer.id });
    expect(await entries(owner.with({ lang: 'ru' }), { users: [viewer.email] })).toMatchObject([
      {
        userName: 'Test viewer',
        eventName: 'Запуск сканирования',
        message: 'Недостаточно прав. Обратитесь к администратору',
      },
    ]);
  });

  it('names the field that made a change invalid', async () => {
    await viewer.fail(addAppToken);
    expect(await entries(owner)).toMatchObject([{ message: 'Fill in this field (name)' }]);
    const inRussian = await entries(owner.with({ lang: 'ru' }));
    expect(inRussian).toMatchObject([{ message: 'Заполните это поле (name)' }]);
  });

  it('names the channel that a refused call gave by its id, but not to another organisation', async () => {
    const channel = { type: 'email', name: 'On call', recipients: 'team@example.com' };
    const { id } = await owner.call(addNotificationChannel, channel);
    const stranger = await server.addOrganisation();
    for (const user of [viewer, stranger]) await user.fail(testNotificationChannel, { id });
    expect((await entries(owner)).at(-1)).toMatchObject({ resourceName: 'On call', result: 0 });
    expect(await entries(stranger)).toMatchObject([{ resourceName: id, result: 0 }]);
  });

  it('filters by each field, and counts each facet under the other filters', async () => {
    await owner.call(addAppToken, { name: 'Ёлка' });
    server.clock.advance(2 * dayMs);
    await viewer.call(addAppToken, { name: 'a_b' });
    await viewer.fail(addAppToken, { name: '100%' });
    await viewer.fail(check);
    const [old] = await entries(owner);
    const time = old?.time ?? 0;
    const names = async (filter: AuditFilter): Promise<string[]> =>
      (await entries(owner, filter)).map(({ resourceName }) => resourceName);

    expect(await names({ search: 'ЕЛКА' })).toEqual(['Ёлка']);
    expect(await names({ search: '%' })).toEqual(['100%']);
    expect(await names({ result: 'error', events: ['token.added'] })).toEqual(['100%']);
    expect(await names({ period: 'day', result: 'success' })).toEqual(['a_b']);
    expect(await names({ period: '3days', result: 'success' })).toEqual(['Ёлка', 'a_b']);
    expect(await names({ from: time, to: time + 1 })).toEqual(['Ёлка']);
    expect(await names({ to: time })).toEqual([]);
    expect(await names({ id: old?.id })).toEqual(['Ёлка']);
    expect(await names({ id: 'absent' })).toEqual([]);
    expect(
      await owner.call(getAuditLogFacets, { filter: { users: [viewer.email] } }),
    ).toMatchObject({
      events: [
        { value: 'token.added', label: 'API token creation', count: 2 },
        { value: 'scan.requested', count: 1 },
      ],
      users: [
        { value: viewer.email, count: 3 },
        { value: owner.email, count: 1 },
      ],
    });
  });

  it.each([
    [{ filter: { user: 'a' } }, 'filter.user'],
    [{ filter: { from: 1.8e12 } }, 'filter.from'],
    [{ pageSize: 5000 }, 'pageSize'],
    [{ page: 0 }, 'page'],
  ])('refuses %j on its field', async (body, field) => {
    expect(await owner.fail(listAuditLog, body)).toMatchObject({ status: 400, field });
  });

  it('pages and exports every entry once, even when thousands share a moment', async () => {
    await sql`
      insert into audit_entries
        (organisation_id, at, event, succeeded, user_name, user_email, address, resource_name, search_text)
      select ${owner.organisationId}, ${new Date(0)}, 'token.added', true, '', '', '', n, ''
      from generate_series(1, 2500) as n
    `.execute(server.services.db);
    const filter = { events: ['token.added'] };
    const numbers = Array.from({ length: 2500 }, (_, index) => ({ resourceName: `${index + 1}` }));

    expect(await owner.call(listAuditLog, { filter, page: 2, pageSize: 2 })).toMatchObject({
      total: 2500,
      items: [{ resourceName: '2498' }, { resourceName: '2497' }],
    });
    const oldestFirst = await exported(owner, { format: 'json', filter, order: 'oldest' });
    expect(JSON.parse(oldestFirst)).toMatchObject(numbers);
    const newestFirst = await exported(owner, { format: 'json', filter });
    expect(JSON.parse(newestFirst)).toMatchObject(numbers.toReversed());
  });

  it('exports typed text as text, and records the export', async () => {
    await viewer.fail(addAppToken, { name: '=cmd()\0' });
    const csv = await exported(owner, { format: 'csv', lang: 'ru' });
    expect(csv).toMatch(/^Время \(UTC\);Событие;/);
    expect(csv).toContain(";'=cmd()\uFFFD;Ошибка;");
    expect(await entries(owner, { result: 'success' })).toMatchObject([
      { event: 'auditLog.exported' },
    ]);
  });
});
