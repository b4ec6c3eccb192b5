import { addAccount, listAccounts } from '@zorko/shared/contract/connections';
import { addExclusion, removeExclusion } from '@zorko/shared/contract/exclusions';
import { addProject } from '@zorko/shared/contract/projects';
import { addGrantedUser } from '../testing/granted-user';
import { startTestServer } from '../testing/test-server';

let server, owner, clouds;
beforeAll(async () => {
  server = await startTestServer();
  owner = await server.addOrganisation();
  await owner.call(addAccount, {
    provider: 'sample',
    description: 'Sample',
    resources: 300,
    history: false,
  });
  await server.waitForJobs();
  [{ clouds }] = await owner.call(listAccounts);
}, 200_000);
afterAll(() => server.stop());

async function search(user, filter = '') {
  const { attackPaths } = await user.graph(`{ attackPaths(pageSize: 50, ${filter}) {
    total reachable
    items {
      id goal riskLevel
      steps { label to { name resourceId } }
      weaknesses { kind finding { id } }
      cuts { findings { id title } }
    }
  } }`);
  return attackPaths;
}

const namesOf = ({ steps }) => steps.map(({ to }) => to.name);

it('finds the sample’s paths in each of its providers, the most dangerous first', async () => {
  const { items } = await search(owner, 'goal: admin');
  expect(items.map(namesOf)).toEqual(
    expect.arrayContaining([
      ['jenkins', 'jenkins-role', 'sample-production'],
      ['payment-webhook', 'payment-webhook', 'deployer', 'sample-shop-prod'],
      ['ops-dashboard', 'ops-dashboard', 'ops-dashboard', 'sample-prod-k8s'],
    ]),
  );
  expect([items[0].riskLevel, items.at(-1).riskLevel]).toEqual(['Critical', 'High']);
  expect(items.filter(({ goal }) => goal !== 'admin')).toEqual([]);
});

it('leaves none of the sample’s providers out', async () => {
  const { attackPaths } = await owner.graph('{ attackPaths { notSearched } }');
  expect(attackPaths.notSearched).toEqual([]);
});

it('names stored findings as the cuts', async () => {
  const { items } = await search(owner, 'search: " JENKINS "');
  const ids = items[0].cuts.flatMap(({ findings }) => findings.map(({ id }) => id));
  const query =
    'query ($ids: [ID!]) { findings(filter: { ids: $ids }) { items { control { id } } } }';
  const { findings } = await owner.graph(query, { ids });
  expect(new Set(findings.items.map(({ control }) => control.id))).toEqual(
    new Set(['aws.iam.role-is-admin', 'malware.in-file', 'secret.in-file', 'vuls.package']),
  );
});

it('takes no excluded finding for a weakness', async () => {
  const filter = 'search: "payment-webhook"';
  const before = await search(owner, filter);
  expect(before.total).toBe(1);
  const body = { description: 'Accepted', ruleId: 'yc.functions.secret-in-environment' };
  const { exclusionIds } = await owner.call(addExclusion, body);
  expect((await search(owner, filter)).total).toBe(0);
  await owner.call(removeExclusion, { exclusionIds });
  expect(await search(owner, filter)).toEqual(before);
});

it('shows a project only the paths within it, and no resource beyond it', async () => {
  const cluster = clouds.find(({ name }) => name === 'sample-prod-k8s');
  const places = { clouds: [cluster.id], folders: ['platform'] };
  const { projectId } = await owner.call(addProject, { name: 'Platform', ...places });
  const viewer = await addGrantedUser(server, owner, 'viewer', [projectId]);
  const { items, reachable } = await search(viewer.with({ projectId }));
  expect(reachable).toBe(1);
  expect(items.map(({ steps }) => steps.at(-1).to)).toEqual([
    { name: 'sample-prod-k8s', resourceId: null },
  ]);
  expect(await search(await addGrantedUser(server, owner, 'viewer', []))).toMatchObject({
    total: 0,
    reachable: 0,
  });
});

it('needs the advanced licence', async () => {
  await server.services.db.deleteFrom('licences').where('type', '=', 'advanced').execute();
  await expect(search(owner)).rejects.toThrow('advanced licence');
});
