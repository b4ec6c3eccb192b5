import { listAuditLog } from '@zorko/shared/contract/audit';
import { removeInvitee, updateInvitee } from '@zorko/shared/contract/invitees';
import { prepareMfa } from '@zorko/shared/contract/mfa';
import { changePassword, resetPassword } from '@zorko/shared/contract/password';
import { getProfile, updateProfile } from '@zorko/shared/contract/profile';
import { logout, refresh } from '@zorko/shared/contract/session';
import { addAppToken, listAppTokens, removeAppToken } from '@zorko/shared/contract/tokens';
import { sql } from 'kysely';
import { issueLink } from '../identity/links';
import {
  startTestServer,
  testPassword,
  type TestServer,
  type TestUser,
} from '../testing/test-server';

const dayMs = 86_400_000;
let server: TestServer, owner: TestUser, user: TestUser;

beforeAll(async () => {
  server = await startTestServer();
  owner = await server.addUser('owner');
});
afterAll(() => server.stop());
beforeEach(async () => (user = await server.addUser('administrator')));

async function addScript(options = {}) {
  const added = await user.call(addAppToken, { name: 'Pipeline', ...options });
  return { ...added, ...server.guest.with({ key: added.token }) };
}

it('works as a key, as a Bearer header and in GraphQL', async () => {
  const script = await addScript();
  const headers = { authorization: `Bearer ${script.token}` };
  const bare = await fetch(`${server.url}/api/getProfile`, { method: 'POST', headers });
  const { email } = user;
  expect(await script.call(getProfile)).toMatchObject({ email });
  expect(await bare.json()).toMatchObject({ data: { email } });
  expect(await script.graph('{ profile { email } }')).toEqual({ profile: { email } });
});

it('keeps the secret out of the list, the database and both logs', async () => {
  const script = await addScript();
  const listed = await script.call(listAppTokens);
  expect(listed).toMatchObject([{ name: 'Pipeline', ending: script.token.slice(-4) }]);
  const stored = await server.services.db.selectFrom('apiTokens').selectAll().execute();
  const everything = [listed, stored, server.logLines, await owner.call(listAuditLog)];
  expect(JSON.stringify(everything)).not.toContain(script.token.slice(4, -4));
});

it('says when and from where it was last used', async () => {
  const script = await addScript();
  expect(await user.call(listAppTokens)).toMatchObject([{ lastUsedAt: null }]);
  await script.call(getProfile);
  server.clock.advance(dayMs);
  const before = server.clock.now().getTime();
  await script.graph('{ profile { email } }');
  const [token] = await user.call(listAppTokens);
  expect(token?.lastUsedAt).toBeGreaterThanOrEqual(before);
  expect(token?.lastUsedFrom).toBe('127.0.0.1');
});

it('expires after 90 days unless told otherwise, and then names the day', async () => {
  const usual = await addScript();
  const endless = await addScript({ name: 'Endless', expiresInDays: null });
  server.clock.advance(89 * dayMs);
  await usual.call(getProfile);
  server.clock.advance(dayMs);
  const day = new Date(usual.expiresAt ?? 0).toISOString().slice(0, 10);
  expect(await usual.fail(getProfile)).toMatchObject({
    status: 401,
    code: -6,
    message: expect.stringContaining(`expired on ${day}`),
  });
  expect(await endless.call(listAppTokens)).toMatchObject([{ expired: false }, { expired: true }]);
});

it('expires when it is read-only too', async () => {
  const script = await addScript({ readOnly: true, expiresInDays: 1 });
  await script.call(getProfile);
  server.clock.advance(dayMs);
  expect(await script.fail(getProfile)).toMatchObject({ status: 401, code: -6 });
});

it('can be revoked only by its user, and then stops at once', async () => {
  const script = await addScript();
  const { id } = script;
  expect(await owner.call(listAppTokens)).toEqual([]);
  expect(await owner.fail(removeAppToken, { id })).toMatchObject({ status: 404, code: -9 });
  await user.call(removeAppToken, { id });
  expect(await script.fail(getProfile)).toMatchObject({ status: 401, code: -6 });
  expect(await user.with({ lang: 'ru' }).fail(removeAppToken, { id })).toMatchObject({
    message: expect.stringContaining('Не удалось отозвать токен'),
  });
});

it('says that it was not revoked when the database refuses', async () => {
  const { id } = await addScript();
  const { db } = server.services;
  await sql`create table holder as select id from api_tokens`.execute(db);
  await sql`alter table holder add foreign key (id) references api_tokens`.execute(db);
  const failure = await user.fail(removeAppToken, { id });
  await sql`drop table holder`.execute(db);
  expect(failure).toMatchObject({
    status: 500,
    message: expect.stringMatching(/^Unable to revoke/),
  });
});

it("follows its user's role, and ends with their deletion", async () => {
  const script = await addScript();
  await script.call(listAuditLog);
  await owner.call(updateInvitee, { inviteeUid: user.id, role: 'viewer' });
  expect(await script.fail(listAuditLog)).toMatchObject({ status: 403 });
  await owner.call(removeInvitee, { inviteeUid: user.id });
  expect(await script.fail(getProfile)).toMatchObject({ status: 401 });
});

it('outlives a sign-out, but neither a change nor a reset of the password', async () => {
  const password = 'Another-horse-2';
  const first = await addScript();
  await user.call(changePassword, { currentPassword: testPassword, password });
  expect(await first.fail(getProfile)).toMatchObject({ status: 401 });

  const second = await addScript();
  await user.call(logout);
  await second.call(getProfile);
  const link = await issueLink(server.services, user.id, 'reset');
  await server.guest.call(resetPassword, { token: /zk\w_[\w-]+/.exec(link)?.[0] ?? '', password });
  expect(await second.fail(getProfile)).toMatchObject({ status: 401 });
});

it('changes nothing when it is read-only, and the log names it either way', async () => {
  const reader = await addScript({ name: 'Reader', readOnly: true });
  const writer = await addScript({ name: 'Writer' });
  expect(await reader.fail(updateProfile, { firstName: 'Reader' })).toMatchObject({ status: 403 });
  await writer.call(updateProfile, { firstName: 'Writer' });
  const filter = { users: [user.email], events: ['profile.changed'] };
  expect((await reader.call(listAuditLog, { filter })).items).toMatchObject([
    { tokenName: 'Writer', result: 1 },
    { tokenName: 'Reader', result: 0 },
  ]);
});

it('cannot make another token, or manage how its user signs in', async () => {
  const script = await addScript();
  for (const call of [addAppToken, changePassword, prepareMfa, refresh, logout]) {
    expect(await script.fail(call, { name: 'Child' })).toMatchObject({
      status: 403,
      message: expect.stringContaining('Sign in to the console'),
    });
  }
});

it.each([
  [{ name: '' }, 'name'],
  [{ name: 'Pipeline' }, 'name'],
  [{ name: 'Other', expiresInDays: 0 }, 'expiresInDays'],
  [{ name: 'Other', expiresInDays: 1e300 }, 'expiresInDays'],
  [{ name: 'Other', readOnly: 'yes' }, 'readOnly'],
])('refuses %j on its field', async (body, field) => {
  await addScript();
  expect(await user.fail(addAppToken, body)).toMatchObject({ field });
});

it('allows a user 50 tokens', async () => {
  for (let number = 0; number < 50; number++) await addScript({ name: `Script ${number}` });
  expect(await user.fail(addAppToken, { name: 'More' })).toMatchObject({ code: -8 });
});
