import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, signIn, test, withZorko } from './testing/fixtures';
import { rowsOf } from './testing/lists';

const zorko = withZorko();
test.describe.configure({ mode: 'serial' });
test.beforeEach(async ({ page }) => void (await signIn(page, zorko)));

const openssl = { name: 'openssl', version: '3.0.1-1', type: 'deb' };
const nothing = { packages: [], vulnerabilities: [], secrets: [], malware: [], checks: [] };
const checked = (...aspects: string[]) => aspects.map((aspect) => ({ aspect, checked: true }));
const host = {
  target: { kind: 'vm', id: 'web-1', name: 'web-1' },
  scanner: { name: 'test' },
  os: { family: 'debian', version: '9', endOfLife: true },
  packages: [openssl],
  vulnerabilities: [
    {
      id: 'CVE-2024-0001',
      aliases: [],
      package: openssl,
      fixedVersion: '3.0.10-1',
      riskLevel: 'Critical',
      description: 'An overflow in <b>parsing</b>',
      url: 'javascript:alert(1)',
      cvss3: { score: 9.8, vector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H' },
    },
    { id: 'CVE-2024-0002', aliases: [], package: openssl, riskLevel: 'Low' },
  ],
  secrets: [
    {
      ruleId: 'private-key',
      title: 'Private key',
      riskLevel: 'High',
      file: '/srv/id_rsa',
      startLine: 1,
      fingerprint: 'one',
      lines: [{ number: 1, text: '****' }],
    },
  ],
  malware: [{ file: '/tmp/miner', signature: 'Test.Miner' }],
  checks: [
    {
      controlId: 'test.root-login',
      type: 'hostConfig',
      riskLevel: 'High',
      title: 'Root may sign in',
      status: 'fail',
    },
  ],
  coverage: checked('packages', 'vulnerabilities', 'secrets', 'malware', 'checks'),
};
const quietHost = {
  ...nothing,
  target: { kind: 'vm', id: 'db-1', name: 'db-1' },
  scanner: host.scanner,
  coverage: checked('secrets'),
};
const image = { ...quietHost, target: { kind: 'image', id: 'shop:1', name: 'shop:1' } };

async function drop(page: Page, name: string, text: string) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await page.getByText('Drop reports here').dispatchEvent('drop', { dataTransfer });
  return page.getByRole('region', { name });
}

test('a dropped report is imported, and a cut-off one is refused with its cause', async ({
  page,
}) => {
  const text = JSON.stringify({ zorkoReport: 1, reports: [host, quietHost, image] });
  await page.goto('/import');
  await expect((await drop(page, 'cut.json', text.slice(0, 300))).getByRole('alert')).toContainText(
    /cut|end/i,
    { timeout: 30_000 },
  );
  await expect(await drop(page, 'hosts.json', text)).toContainText('3 resources', {
    timeout: 30_000,
  });
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Open imported findings' }).click();
  await expect(rowsOf(page).first()).toContainText('web-1');
});

test('each report lists its findings and says how much was scanned', async ({ page }) => {
  for (const [section, row, coverage] of [
    ['secrets', '/srv/id_rsa:1', '2 of 2 VMs scanned'],
    ['malware', 'Test.Miner', '1 of 2 VMs scanned'],
    ['host-configuration', 'Root may sign in', '1 of 2 VMs scanned'],
    ['vuls/images', 'Not checked', '0 of 1 image scanned'],
    ['patch-management', '3.0.10-1', '1 of 2 VMs scanned'],
  ]) {
    await page.goto(`/reports/${section}`);
    await expect(rowsOf(page).filter({ hasText: row })).toHaveCount(1);
    await expect(page.locator('main')).toContainText(coverage);
  }
});

test('a CVE leads to where it is, and a report’s text stays text', async ({ page }) => {
  await page.goto('/reports/vuls/cves');
  await expect(rowsOf(page)).toHaveCount(2);
  await page.goto('/reports/vuls/cves?hasFix=yes');
  await expect(rowsOf(page)).toHaveCount(1);
  await page.getByRole('link', { name: 'CVE-2024-0001' }).click();
  await expect(page.getByText('An overflow in <b>parsing</b>')).toBeVisible();
  await expect(page.locator('main')).toContainText('Attack vector (AV)Network');
  await expect(page.locator('a[href^=javascript]')).toHaveCount(0);
  await expect(rowsOf(page)).toContainText(['web-1']);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Export' }).click();
  const saved = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: /CSV/ }).first().click();
  expect(readFileSync(await (await saved).path(), 'utf8')).toMatch(/CVE-2024-0001.*3\.0\.10-1/);

  await rowsOf(page).getByRole('link').click();
  await expect(page.getByRole('heading', { name: 'What was found' })).toBeVisible();
});

