import { addAccount } from '@zorko/shared/contract/connections';
import * as calls from '@zorko/shared/contract/controls';
import { addExclusion } from '@zorko/shared/contract/exclusions';
import { addNotification } from '@zorko/shared/contract/notifications';
import { listRulesets, updateProject } from '@zorko/shared/contract/projects';
import { addRuleset, removeRuleset, updateRuleset } from '@zorko/shared/contract/rulesets';
import { check } from '@zorko/shared/contract/scans';
import { createJiraTicket } from '@zorko/shared/contract/tickets';
import { startJira } from '@zorko/tools/stand-ins/jira';
import { startReceiver } from '@zorko/tools/stand-ins/receiver';
import { sql } from 'kysely';
import { addChannel, passTime } from '../channels/testing/channels';
import { grantLicence, revokeLicence } from '../licences/licences';
import { evaluateStored, withEvaluator } from '../scans/evaluate-stored';
import { anyStatus, listFindings, summaryOf, totalOf } from '../scans/testing/queries';
import { pod, privilegedControl, startStandInCluster } from '../scans/testing/stand-in-cluster';
import { startTestServer } from '../testing/test-server';

const projectId = 'default.k8s';
let server, owner, cluster;

beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());
beforeEach(async () => {
  cluster = await startStandInCluster([pod('web'), pod('db', { privileged: false })]);
  owner = await server.addOrganisation();
  await run(addAccount, cluster.form());
});
afterEach(() => cluster.stop());

async function run(call, body) {
  const answer = await owner.call(call, body);
  await server.waitForJobs();
  return answer;
}

const where = (condition, type = 'k8s.workload') => calls.controlQuery(type, condition);
const web = { name: 'Web pod', query: where("r.name.startsWith('web')"), riskLevel: 'High' };
const add = async (fields) => (await run(calls.addControl, { ...web, ...fields })).controlId;
const resultsOf = async (controlId) => (await owner.call(calls.getControl, { controlId })).results;
const refusal = (fields, words = '') => ({ ...fields, message: expect.stringContaining(words) });

async function statuses(controlId) {
  const found = await listFindings(owner, { controlIds: [controlId], statuses: anyStatus });
  return Object.fromEntries(found.map(({ resource, status }) => [resource.name, status]));
}

it('judges stored resources at once, runs at each scan, and follows edits', async () => {
  const before = await summaryOf(owner);
  const controlId = await add();
  expect(cluster.scans).toBe(1);
  expect(await statuses(controlId)).toEqual({ web: 'open' });
  expect(await summaryOf(owner)).toMatchObject({
    open: before.open + 1,
    passed: before.passed + 1,
  });
  expect(await owner.call(calls.listControls)).toContainEqual(
    expect.objectContaining({
      id: controlId,
      type: 'usersdef',
      severity: 700,
      state: 'on',
      results: { open: 1, passed: 1, unknown: 0, excluded: 0 },
    }),
  );

  cluster.pods.push(pod('web-2'));
  await run(check);
  expect(await statuses(controlId)).toEqual({ web: 'open', 'web-2': 'open' });

  await run(calls.updateControl, { controlId, query: where("r.name == 'db'"), riskLevel: 'Low' });
  expect(await statuses(controlId)).toEqual({ web: 'fixed', 'web-2': 'fixed', db: 'open' });
  expect(await totalOf(owner, { controlIds: [controlId], riskLevels: ['Low'] })).toBe(1);

  await run(calls.updateControl, { controlId, query: where('true', 'k8s.node') });
  expect(await resultsOf(controlId)).toBeNull();
});

it('says that the stored resources could not be checked, and tries again', async () => {
  const { db } = server.services;
  const stateOf = async (controlId) => (await owner.call(calls.getControl, { controlId })).state;
  await sql`alter table findings add constraint broken
    check (control_id not like 'custom.%') not valid`.execute(db);
  let later, saved;
  try {
    [later, saved] = [await add(), await add({ name: 'Saved again' })];
    expect([await stateOf(later), await stateOf(saved)]).toEqual(['failed', 'failed']);
  } finally {
    await sql`alter table findings drop constraint broken`.execute(db);
  }

  await run(calls.updateControl, { controlId: saved });
  expect([await stateOf(later), await stateOf(saved)]).toEqual(['failed', 'on']);
  await sql`update pgboss.job set start_after = now() where name = 'controls.apply'`.execute(db);
  await server.waitForJobs();
  expect(await stateOf(later)).toBe('on');
  expect(await statuses(later)).toEqual({ web: 'open' });
});

it('does not let a scan that began before an edit store the old results', async () => {
  const controlId = await add();
  const [{ resource }] = await listFindings(owner, { controlIds: [controlId] });
  const connections = server.services.db.selectFrom('connections').selectAll();
  const [connection] = await connections
    .where('organisationId', '=', owner.organisationId)
    .execute();
  const scan = { database: server.services, connection, now: server.clock.now() };
  let edit;
  await withEvaluator(undefined, (evaluate) =>
    evaluateStored(scan, [resource.id], async (question) => {
      await (edit ??= run(calls.updateControl, { controlId, query: where('false') }));
      return evaluate(question);
    }),
  );
  expect(await statuses(controlId)).toEqual({ web: 'fixed' });
});

