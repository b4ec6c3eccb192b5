import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { cycloneDxBom, fakeSecret, samples } from '../../imports/testing/samples';
import { describeWithData, publishedFiles, publishedPath } from '../../testing/published-data';
import { folderWith, podManifest, removeFolders, runZorko } from '../testing/run-zorko';

afterEach(removeFolders);

const sbom = JSON.stringify({ ...cycloneDxBom, vulnerabilities: [] });
const run = (input, ...words) => runZorko(['scan', '-', ...words], { input });

async function scanJson(words, input) {
  const { stdout, ...rest } = await runZorko(['scan', ...words, '--format', 'json'], { input });
  const report = JSON.parse(stdout);
  const failing = (type) =>
    report.findings.filter((one) => one.type === type && one.status === 'fail');
  return { ...rest, ...report, failing };
}

it("lists a report's resource, packages and vulnerabilities under the fixed names", async () => {
  const { resources, packages, failing } = await scanJson(['-'], samples.grype);
  const [{ id: resourceId }] = resources;
  expect(packages).toMatchObject([{ resourceId, name: 'left-pad', version: '1.0', purl: '' }]);
  expect(failing('vuls')).toMatchObject([
    {
      resourceId,
      resourceName: 'shop',
      riskLevel: 'Low',
      cveID: 'GHSA-aaaa-bbbb-cccc',
      aliases: ['CVE-2099-0003'],
      packageName: 'left-pad',
      installedVersion: '1.0',
      fixedVersion: '2.0',
    },
  ]);
});

it('reads a folder of every format, and repeats no finding for a copy of a report', async () => {
  const files = { ...samples, pod: podManifest('web'), 'list.json': '[]' };
  const once = await scanJson([folderWith(files)]);
  const twice = await scanJson([folderWith({ ...files, copy: samples.trivy })]);
  const types = ['vuls', 'secret', 'malware', 'hostConfig', 'misconfig', 'k8sMisconfig'];
  expect(types.filter((type) => once.failing(type).length > 0)).toEqual(types);
  expect(new Set(twice.findings.map(({ id }) => id)).size).toBe(once.findings.length);
  expect(twice.findings).toHaveLength(once.findings.length);
  expect(twice.packages).toHaveLength(once.packages.length);
});

it.each(['table', 'json', 'csv', 'sarif'])('prints a secret masked in %s', async (format) => {
  const { stdout } = await run(samples.gitleaks, '--format', format);
  expect(stdout).toContain('token = ********');
  expect(stdout).not.toContain(fakeSecret);
});

it("ranks a vulnerability by its own level, and not by its control's", async () => {
  expect(await run(samples.grype, '--fail-on', 'medium')).toMatchObject({ status: 0 });
  const table = await run(samples.grype, '--fail-on', 'low');
  expect(table.status).toBe(1);
  expect(table.stdout).toMatch(/LOW .*vuls.package\n.*\n +CVE-2099-0003 {2}left-pad 1.0 → 2.0/);

  const csv = (await run(samples.grype, '--format', 'csv')).stdout;
  expect(parse(csv, { bom: true, columns: true, delimiter: ';' })).toContainEqual(
    expect.objectContaining({ riskLevel: 'Low', cveID: 'GHSA-aaaa-bbbb-cccc', file: '/lock' }),
  );
  const [sarif] = JSON.parse((await run(samples.grype, '--format', 'sarif')).stdout).runs;
  expect(sarif.results).toContainEqual(
    expect.objectContaining({ ruleId: 'CVE-2099-0003', level: 'note' }),
  );
  expect(sarif.tool.driver.rules.map(({ id }) => id)).toContain('CVE-2099-0003');
});

it("keeps a scanner's text from steering the terminal", async () => {
  const { stdout } = await run(samples.prowler.replace('Бакет', '\\u001b[2JБакет'));
  expect(stdout).toContain('Бакет открыт');
  expect(stdout).not.toContain('\u001b');
});

it('gives an empty report no failure and no pass', async () => {
  expect(await scanJson(['-'], '[]')).toMatchObject({ status: 0, findings: [] });
});

it('calls packages unknown, and warns, when there are no feeds', async () => {
  const { findings, stderr } = await scanJson(['-'], sbom);
  expect(new Set(findings.map(({ status }) => status))).toEqual(new Set(['unknown']));
  expect(stderr).toContain('--feeds');
});

it('matches packages to the advisories in --feeds', async () => {
  const advisory = {
    id: 'GHSA-dddd-eeee-ffff',
    modified: '2026-01-01T00:00:00Z',
    aliases: ['CVE-2099-0004'],
    affected: [
      {
        package: { ecosystem: 'npm', name: '@shop/ui' },
        ranges: [{ type: 'SEMVER', events: [{ introduced: '0' }, { fixed: '2.1.0' }] }],
      },
    ],
  };
  const feeds = folderWith({ 'osv/one.json': JSON.stringify(advisory) });
  const { failing } = await scanJson(['-', '--feeds', feeds], sbom.replaceAll('2.0"', '2.0.0"'));
  expect(failing('vuls')).toMatchObject([{ packageName: '@shop/ui', fixedVersion: '2.1.0' }]);
  expect([failing('vuls')[0].cveID, ...failing('vuls')[0].aliases].sort()).toEqual([
    'CVE-2099-0004',
    advisory.id,
  ]);
  expect(await run(sbom, '--feeds', join(feeds, 'gone'))).toMatchObject({ status: 2, stdout: '' });
});

describeWithData('a published report', () => {
  it.each([...publishedFiles('trivy/'), ...publishedFiles('grype/')])(
    'loses none of the results in $path',
    async ({ path, expected }) => {
      const { failing } = await scanJson([publishedPath(path)]);
      const found = failing('vuls').map(
        (one) => `${one.cveID} ${one.packageName} ${one.installedVersion}`,
      );
      expect(new Set(found).size).toBe(expected.distinct_id_package_version);
      expect(failing('secret')).toHaveLength(expected.secrets ?? 0);
      expect([...failing('misconfig'), ...failing('k8sMisconfig')]).toHaveLength(
        expected.misconfigurations_failed ?? 0,
      );
    },
  );
});