test('a VM shows what was checked in it, and its packages', async ({ page }) => {
  await page.goto('/reports/vuls/vms');
  await expect(rowsOf(page).filter({ hasText: 'db-1' })).toContainText('Not checked');
  await page.getByRole('link', { name: 'web-1' }).click();
  await expect(page.getByRole('region', { name: 'Last report' })).toContainText('debian 9');
  await page.getByRole('link', { name: /^Packages/ }).click();
  await expect(page.getByRole('row', { name: /openssl 3.0.1-1/ })).toBeVisible();

  const parts = page.getByRole('navigation', { name: 'Workload' });
  for (const [part, row] of [
    ['Vulnerabilities', 'CVE-2024-0002'],
    ['Patches', '3.0.10-1'],
    ['Secrets', '/srv/id_rsa:1'],
    ['Malware', 'Test.Miner'],
    ['Host configuration', 'Root may sign in'],
  ]) {
    await parts.getByRole('link', { name: part }).click();
    await expect(rowsOf(page).filter({ hasText: row })).toHaveCount(1);
  }
  await page.goto('/reports/vuls/vms');
  await page.getByRole('link', { name: 'db-1' }).click();
  await parts.getByRole('link', { name: 'Host configuration' }).click();
  await expect(page.getByText('No report of this resource covers this.')).toBeVisible();
});

test('the list of VMs is exported, and a report prints its own columns', async ({ page }) => {
  await page.addInitScript(() => (window.print = () => {}));
  await page.goto('/reports/vuls/vms');
  await page.getByRole('button', { name: 'Export' }).click();
  const saved = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: /CSV/ }).click();
  expect(readFileSync(await (await saved).path(), 'utf8')).toMatch(/db-1;.*Not checked/);

  await page.goto('/reports/vuls/cves?print=true');
  await expect(page.getByRole('row', { name: /CVE-2024-0001 openssl/ })).toBeVisible();
  await page.goto('/reports/secrets?print=true');
  await expect(page.getByRole('row', { name: /Private key \/srv\/id_rsa:1/ })).toBeVisible();

  // As narrow as many chosen columns make it.
  await page
    .getByRole('columnheader')
    .first()
    .evaluate((head) => (head.style.width = '40px'));
  const severity = page.getByRole('cell').first();
  expect(await severity.evaluate((cell) => cell.scrollWidth - cell.clientWidth)).toBe(0);

  await page.goto('/reports/vuls/vms?print=true');
  await expect(page.locator('tbody time').first()).toHaveText(/ \d{4}$/);
  await page.goto('/reports/all?print=true');
  await expect(page.getByRole('cell', { name: /: CVE-2024-0002, openssl$/ })).toBeVisible();
});

test('the dashboard counts critical vulnerabilities, and not what is unknown', async ({ page }) => {
  await page.goto('/dashboard');
  const block = (name: string) => page.getByRole('region', { name, exact: true });
  await expect(block('Top CVEs').getByRole('listitem')).toContainText(['CVE-2024-0001']);
  await expect(block('Malware')).toContainText('Infected files1');
  await expect(block('Vulnerabilities over 10 days')).toBeVisible();
  const risk = (name: string) => block('Critical vulnerabilities').getByRole('row', { name });
  await expect(risk('Used in attacks')).toContainText('Not checked');
  await expectAccessible(page);
  await risk('All with a critical').getByRole('link', { name: '1' }).click();
  await expect(rowsOf(page)).toContainText(['web-1']);
});

test('one package in two lock files gives two rows that name their files', async ({ page }) => {
  const paths = ['api/package-lock.json', 'web/package-lock.json'];
  const packages = paths.map((path) => ({ name: 'lodash', version: '4.17.0', type: 'npm', path }));
  const flaw = { id: 'CVE-2024-0003', aliases: [], fixedVersion: '4.17.21', riskLevel: 'High' };
  const vulnerabilities = packages.map((one) => ({ ...flaw, package: one }));
  const coverage = checked('packages', 'vulnerabilities');
  const reports = [{ ...image, packages, vulnerabilities, coverage }];
  await page.goto('/import');
  await expect(
    await drop(page, 'shop.json', JSON.stringify({ zorkoReport: 1, reports })),
  ).toContainText('1 resource', { timeout: 30_000 });

  await page.goto('/reports/patch-management');
  for (const path of paths) await expect(rowsOf(page).filter({ hasText: path })).toHaveCount(1);
});
