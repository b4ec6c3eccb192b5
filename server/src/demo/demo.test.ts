import { addAccount, listAccounts, removeAccount } from '@zorko/shared/contract/connections';
import { listProjects, updateProject } from '@zorko/shared/contract/projects';
import { cancelCheck, check, getCheckState } from '@zorko/shared/contract/scans';
import { dayMs } from '../findings/tally';
import { startTestServer } from '../testing/test-server';
import { keepDemo } from './feature';

const projectId = 'demo.sample';
const overview = `{
  summary { open resources history(days: 10) { day } }
  images: workloads(filter: { kinds: [image] }) { total }
  findings(pageSize: 1) { total items { id resource { id connectionId isSample } } }
  resources(search: "jenkins", kind: vm) { total items { relations { kind } } }
}`;

let server;
let owner;
let neighbour;

const idsOf = async (user) => (await user.call(listProjects)).map((project) => project.projectId);
const connections = () =>
  server.services.db.selectFrom('connections').select(['id', 'organisationId']).execute();

async function keep() {
  await server.services.jobs.enqueue(keepDemo, {});
  await server.waitForJobs();
}

beforeAll(async () => {
  server = await startTestServer();
  owner = await server.addUser('owner');
  neighbour = await server.addOrganisation();
});
afterAll(() => server.stop());

it('builds nothing at the start, and one demo however many ask at once', async () => {
  expect(await connections()).toEqual([]);
  const lists = await Promise.all([owner, neighbour, owner].map(idsOf));
  expect(lists).toEqual([[projectId], [projectId], [projectId]]);
  expect(await connections()).toMatchObject([{ organisationId: 'demo' }]);
  expect(await owner.with({ projectId }).call(getCheckState)).toMatchObject({
    lastCheckTime: null,
    state: expect.stringMatching(/QUEUED|RUNNING/),
  });
  await server.waitForJobs();
  expect(await owner.with({ projectId }).call(getCheckState)).toMatchObject({
    state: 'READY',
    failures: [],
  });
});

it('shows the sample through the usual queries, the same to every organisation', async () => {
  const answer = await owner.with({ projectId }).graph(overview);
  expect(answer.summary.resources).toBe(600 + answer.images.total);
  expect(answer.images.total).toBeGreaterThan(0);
  expect(answer.summary.history).toHaveLength(10);
  expect(answer.findings.total).toBe(answer.summary.open);
  expect(answer.findings.items).toMatchObject([{ resource: { isSample: true } }]);
  expect(answer.resources.items[0].relations).toContainEqual({ kind: 'runsAs' });
  expect(await neighbour.with({ projectId }).graph(overview)).toEqual(answer);
});

it('is no organisation, and no part of any organisation’s own data', async () => {
  const organisations = server.services.db.selectFrom('organisations').select('id');
  expect(await organisations.execute()).toHaveLength(2);
  expect(await owner.with({ projectId }).call(listAccounts)).toEqual([]);
  expect((await owner.graph(overview)).findings).toEqual({ total: 0, items: [] });
});

it('cannot be scanned, stopped, changed or deleted', async () => {
  const inDemo = owner.with({ projectId });
  const [{ id: accId }] = await connections();
  for (const call of [check, cancelCheck]) {
    expect((await inDemo.fail(call)).message).toMatch(/nothing to scan/);
    expect((await owner.fail(call, { accId })).status).toBe(404);
  }
  expect((await inDemo.fail(removeAccount, { accId })).status).toBe(404);
  expect((await inDemo.fail(updateProject, { projectId, name: 'Mine' })).status).toBe(404);
});

it('is not shown to a user who sees only granted projects', async () => {
  const viewer = await server.addUser('viewer');
  expect(await idsOf(viewer)).toEqual([]);
  expect((await viewer.with({ projectId }).fail(getCheckState)).status).toBe(404);
});

it('is built anew after a day, so that its history ends today', async () => {
  const before = await connections();
  await keep();
  expect(await connections()).toEqual(before);

  server.clock.advance(20 * dayMs);
  await keep();
  const since = server.clock.now().getTime() - 3 * dayMs;
  const recent = `{ findings(filter: { firstSeenSince: ${since} }) { total } }`;
  expect((await owner.with({ projectId }).graph(recent)).findings.total).toBeGreaterThan(0);
  expect(await connections()).toHaveLength(1);
});

it('ends with the first connection, is dropped when unused, and returns after the last', async () => {
  const sample = { provider: 'sample', description: 'Sample', resources: 1, history: false };
  const { accId } = await owner.call(addAccount, sample);
  expect(await idsOf(owner)).toEqual(['default.sample']);
  expect((await owner.with({ projectId }).fail(getCheckState)).status).toBe(404);
  expect(await idsOf(neighbour)).toEqual([projectId]);

  await neighbour.call(addAccount, sample);
  await keep();
  expect(await connections()).not.toContainEqual(
    expect.objectContaining({ organisationId: 'demo' }),
  );

  await owner.call(removeAccount, { accId });
  expect(await idsOf(owner)).toEqual([projectId]);
});
