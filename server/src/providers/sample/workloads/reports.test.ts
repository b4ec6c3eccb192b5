import { addAccount } from '@zorko/shared/contract/connections';
import { check } from '@zorko/shared/contract/scans';
import { startTestServer } from '../../../testing/test-server';
import { findResourceType } from '../../registry';
import { planEstate } from '../estate';
import { dayMs } from '../scene';
import { sampleReports } from './reports';

let server;
let owner;

beforeAll(async () => {
  server = await startTestServer();
  owner = await server.addUser('owner');
  await owner.call(addAccount, { provider: 'sample', description: 'Sample', resources: 100 });
  await server.waitForJobs();
});
afterAll(() => server.stop());

it('reports on the machines of every provider that has any', () => {
  const calendar = { startedAt: new Date(), daysAgo: 0, now: new Date() };
  const resources = planEstate(1, 600).flatMap((cloud) => cloud.build(calendar));
  const machines = resources.filter(({ type }) => findResourceType(type).kind === 'vm');
  for (const provider of new Set(machines.map((machine) => machine.provider))) {
    const own = machines.filter((machine) => machine.provider === provider);
    expect(sampleReports(own, calendar)).not.toEqual([]);
  }
});

it('gives the neglected machine every kind of workload finding', async () => {
  const { workloads } = await owner.graph(`{
    workloads(filter: { search: "jenkins" }) { items { vulnerabilities failedChecks updates secrets malware os { endOfLife } } }
  }`);
  expect(workloads.items).toContainEqual({
    vulnerabilities: 7,
    failedChecks: 1,
    updates: 5,
    secrets: 1,
    malware: 1,
    os: { endOfLife: true },
  });
});

it('has images in its cluster, and fails all eight controls of critical vulnerabilities', async () => {
  const { workloads, workloadStatistics } = await owner.graph(`{
    workloads(filter: { kinds: [image], search: "ops-dashboard" }) {
      items { vulnerabilities topCves { score } resource { namespace } }
    }
    workloadStatistics { criticalControls { open } }
  }`);
  expect(workloads.items).toEqual([
    {
      vulnerabilities: 9,
      topCves: [10, 9.8, 9.8, 9.8, 7.5].map((score) => ({ score })),
      resource: { namespace: 'platform' },
    },
  ]);
  expect(workloadStatistics.criticalControls.filter(({ open }) => open > 0)).toHaveLength(8);
});

it('keeps those eight from crowding out the other controls to fix first', async () => {
  const { summary } = await owner.graph(
    '{ summary { topControls(limit: 100) { control { id } } } }',
  );
  const ids = summary.topControls.map(({ control }) => control.id);
  expect(ids).toContain('malware.in-file');
  expect(ids.filter((id) => /^(CC|MSK)\./.test(id))).toEqual([]);
});

it('has vulnerabilities on each of its ten days, and they come and go', async () => {
  const { vulsHistory } = (await owner.graph('{ statistics { vulsHistory { open } } }')).statistics;
  expect(vulsHistory.filter(({ open }) => open > 0)).toHaveLength(10);
  expect(new Set(vulsHistory.map(({ open }) => open)).size).toBeGreaterThan(1);
});

it('has no report out of date, now or after a later scan', async () => {
  const coverage = async () =>
    (await owner.graph('{ workloadStatistics { coverage { stale } } }')).workloadStatistics
      .coverage;
  expect(await coverage()).toEqual({ stale: 0 });
  server.clock.advance(5 * dayMs);
  await owner.call(check);
  await server.waitForJobs();
  expect(await coverage()).toEqual({ stale: 0 });
});
