import { listAuditLog } from '@zorko/shared/contract/audit';
import { listAccounts, removeAccount } from '@zorko/shared/contract/connections';
import { listInvitees, updateInvitee } from '@zorko/shared/contract/invitees';
import {
  addProject,
  listProjects,
  listRulesets,
  removeProject,
  updateProject,
} from '@zorko/shared/contract/projects';
import { check } from '@zorko/shared/contract/scans';
import { addAppToken } from '@zorko/shared/contract/tokens';
import { listFindings, summaryOf, totalOf } from '../scans/testing/queries';
import { plainDatabase } from '../scans/testing/sample-resources';
import { addStoredCloud, startTestServer } from '../scans/testing/stored-server';
import { encryptionControl } from '../scans/testing/test-controls';
import { addGrantedUser } from '../testing/granted-user';

let server, owner, other;
let count = 0;

const create = async (body, caller = owner) =>
  (await caller.call(addProject, { name: `Project ${++count}`, ...body })).projectId;
const listed = async (id, caller = owner) =>
  (await caller.call(listProjects)).find(({ projectId }) => projectId === id);
const namesIn = async (caller, projectId?) => {
  const { resources } = await caller.with({ projectId }).graph('{ resources { items { name } } }');
  return resources.items.map(({ name }) => name).sort();
};

beforeAll(async () => {
  server = await startTestServer();
  owner = await server.addOrganisation();
  await (
    await addStoredCloud(server, owner, 'Main')
  ).store([
    plainDatabase('root'),
    plainDatabase('shop-1', { folderId: 'shop', config: { MultiAZ: false } }),
    plainDatabase('bank', { folderId: 'bank' }),
    plainDatabase('shop-2', { cloudId: '222', folderId: 'shop' }),
    plainDatabase('lab', { cloudId: '222', folderId: 'lab' }),
  ]);
  other = await addStoredCloud(server, owner, 'Other');
  await other.store([plainDatabase('far', { cloudId: '333' })]);
});
afterAll(() => server.stop());

describe('clouds and folders', () => {
  it.each([
    [{ clouds: ['111'], folders: [] }, ['bank', 'root', 'shop-1']],
    [{ clouds: ['111'], folders: ['shop'] }, ['shop-1']],
    [{ clouds: ['111', '222'], folders: ['shop'] }, ['shop-1', 'shop-2']],
    [{ clouds: ['333'], folders: ['lab'] }, ['far', 'lab']],
    [{ folders: ['222/shop'] }, ['shop-2']],
    [{ clouds: ['111', '222'], folders: ['111/shop'] }, ['lab', 'shop-1', 'shop-2']],
  ])('makes %j hold %j, and keeps that when it is sent back as listed', async (body, names) => {
    const projectId = await create(body);
    expect(await namesIn(owner, projectId)).toEqual(names);
    await owner.call(updateProject, await listed(projectId));
    expect(await namesIn(owner, projectId)).toEqual(names);
  });

  it.each([
    [{ clouds: [], folders: [] }, 'clouds', 'Choose at least one cloud or folder'],
    [{ clouds: ['999'] }, 'clouds', 'No connection has a cloud with the id “999”'],
    [{ clouds: ['111'], folders: ['shpo'] }, 'folders', 'with the id “shpo”'],
    [{ folders: ['shop'] }, 'folders', 'Several clouds have the folder “shop”'],
    [{ clouds: '111' }, 'clouds', 'Send a list of ids'],
    [{ clouds: ['111'], ruleset: 'best' }, 'ruleset', 'Choose one of: all, security'],
    [{ clouds: ['111'], skippedControls: ['x'] }, 'skippedControls', 'There is no control “x”'],
    [{ clouds: ['111'], inviteeUids: ['x'] }, 'inviteeUids', 'There is no invitee'],
    [{ clouds: ['111'], name: '<b>' }, 'name', 'Use Latin or Cyrillic letters'],
  ])('refuses %j and saves nothing', async (body, field, message) => {
    const before = await owner.call(listProjects);
    expect(await owner.fail(addProject, { name: 'Refused', ...body })).toMatchObject({
      status: 400,
      field,
      message: expect.stringContaining(message),
    });
    expect(await owner.call(listProjects)).toEqual(before);
  });

  it('lets only one of two requests take a name, whatever its case', async () => {
    const attempts = ['Платежи', 'ПЛАТЕЖИ'].map((name) => create({ name, clouds: ['111'] }));
    const outcomes = await Promise.allSettled(attempts);
    expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    const refusal = await owner.fail(addProject, { name: 'платежи', clouds: ['111'] });
    expect(refusal).toMatchObject({ status: 409, code: -4, field: 'name' });
  });

  it('does not widen a cloud when an update leaves the folders or the clouds out', async () => {
    const projectId = await create({ folders: ['111/shop'] });
    await owner.call(updateProject, { projectId, name: 'Renamed' });
    await owner.call(updateProject, { projectId, clouds: ['111', '333'] });
    expect(await namesIn(owner, projectId)).toEqual(['far', 'shop-1']);
    await owner.call(updateProject, { projectId, folders: ['222/lab'] });
    expect(await namesIn(owner, projectId)).toEqual(['far', 'lab']);
  });

  it('takes in a later folder only where the whole cloud was chosen', async () => {
    const ids = [
      await create({ clouds: ['333'] }),
      await create({ clouds: ['111'], folders: ['bank'] }),
    ];
    const far = { cloudId: '333' };
    await other.store([
      plainDatabase('far', far),
      plainDatabase('new', { ...far, folderId: 'bank' }),
    ]);
    expect(await namesIn(owner, ids[0])).toEqual(['far', 'new']);
    expect(await namesIn(owner, ids[1])).toEqual(['bank']);
    await other.store([plainDatabase('far', far)]);
  });

  it('gives another organisation neither its projects, its clouds nor its people', async () => {
    const projectId = await create({ clouds: ['111'] });
    const stranger = await server.addOrganisation();
    expect(await stranger.fail(updateProject, { projectId, name: 'Mine' })).toMatchObject({
      status: 404,
    });
    expect(await stranger.fail(removeProject, { projectId })).toMatchObject({ status: 404 });
    expect(await stranger.fail(addProject, { name: 'Mine', clouds: ['111'] })).toMatchObject({
      field: 'clouds',
    });
    expect(
      await owner.fail(updateProject, { projectId, inviteeUids: [stranger.id] }),
    ).toMatchObject({ field: 'inviteeUids' });
  });
});

