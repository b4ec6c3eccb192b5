import type { Page } from '@playwright/test';
import { startYandexStandIn, yandexIds, type YandexStandIn } from '@zorko/tools/stand-ins/yandex';
import { startCluster } from './testing/cluster';
import { expect, expectAccessible, signIn, test, withZorko } from './testing/fixtures';

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const forScan = { timeout: 30_000 };

const zorko = withZorko();
let yandex: YandexStandIn;
test.beforeAll(async () => void (yandex = await startYandexStandIn()));
test.afterAll(() => yandex.stop());
test.describe.configure({ mode: 'serial' });

async function chooseFile(page: Page, name: string, content: object) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Choose a file').click();
  const buffer = Buffer.from(JSON.stringify(content, null, 3));
  await (await chooser).setFiles({ name, mimeType: 'application/json', buffer });
}

test('a key file as Yandex Cloud issues it leads to findings', async ({ page }) => {
  await signIn(page, zorko);
  await page.goto('/settings/clouds/add');
  await page.getByRole('link', { name: 'Yandex Cloud' }).click();
  await field(page, 'Organisation, cloud or folder IDs').fill(yandexIds.organization);
  for (const name of ['Commands that create the account', 'Terraform file']) {
    await expect(page.getByRole('group', { name })).toContainText(yandexIds.organization);
  }
  await button(page, 'Advanced settings').click();
  await field(page, 'Endpoint').fill(yandex.endpoint);

  await chooseFile(page, 'key.pem', yandex.key);
  await expect(page.getByText('key.pem is not a .json file')).toBeVisible();
  await chooseFile(page, 'api_key.json', { id: 'aje1', secret: 'other' });
  await expect(field(page, 'Authorised key')).toHaveValue(/aje1/);
  await button(page, 'Check permissions').click();
  await expect(field(page, 'Authorised key')).toHaveAccessibleDescription(/lacks service_account/);

  await chooseFile(page, 'authorized_key.json', yandex.key);
  await expect(field(page, 'Authorised key')).toHaveValue(/PLEASE DO NOT REMOVE THIS LINE!/);
  await field(page, 'Name').fill('Shop');
  await page.route('**/api/addAccount*', (route) => route.abort(), { times: 1 });
  await button(page, 'Connect').click();
  const failure = page.locator('form [role=alert]');
  await expect(failure).toBeVisible();
  yandex.behave({ refuse: ['GET /compute/v1/instances/{id}'] });
  await button(page, 'Check permissions').click();
  const check = page.getByRole('dialog', { name: 'Permission check' });
  await expect(check).toContainText('Grant compute.viewer', forScan);
  await check.getByRole('button', { name: /affected/ }).click();
  await expect(check.getByText(/serial console/i)).toBeVisible();
  await expect(check.getByRole('list', { name: 'Clouds and folders' })).toContainText('prod');
  await button(page, 'Close').click();

  await expect(failure).toHaveCount(0);

  yandex.behave();
  await expectAccessible(page);
  await button(page, 'Connect').click();
  await page.getByRole('link', { name: 'Open the findings' }).click(forScan);
  await expect(page).toHaveURL(/\/reports\/cspm\?.*project=default\.yc/);
  await expect(page.getByRole('main')).toContainText('shop.invoices');
  expect(yandex.calls.filter(({ route }) => route.startsWith('stray'))).toEqual([]);

  await page.goto('/resources?project=default.yc&kind=vm');
  await expect(button(page, 'Folder')).toBeVisible();
  await page.getByRole('row').getByRole('link').first().click();
  await expect(page.getByRole('term').filter({ hasText: /^(Folder|Namespace)$/ })).toHaveText(
    'Folder',
  );
});

test('the connection shows its folders, its permissions and its cluster', async ({ page }) => {
  const cluster = await startCluster([{ name: 'web' }]);
  await signIn(page, zorko);
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto('/settings/clouds');
  await expect(button(page, 'Actions for Shop')).toBeInViewport({ ratio: 1 });
  await button(page, '2 folders').click();
  await expect(page.getByRole('dialog')).toContainText(yandexIds.emptyFolder);
  await button(page, 'Close').click();

  await button(page, 'Actions for Shop').click();
  await page.getByRole('menuitem', { name: 'Check permissions' }).click();
  await expect(page.getByText('Everything that was tried can be read.')).toBeVisible(forScan);
  await button(page, 'Close').click();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Connect storefront' }).click();
  await expect(field(page, 'Cluster ID in the cloud')).toHaveValue(yandexIds.cluster);
  await page.getByRole('radio', { name: 'Address and token' }).check();
  await field(page, 'API server').fill(cluster.form.server);
  await field(page, 'Token').fill(cluster.form.token);
  await button(page, 'Connect').click();
  await expect(page.getByText('Connected as “storefront”')).toBeVisible();
  await expect(page.getByText('Kubernetes v1.34.0')).toBeVisible(forScan);
  await page.getByRole('link', { name: 'Open the findings' }).click(forScan);
  await expect(page).toHaveURL(/\/reports\/kspm\?.*project=default\.ycMS/);
  await expect(page.getByRole('main')).toContainText(/privileged/i);
  cluster.stop();
});
