import type { Page } from '@playwright/test';
import { signInToApi } from './testing/api';
import { startCluster } from './testing/cluster';
import { expect, expectAccessible, signIn, test, withZorko } from './testing/fixtures';

const zorko = withZorko();
test.describe.configure({ mode: 'serial' });

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const rows = (page: Page) => page.locator('main tbody tr:visible');
const privileged = '/reports/kspm?control=k8s.pss.baseline.privileged';

let cluster: Awaited<ReturnType<typeof startCluster>>;

test.beforeAll(async () => {
  cluster = await startCluster(['agent', 'batch', 'cache', 'web'].map((name) => ({ name })));
  const api = await signInToApi(zorko.url);
  await api.call('addAccount', cluster.form);
  await api.scansFinished();
});
test.afterAll(() => cluster.stop());
test.beforeEach(({ page }) => signIn(page, zorko));

test('a finding is excluded from its panel, and ticked ones from the list', async ({ page }) => {
  await page.goto(privileged);
  await rows(page).getByRole('link').first().click();
  await button(page, 'Exclude').click();
  const dialog = page.getByRole('dialog', { name: 'Exclude the finding' });
  await dialog.getByRole('radio', { name: 'in the whole project' }).check();
  await expect(dialog).toContainText('4 open findings match now');
  await dialog.getByRole('radio', { name: 'Only this finding' }).check();
  await expect(dialog).toContainText('1 open finding matches now');
  await dialog.getByRole('button', { name: 'Exclude' }).click();
  await expect(dialog.getByRole('alert')).toHaveText('Fill in this field');
  await dialog.getByLabel('Reason').fill('It tunes the <b>kernel</b>');
  await dialog.getByRole('button', { name: 'Exclude' }).click();
  await expect(page.getByRole('dialog')).toContainText(/Excluded until .*It tunes the <b>kernel/);
  await expect(button(page, 'Exclude')).toBeHidden();
  await expect(rows(page)).toHaveCount(3);
  await page.keyboard.press('KeyJ');
  await expect(page.getByRole('dialog').getByRole('link', { name: 'batch' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(rows(page)).toHaveText([/batch/, /cache/, /web/]);

  for (const index of [0, 1]) await rows(page).nth(index).getByRole('checkbox').check();
  await button(page, 'Exclude').click();
  const bulk = page.getByRole('dialog', { name: 'Exclude 2 findings' });
  await bulk.getByLabel('Reason').fill('To be retired');
  await bulk.getByLabel('Expires').selectOption('never');
  await bulk.getByRole('button', { name: 'Exclude' }).click();
  await expect(rows(page)).toHaveText([/web/]);
  await expect(button(page, 'Exclude')).toBeHidden();
  await page.goto(`${privileged}&status=excluded`);
  await expect(rows(page)).toHaveText([/agent/, /batch/, /cache/]);

  await page.addInitScript(() => (window.print = () => {}));
  await page.goto(`${privileged}&print=true`);
  await expect(page.locator('dt:text-is("Excluded") + dd')).toHaveText('3');
});

test('an exclusion is added by conditions, marked while idle, edited and deleted', async ({
  page,
}) => {
  for (const outcome of ['The exclusion is added', 'Already excluded']) {
    await page.goto('/settings/exclusions/add');
    await page.getByLabel('Control', { exact: true }).selectOption('k8s.pss.baseline.privileged');
    await button(page, 'Add a condition').click();
    await page.getByLabel('Condition 2', { exact: true }).selectOption('resourceName');
    await page.getByLabel('Resource name').fill('www*');
    await expect(page.getByText('No open finding matches now')).toBeVisible();
    await page.getByLabel('Reason').fill('Front end');
    await button(page, 'Exclude').click();
    await expect(page.getByText(outcome)).toBeVisible();
  }
  await expect(rows(page)).toHaveText([/Matches nothing/, /2 chosen findings.*Never/, /agent/]);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Front end' }).click();
  await page.getByLabel('Resource name').fill('w*');
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText(/1 open finding.*web/);
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(rows(page).first()).toContainText('In force');

  await rows(page).getByRole('link', { name: '2', exact: true }).click();
  await expect(rows(page)).toHaveText([/batch/, /cache/]);
  await button(page, 'Clear: Exclusions').click();
  await expect(rows(page)).toHaveCount(4);
  await page.goto('/settings/exclusions');

  await button(page, 'Actions for To be retired').click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await expect(page.getByRole('alertdialog')).toContainText('2 findings return');
  await button(page, 'Delete').click();
  await expect(rows(page)).toHaveCount(2);
  await page.goto(privileged);
  await expect(rows(page)).toHaveText([/batch/, /cache/]);
});