it('shows its findings as a built-in’s, and only to its own organisation', async () => {
  const controlId = await add({ description: 'Rename it', serviceType: 'Shop' });
  const totals = ['usersdef', 'k8sMisconfig', 'misconfig'].map((type) =>
    totalOf(owner, { controlIds: [controlId], controlTypes: [type], services: ['Shop'] }),
  );
  expect(await Promise.all(totals)).toEqual([1, 1, 0]);

  const [{ id, resource }] = await listFindings(owner, { controlIds: [controlId] });
  const onResource = await listFindings(owner, { resourceId: resource.id });
  expect(onResource.map((one) => one.id)).toContain(id);
  expect(await owner.graph(`{ resource(id: "${resource.id}") { results { open } } }`)).toEqual({
    resource: { results: { open: onResource.length } },
  });
  const { finding, passes } = await owner.graph(`{
    finding(id: "${id}") { evidence { path value } control { name description } }
    passes(controlId: "${controlId}") { items { name } }
  }`);
  expect(finding).toEqual({
    evidence: [{ path: 'name', value: 'web' }],
    control: { name: 'Web pod', description: 'Rename it' },
  });
  expect(passes.items).toEqual([{ name: 'db' }]);

  const exported = await fetch(`${server.url}/api/exportFindings`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ key: owner.key, format: 'csv', filter: { controlIds: [controlId] } }),
  });
  expect(await exported.text()).toContain('Web pod');

  const stranger = await server.addOrganisation();
  await stranger.call(addAccount, cluster.form());
  await server.waitForJobs();
  const stored = server.services.db.selectFrom('findings').select('organisationId');
  expect(await stored.where('controlId', '=', controlId).execute()).toEqual([
    { organisationId: owner.organisationId },
  ]);
  for (const call of [calls.getControl, calls.updateControl, calls.removeControl]) {
    expect(await stranger.fail(call, { controlId })).toMatchObject({ status: 404 });
  }
});

it('reaches notifications and tickets, and closes its findings when deleted', async () => {
  const [receiver, jira] = [await startReceiver(), await startJira('cloud')];
  try {
    const before = await summaryOf(owner);
    const hook = await addChannel(owner, { type: 'webhook', url: receiver.url });
    await run(addNotification, { name: 'Own', channels: [hook.id], controlTypes: ['usersdef'] });
    const controlId = await add({ description: 'Rename it' });
    await passTime(server, 120_000);
    expect(receiver.requests.map(({ body }) => body).join()).toContain('Web pod');

    const [{ id: findingId }] = await listFindings(owner, { controlIds: [controlId] });
    const access = { type: 'jira', ...jira.access, projectKey: 'SEC', issueType: '1' };
    const { id } = await addChannel(owner, access);
    await run(createJiraTicket, { id, findingId, message: 'Please fix this' });
    expect(JSON.stringify(jira.issues)).toMatch(/Web pod.*Rename it|Rename it.*Web pod/);

    await run(calls.removeControl, { controlId });
    expect(await summaryOf(owner)).toEqual(before);
    const stored = server.services.db.selectFrom('findings').select(['status', 'closeReason']);
    expect(await stored.where('id', '=', findingId).execute()).toEqual([
      { status: 'fixed', closeReason: 'notApplicable' },
    ]);
  } finally {
    await receiver.stop();
    await jira.stop();
  }
});

it('is reached by exclusions of its type and of its service', async () => {
  const controlId = await add();
  await run(addExclusion, { description: 'Known', type: 'usersdef', serviceName: 'Shop' });
  expect(await resultsOf(controlId)).toMatchObject({ open: 1, excluded: 0 });
  await run(calls.updateControl, { controlId, serviceType: 'Shop' });
  expect(await resultsOf(controlId)).toMatchObject({ open: 0, excluded: 1 });
  await run(calls.updateControl, { controlId, serviceType: '' });
  expect(await resultsOf(controlId)).toMatchObject({ open: 1, excluded: 0 });
  await run(addExclusion, { description: 'Known too', serviceName: 'Workloads' });
  expect(await resultsOf(controlId)).toMatchObject({ open: 0, excluded: 1 });
});

it('tries a query without saving it, and gives what saving then gives', async () => {
  const query = where("r.name == 'web' || r.tags.owner == ''");
  const preview = await owner.with({ lang: 'ru' }).call(calls.getControlPreview, { query });
  expect(preview).toMatchObject({
    fail: { total: 1, items: [{ name: 'web', note: 'name = web, tags.owner = null' }] },
    unknown: { total: 1, items: [{ name: 'db', note: expect.stringContaining('Ключа «owner»') }] },
    pass: { total: 0 },
  });
  expect(await totalOf(owner, { controlTypes: ['usersdef'] })).toBe(0);
  const controlId = await add({ query });
  expect(await statuses(controlId)).toEqual({ web: 'open', db: 'unknown' });

  cluster.podsStatus = 403;
  await run(check);
  const blind = await owner.call(calls.getControlPreview, { query: where('false') });
  expect(blind).toMatchObject({ pass: { total: 0 }, unknown: { total: 3 } });
  const later = await add({ name: 'Later', query: where('false') });
  expect(await resultsOf(later)).toMatchObject({ passed: 0, unknown: 3 });
});