describe('grants', () => {
  it('shows a viewer one folder, and nothing about the rest of its connection', async () => {
    const projectId = await create({ folders: ['111/shop'] });
    const viewer = await addGrantedUser(server, owner, 'viewer', [projectId]);
    expect(await viewer.call(listProjects)).toMatchObject([{ projectId, inviteeUids: [] }]);
    expect(await namesIn(viewer)).toEqual(['shop-1']);
    expect(await viewer.call(listAccounts)).toMatchObject([
      { description: 'Main', resources: null, clouds: [{ id: '111', folders: [{ id: 'shop' }] }] },
    ]);
    const [hidden] = await listFindings(owner, { search: 'bank' });
    const byId = `{ finding(id: "${hidden.id}") { id } resource(id: "${hidden.resource.id}") { id } }`;
    expect(await viewer.graph(byId)).toEqual({ finding: null, resource: null });
    expect(await summaryOf(viewer)).toMatchObject({ open: 2, resources: 1 });
  });

  it('lets an editor scan only the connections of the granted projects', async () => {
    const editor = await addGrantedUser(server, owner, 'editor', [
      await create({ clouds: ['111'] }),
    ]);
    expect(await editor.fail(check, { accId: other.id })).toMatchObject({ status: 404 });
  });

  it('applies a grant, a narrowing and a deletion to open tickets and tokens at once', async () => {
    const viewer = await server.addUser('viewer', owner.organisationId);
    const script = server.guest.with({
      key: (await viewer.call(addAppToken, { name: 'CI' })).token,
    });
    const seen = () => Promise.all([namesIn(viewer), namesIn(script)]);
    const projectId = await create({ clouds: ['222'] });
    expect(await seen()).toEqual([[], []]);

    await owner.call(updateProject, { projectId, inviteeUids: [viewer.id, owner.id] });
    expect((await listed(projectId)).inviteeUids).toEqual([viewer.id]);
    expect(await seen()).toEqual([
      ['lab', 'shop-2'],
      ['lab', 'shop-2'],
    ]);
    await owner.call(updateProject, { projectId, folders: ['lab'] });
    expect(await seen()).toEqual([['lab'], ['lab']]);
    await owner.call(updateInvitee, { inviteeUid: viewer.id, projectIds: [] });
    expect(await seen()).toEqual([[], []]);

    await owner.call(updateInvitee, { inviteeUid: viewer.id, projectIds: [projectId] });
    await owner.call(removeProject, { projectId });
    expect(await seen()).toEqual([[], []]);
    const invitees = await owner.call(listInvitees);
    expect(invitees.find(({ inviteeUid }) => inviteeUid === viewer.id).projectIds).toEqual([]);
    expect(await namesIn(owner)).toContain('lab');
  });

  it('logs who gained and lost a project', async () => {
    const viewer = await server.addUser('viewer', owner.organisationId);
    const projectId = await create({ name: 'Logged', clouds: ['111'], inviteeUids: [viewer.id] });
    await owner.call(updateProject, { projectId, clouds: [], folders: ['lab'], inviteeUids: [] });
    await owner.call(removeProject, { projectId });
    expect((await owner.call(listAuditLog, { filter: { search: 'Logged' } })).items).toMatchObject([
      { event: 'project.removed' },
      {
        event: 'project.changed',
        message: `Added: Account 222/lab (222/lab). Removed: Account 111 (111). Access revoked: ${viewer.email}`,
      },
      {
        event: 'project.added',
        message: `Added: Account 111 (111). Access granted: ${viewer.email}`,
      },
    ]);
  });

  it('after a cloud is connected again, restores custom projects but not a provider’s grants', async () => {
    const admin = await server.addOrganisation();
    const first = await addStoredCloud(server, admin);
    await first.store([plainDatabase('orders')]);
    const projectId = await create({ clouds: ['111'] }, admin);
    const viewer = await addGrantedUser(server, admin, 'viewer', [projectId, 'default.aws']);

    await admin.call(removeAccount, { accId: first.id });
    expect(await namesIn(viewer, projectId)).toEqual([]);
    await admin.call(updateProject, await listed(projectId, admin));
    await (await addStoredCloud(server, admin)).store([plainDatabase('orders')]);
    expect(await viewer.call(listProjects)).toMatchObject([{ projectId }]);
    expect(await namesIn(viewer, projectId)).toEqual(['orders']);
  });
});

