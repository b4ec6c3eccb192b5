import { listAuditLog } from '@zorko/shared/contract/audit';
import { addAccount, listAccounts } from '@zorko/shared/contract/connections';
import { listScanSettings, updateScanSettings } from '@zorko/shared/contract/scan-settings';
import { check } from '@zorko/shared/contract/scans';
import { scheduleScans } from '../scans/schedule';
import { startStandInCluster } from '../scans/testing/stand-in-cluster';
import { startTestServer, type TestServer, type TestUser } from '../testing/test-server';

const hourMs = 3_600_000;
let server: TestServer, owner: TestUser, accId: string;

beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());
beforeEach(async () => (owner = await server.addOrganisation()));
afterEach(() => server.services.db.deleteFrom('connections').execute());

const update = (changes: object) => owner.call(updateScanSettings, { accId, ...changes });

async function connect(body: Parameters<typeof owner.call<typeof addAccount>>[1]): Promise<void> {
  ({ accId } = await owner.call(addAccount, body));
  await server.waitForJobs();
}

async function scanWith(changes: object): Promise<void> {
  await update(changes);
  await owner.call(check, { accId });
  await server.waitForJobs();
}

async function passHours(hours: number): Promise<void> {
  server.clock.advance(hours * hourMs);
  await server.services.jobs.enqueue(scheduleScans, {});
  await server.waitForJobs();
}

describe('for a cluster', () => {
  let cluster: Awaited<ReturnType<typeof startStandInCluster>>;
  beforeEach(async () => {
    cluster = await startStandInCluster();
    await connect(cluster.form());
  });
  afterEach(() => cluster.stop());

  it('scans at the chosen interval, and never by itself without one', async () => {
    await update({ intervalHours: 6 });
    await passHours(5);
    expect(cluster.scans).toBe(1);
    await passHours(1);
    expect(cluster.scans).toBe(2);

    await update({ intervalHours: null });
    await passHours(1000);
    expect(cluster.scans).toBe(2);
    expect(await owner.call(listScanSettings)).toMatchObject([{ nextCheckTime: null }]);
  });

  it('scans daily at the chosen time, and once after days of downtime', async () => {
    const start = new Date(server.clock.now().getTime() + 3 * hourMs);
    await update({ intervalHours: 24, startTimeUtc: start.toISOString().slice(11, 16) });
    const nextCheckTime = start.setUTCSeconds(0, 0);
    expect(await owner.call(listScanSettings)).toMatchObject([{ nextCheckTime }]);
    await passHours(2);
    expect(cluster.scans).toBe(1);
    await passHours(1);
    await passHours(23);
    expect(cluster.scans).toBe(2);
    await passHours(100);
    await passHours(1);
    expect(cluster.scans).toBe(3);
  });

  it('tries a failed weekly scan again in an hour', async () => {
    const { token } = cluster;
    cluster.token = 'rotated';
    await scanWith({ intervalHours: 168 });
    cluster.token = token;
    await passHours(1);
    expect(await owner.call(listAccounts)).toMatchObject([{ state: 'connected' }]);
  });

  it('keeps what a change does not name, and logs what differs', async () => {
    await update({ intervalHours: 24, startTimeUtc: '03:00', skippedServices: ['RBAC', 'RBAC'] });
    await update({ intervalHours: 3 });
    expect(await owner.call(listScanSettings)).toMatchObject([
      { intervalHours: 3, startTimeUtc: null, skippedServices: ['RBAC'] },
    ]);
    const { items } = await owner.call(listAuditLog);
    expect(items[0]?.message).toBe('Schedule: daily at 03:00 UTC → every 3 h');
  });

  it('refuses a wrong setting on its field, and changes nothing', async () => {
    const before = await owner.call(listScanSettings);
    const wrong = [
      { intervalHours: 0 },
      { startTimeUtc: '25:00' },
      { startTimeUtc: '03:00' },
      { skippedRegions: ['eu-west-1'] },
      { skippedServices: ['rbac'] },
      { skippedServices: ['Cluster'] },
      { skippedServices: before[0]?.services },
    ];
    for (const changes of wrong) {
      const failure = await owner.fail(updateScanSettings, { accId, intervalHours: 6, ...changes });
      expect(failure).toMatchObject({ status: 400, field: Object.keys(changes)[0] });
    }
    expect(await owner.call(listScanSettings)).toEqual(before);
  });

  const workloads = () =>
    owner.graph(`{
      summary(filter: { services: ["Workloads"] }) { open fixed passed }
      findings(filter: { services: ["Workloads"] }) { items { id firstSeenAt gap { text } } }
      resources(type: "k8s.workload") { total }
    }`);

  it('keeps the findings of a service that is left out open, and says why they are old', async () => {
    const before = await workloads();
    await scanWith({ skippedServices: ['Workloads'] });
    const after = await workloads();
    expect(after.summary).toEqual({ open: before.summary.open, fixed: 0, passed: 0 });
    expect(after.findings.items[0].gap).toEqual({ text: 'Left out by the scan settings' });
    expect(await owner.call(listAccounts)).toMatchObject([
      { state: 'connected', warnings: ['Left out by the scan settings: Workloads'] },
    ]);

    await scanWith({ skippedServices: [] });
    expect(await workloads()).toEqual(before);
  });

  it('deletes them when asked to, and counts none as fixed', async () => {
    await scanWith({ skippedServices: ['Workloads'] });
    await scanWith({ keepSkippedResults: false });
    expect(await workloads()).toEqual({
      summary: { open: 0, fixed: 0, passed: 0 },
      findings: { items: [] },
      resources: { total: 0 },
    });
  });
});

it('leaves out one region and no other', async () => {
  await connect({ provider: 'sample', description: 'Estate', resources: 100, history: false });
  const regions = async (): Promise<{ value: string }[]> =>
    (await owner.graph('{ resources { facets { regions { value count } } } }')).resources.facets
      .regions;
  const before = await regions();
  const skipped = (await owner.call(listScanSettings))[0]?.regions[0];
  await scanWith({ skippedRegions: [skipped], keepSkippedResults: false });
  expect(before.map(({ value }) => value)).toContain(skipped);
  expect(await regions()).toEqual(before.filter(({ value }) => value !== skipped));
});
