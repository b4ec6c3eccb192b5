import { listProjects, listRulesets, updateProject } from '@zorko/shared/contract/projects';
import { holder } from '../scans/testing/sample-resources';
import { addStoredCloud, startTestServer } from '../scans/testing/stored-server';
import { fullReport, push, report } from './testing/reports';

let server, owner;
const scannedAt = '2025-03-01T10:00:00.000Z';
const machine = (name, tags = {}) => ({
  ...holder(),
  type: 'aws.ec2.instance',
  nativeId: name,
  name,
  tags,
});

beforeAll(async () => {
  server = await startTestServer();
  owner = await server.addOrganisation();
  const cloud = await addStoredCloud(server, owner);
  await cloud.store([
    holder(),
    machine('node', { 'eks:nodegroup-name': 'main' }),
    machine('=quiet'),
  ]);
  await push(server, owner, [{ ...fullReport({ id: 'node', nativeId: 'node' }), scannedAt }]);
});
afterAll(() => server.stop());

async function download(call, body) {
  const response = await fetch(`${server.url}/api/${call}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ key: owner.key, lang: 'en', format: 'json', ...body }),
  });
  return body.format === 'csv' ? response.text() : response.json();
}

it('exports the fields of a missing update, with the time of its report', async () => {
  const rows = await download('exportFindings', {
    filter: { controlIds: ['patch.security-update'] },
  });
  expect(rows).toMatchObject([
    {
      ...{ softTitle: 'openssl', latestAvailableVersion: '3.0.10-1', updateAvailable: true },
      ...{ quantity: 2, isManaged: true, cluster: null, scannedAt },
    },
  ]);
});

it('gives a vulnerability its own fields in the JSON of all findings', async () => {
  const rows = await download('exportFindings', {});
  const row = rows.find(({ cveID }) => cveID === 'CVE-2024-0001');
  expect(row).toMatchObject({ packageName: 'openssl', cvss3: 9.8 });
  expect(row).not.toHaveProperty('economy');
});

it('exports the list of CVEs in its order, by its filter', async () => {
  const sort = { by: 'id', direction: 'decrease' };
  expect(await download('exportCves', { filter: { hasFix: true }, sort })).toMatchObject([
    { cveID: 'CVE-2024-0002', riskLevel: 'Medium', scoreRaw: null },
    {
      cveID: 'CVE-2024-0001',
      vulnerabilityType: 'os',
      patch: true,
      quantity: 1,
      vms: 1,
      cvss3: 9.8,
    },
  ]);
  expect(await download('exportCves', { filter: { riskLevels: ['Low'] } })).toMatchObject([
    { cveID: 'CVE-2024-0003', patch: false, poc: null, cisaKev: null },
  ]);
});

it('exports a VM that nobody scanned as not checked, and not as clean', async () => {
  expect(await download('exportWorkloads', { filter: { kinds: ['vm'] } })).toMatchObject([
    {
      resourceName: 'node',
      quantity: 3,
      critical: 1,
      high: 0,
      malware: 1,
      scannedAt,
      topCves: ['CVE-2024-0001', 'CVE-2024-0002', 'CVE-2024-0003'],
    },
    { resourceName: '=quiet', quantity: null, secrets: null, scannedAt: null, isManaged: false },
  ]);
  const columns = ['resourceName', 'quantity', 'tags'];
  expect(await download('exportWorkloads', { format: 'csv', columns })).toContain(
    "node;3;main\r\n'=quiet;Not checked;",
  );
  const inRussian = { format: 'csv', lang: 'ru', columns: ['resourceName', 'isManaged'] };
  expect(await download('exportWorkloads', inRussian)).toContain("node;Да\r\n'=quiet;Нет");
});

it('puts a vector and a service in Russian, and knows nothing of exploits without a feed', async () => {
  const { cve, findings } = await owner.with({ lang: 'ru' }).graph(`{
    cve(id: "CVE-2024-0001") { cve { POCs metrics { code name value } } }
    findings(filter: { controlTypes: [secret] }) {
      items { control { serviceType serviceName } resource { isManaged } }
      facets { services { value label } }
    }
  }`);
  expect(cve.cve.POCs).toBeNull();
  expect(cve.cve.metrics[0]).toEqual({ code: 'AV', name: 'Вектор атаки', value: 'Сетевой' });
  expect(findings).toEqual({
    items: [
      {
        control: { serviceType: 'Scanners', serviceName: 'Сканеры' },
        resource: { isManaged: true },
      },
    ],
    facets: { services: [{ value: 'Scanners', label: 'Сканеры' }] },
  });
});

it('describes the import in the OpenAPI document', async () => {
  const { paths } = await (await fetch(`${server.url}/api/openapi.json`)).json();
  const { data } =
    paths['/api/import'].post.responses[200].content['application/json'].schema.properties;
  const answer = await push(server, owner, [
    { ...fullReport({ id: 'node', nativeId: 'node' }), scannedAt },
  ]);
  expect(data.required.sort()).toEqual(Object.keys(answer.data).sort());
});

it('lets a project leave out an imported rule, which another organisation never sees', async () => {
  const ruleIds = async (user) => (await user.call(listRulesets)).controls.map(({ id }) => id);
  expect(await ruleIds(owner)).toContain('test.root-login');
  expect(await ruleIds(await server.addOrganisation())).not.toContain('test.root-login');

  const [{ projectId }] = await owner.call(listProjects);
  const total = async () =>
    (
      await owner
        .with({ projectId })
        .graph('{ findings(filter: { controlTypes: [hostConfig] }) { total } }')
    ).findings.total;
  expect(await total()).toBe(1);
  await owner.call(updateProject, { projectId, skippedControls: ['test.root-login'] });
  expect(await total()).toBe(0);
});

it('counts as unscanned only what could be scanned', async () => {
  const user = await server.addOrganisation();
  const kinds = ['vm', 'image', 'cloudResource', 'cluster'];
  await push(
    server,
    user,
    kinds.map((kind) => report({ id: kind, kind }, { checks: [] })),
  );
  const { workloadStatistics } = await user.with({ projectId: 'default.import' }).graph(`{
    workloadStatistics {
      hosts: coverage(aspect: checks) { scanned total }
      malware: coverage(aspect: malware) { scanned total }
    }
  }`);
  expect(workloadStatistics).toEqual({
    hosts: { scanned: 1, total: 1 },
    malware: { scanned: 0, total: 2 },
  });
});