describe('rulesets', () => {
  it('decides which controls the lists, counts, history and score include', async () => {
    const projectId = await create({ folders: ['111/shop'] });
    const caller = owner.with({ projectId });
    const figures = async (changes) => {
      await owner.call(updateProject, { projectId, ...changes });
      const { open, passed, score } = await summaryOf(caller);
      const controls = (await listFindings(caller)).map(({ control }) => control.id);
      const { summary } = await caller.graph('{ summary { history(days: 1) { open } } }');
      expect([await totalOf(caller), summary.history[0].open]).toEqual([open, open]);
      return { controls, passed, score: Math.round(score) };
    };
    const zone = 'aws.test.single-zone';
    expect(await figures({})).toEqual({
      controls: [encryptionControl, zone],
      passed: 3,
      score: 70,
    });
    expect(await figures({ ruleset: 'high-risk' })).toEqual({
      controls: [encryptionControl],
      passed: 2,
      score: 75,
    });
    expect(await figures({ ruleset: 'operations' })).toEqual({
      controls: [zone],
      passed: 1,
      score: 33,
    });
    expect(await figures({ ruleset: 'all', skippedControls: [encryptionControl] })).toEqual({
      controls: [zone],
      passed: 3,
      score: 89,
    });
    expect(await totalOf(owner, { search: 'shop-1' })).toBe(2);
  });

  it('lists each control with its rulesets, in the caller’s language', async () => {
    const { rulesets, controls } = await owner.with({ lang: 'ru' }).call(listRulesets);
    expect(rulesets[0]).toMatchObject({ id: 'all', name: 'Все проверки' });
    expect(controls.find(({ id }) => id === encryptionControl)).toMatchObject({
      name: 'Хранилище не зашифровано',
      rulesets: ['all', 'security', 'high-risk'],
    });
  });

  it('gives a provider project a ruleset, but no other name, clouds or end', async () => {
    const projectId = 'default.aws';
    await owner.call(updateProject, { ...(await listed(projectId)), ruleset: 'operations' });
    expect(await totalOf(owner.with({ projectId }))).toBe(1);
    const refused = { status: 400, message: expect.stringContaining('Make a custom project') };
    expect(await owner.fail(updateProject, { projectId, name: 'Mine' })).toMatchObject(refused);
    expect(await owner.fail(updateProject, { projectId, clouds: ['111'] })).toMatchObject(refused);
    expect(await owner.fail(removeProject, { projectId })).toMatchObject(refused);
  });
});
