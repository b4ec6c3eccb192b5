import * as calls from '@zorko/shared/contract/connections';
import { listManagedClusters } from '@zorko/shared/contract/managed-clusters';
import { checkAccountPermissions, checkPermissions } from '@zorko/shared/contract/permission-check';
import { listProjects } from '@zorko/shared/contract/projects';
import { startYandexStandIn, yandexIds } from '@zorko/tools/stand-ins/yandex';
import { sql } from 'kysely';
import { privilegedControl, startStandInCluster } from '../scans/testing/stand-in-cluster';
import { startTestServer } from '../scans/testing/stored-server';

const { addAccount, addAccountEx, addAccountMetadata, listAccounts } = calls;
let server, owner, yandex, cluster;

beforeAll(async () => {
  [server, yandex] = await Promise.all([startTestServer(), startYandexStandIn()]);
  cluster = await startStandInCluster();
});
afterAll(async () => {
  await server.stop();
  await Promise.all([yandex.stop(), cluster.stop()]);
});
beforeEach(async () => {
  await server.waitForJobs();
  owner = await server.addOrganisation();
  yandex.behave();
  cluster.podsStatus = 200;
});

const form = (fields = {}) => ({
  provider: 'yc',
  description: 'Shop',
  keyFile: JSON.stringify(yandex.key),
  endpoint: yandex.endpoint,
  ...fields,
});
const inFolder = { scope: 'folder', scopeIds: [yandexIds.folder] };

it('scans only the folder that addAccountEx names, and keeps no secret in the open', async () => {
  const staticKey = { staticKeyId: `YC${'a'.repeat(23)}`, staticSecret: 'b_'.repeat(20) };
  await owner.call(addAccountEx, form({ ...inFolder, ...staticKey }));
  await server.waitForJobs();
  const [connection] = await owner.call(listAccounts);
  const { rows } = await sql`select connections::text from connections`.execute(server.services.db);

  expect(connection).toMatchObject({
    state: 'connected',
    access_level: 'folder',
    clouds: [{ name: 'shop', folders: [{ id: yandexIds.folder, name: 'prod' }] }],
  });
  expect(connection.settings).toEqual({ ...inFolder, endpoint: yandex.endpoint });
  expect(JSON.stringify([rows, server.logLines])).not.toMatch(/PRIVATE KEY|b_b_/);
  expect(await owner.call(listProjects)).toMatchObject([
    { projectId: 'default.yc', name: 'Yandex Cloud' },
  ]);
});

it.each([
  [addAccountEx, () => form(), 'scope', /Fill in|scope must be/],
  [addAccountEx, () => ({ ...cluster.form(), ...inFolder }), 'scope', /has no scope/],
  [addAccountMetadata, () => form({ fileName: 'key.pem' }), 'fileName', /must be a \.json/],
  [addAccountMetadata, () => form({ keyFile: '{"id":"a"}' }), 'keyFile', /lacks service_acc/],
  [addAccountMetadata, () => form(cluster.form()), 'keyFile', /issues no key file/],
])('saves nothing of a bad request (%#)', async (call, body, field, text) => {
  const failure = await owner.fail(call, body());
  expect(JSON.stringify(failure)).toMatch(text);
  expect(JSON.stringify(failure)).toContain(`"field":"${field}"`);
  expect(await owner.call(listAccounts)).toEqual([]);
});

describe('the permission check', () => {
  it('shows the tree and nothing unknown, and saves nothing', async () => {
    expect(await owner.call(checkPermissions, form())).toMatchObject({
      clouds: [
        { name: 'shop', folders: [{ name: 'prod' }, { name: 'default' }] },
        { name: 'lab', folders: [] },
      ],
      finished: true,
      blindSpots: [],
    });
    expect(await owner.call(listAccounts)).toEqual([]);
  });

  it('lists under each missing role what will be unknown', async () => {
    const refuse = ['GET /compute/v1/instances/{id}', 'POST /monitoring/v2/data/read'];
    yandex.behave({ refuse });
    const { blindSpots } = await owner.call(checkPermissions, form());

    expect(blindSpots).toMatchObject([
      { permission: 'compute.viewer', types: ['Virtual machine'], metrics: false },
      { permission: 'monitoring.viewer', controls: [], metrics: true },
    ]);
    expect(blindSpots[0].controls.map(({ title }) => title).join()).toMatch(/serial/i);
  });

  it('works on the saved credentials of any provider', async () => {
    const { accId } = await owner.call(addAccount, cluster.form());
    await server.waitForJobs();
    cluster.podsStatus = 403;
    const [spot, ...others] = (await owner.call(checkAccountPermissions, { accId })).blindSpots;

    expect(others).toEqual([]);
    expect(spot.permission).toContain('pods');
    expect(spot.controls.map(({ id }) => id)).toContain(privilegedControl);
  });
});

it('connects a managed cluster under ycMS, once, and links it to its cloud', async () => {
  const managed = { ...cluster.form('Storefront'), provider: 'ycMS', clusterId: yandexIds.cluster };
  expect(JSON.stringify(await owner.fail(addAccount, managed))).toMatch(/Connect its cloud first/);

  const cloud = await owner.call(addAccountMetadata, form({ fileName: 'authorized_key.json' }));
  await server.waitForJobs();
  const found = { id: yandexIds.cluster, name: 'storefront', provider: 'ycMS', cloudName: 'shop' };
  expect(await owner.call(listManagedClusters)).toMatchObject([
    { ...found, cloudAccId: cloud.accId, isActive: false, accId: null, namespaces: null },
  ]);

  const { accId } = await owner.call(addAccount, managed);
  await server.waitForJobs();
  expect(await owner.call(listManagedClusters)).toMatchObject([
    {
      isActive: true,
      accId,
      version: expect.stringMatching(/^v1\./),
      namespaces: ['shop'],
      updatedAt: expect.any(Number),
    },
  ]);
  expect((await owner.call(listAccounts))[1]).toMatchObject({
    state: 'connected',
    providers: ['ycMS', 'k8s'],
    clouds: [{ id: cluster.uid, folders: [{ name: 'shop' }] }],
  });
  expect(await owner.call(listProjects)).toContainEqual(
    expect.objectContaining({ projectId: 'default.ycMS', name: 'Kubernetes in Yandex Cloud' }),
  );
  for (const again of [managed, cluster.form()]) {
    expect(JSON.stringify(await owner.fail(addAccount, again))).toMatch(/already connected/);
  }
});