it('fails the same resources as the built-in that it copies', async () => {
  const { query } = await owner.call(calls.getControl, { controlId: privilegedControl });
  expect(await statuses(await add({ query }))).toEqual({ web: 'open' });
  expect(await owner.fail(calls.removeControl, { controlId: privilegedControl })).toMatchObject(
    refusal({ status: 400 }, 'built-in'),
  );
});

it('refuses bad input on its field, and saves nothing of it', async () => {
  await add({ name: 'Ёлка', description: 'd'.repeat(4000) });
  const mistakes = [
    [{ name: ' ' }, 'name', 'Fill in'],
    [{ name: 'n'.repeat(257) }, 'name', '256'],
    [{ name: 'ёЛКА' }, 'name', 'already exists'],
    [{ description: 'd'.repeat(4001) }, 'description', '4000'],
    [{ riskLevel: 'Severe' }, 'riskLevel', 'Critical'],
    [{ rulesets: ['security'] }, 'rulesets', 'no custom ruleset'],
    [{ query: 'true' }, 'query', 'query block'],
    [{ query: '{ resources(kind: vm, where: "true") { total } }' }, 'query', 'one type'],
    [{ query: where('true', 'workload.vm') }, 'query', 'not a type'],
    [{ query: where('r.name ==') }, 'query', 'ends too early'],
    [{ query: where(`r.name == '${'a'.repeat(4000)}'`) }, 'query', 'too long'],
    [{ query: where(`${'('.repeat(900)}true${')'.repeat(900)}`) }, 'query', 'too deeply'],
  ];
  for (const [fields, field, words] of mistakes) {
    expect(await owner.fail(calls.addControl, { ...web, ...fields })).toMatchObject(
      refusal({ field }, words),
    );
  }
  const custom = (await owner.call(calls.listControls)).filter(({ type }) => type === 'usersdef');
  expect(custom.map(({ name }) => name)).toEqual(['Ёлка']);
});

it('keeps a control running when the licence lapses, but lets nobody write one', async () => {
  const controlId = await add();
  const { db } = server.services;
  await revokeLicence(db, owner.organisationId, 'unlimited');
  for (const call of [calls.addControl, calls.updateControl, calls.getControlPreview]) {
    expect(await owner.fail(call, { ...web, controlId })).toMatchObject({ status: 402 });
  }
  cluster.pods.push(pod('web-2'));
  await run(check);
  expect(await resultsOf(controlId)).toMatchObject({ open: 2 });

  const commercial = { type: 'commercial', assetsCount: null, endsAt: null };
  await grantLicence(db, owner.organisationId, commercial);
  await run(calls.updateControl, { controlId, name: 'Back' });
  expect(await owner.call(calls.getControl, { controlId })).toMatchObject({ ...web, name: 'Back' });
});

it('shows a project only the controls of its custom ruleset', async () => {
  const inProject = owner.with({ projectId });
  const shown = async () =>
    [...new Set((await listFindings(inProject)).map(({ control }) => control.id))].sort();
  const { rulesetId } = await run(addRuleset, { name: 'Shop', controlIds: [privilegedControl] });
  const inside = await add({ rulesets: [rulesetId] });
  const outside = await add({ name: 'Outside' });
  await run(updateProject, { projectId, ruleset: rulesetId });
  expect(await shown()).toEqual([inside, privilegedControl]);
  expect(await inProject.call(calls.getControl, { controlId: outside })).toMatchObject({
    state: 'off',
    results: null,
  });

  await run(updateRuleset, { rulesetId, base: 'all' });
  expect((await shown()).length).toBeGreaterThan(2);
  expect(await shown()).not.toContain(outside);
  await run(calls.removeControl, { controlId: inside });
  expect((await owner.call(listRulesets)).rulesets.at(-1)).toMatchObject({
    custom: { base: 'all', controlIds: [privilegedControl] },
  });

  const mistakes = [
    [{ name: 'security' }, 'name'],
    [{ name: 'Other', base: rulesetId }, 'base'],
    [{ name: 'Other', controlIds: [inside] }, 'controlIds'],
  ];
  for (const [body, field] of mistakes) {
    expect(await owner.fail(addRuleset, body)).toMatchObject({ field });
  }
  expect(await owner.fail(removeRuleset, { rulesetId })).toMatchObject(
    refusal({ status: 409 }, 'Kubernetes'),
  );
  await run(updateProject, { projectId, ruleset: 'all' });
  await run(removeRuleset, { rulesetId });
  expect(await shown()).toContain(outside);
});
