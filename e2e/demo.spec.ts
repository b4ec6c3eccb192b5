import type { Page } from '@playwright/test';
import { expect, expectAccessible, readyToUse, signIn, test, withZorko } from './testing/fixtures';

const demoBanner = (page: Page) => page.getByRole('region', { name: 'Demo mode' });
const sampleBanner = (page: Page) => page.getByRole('region', { name: 'Sample data' });
const menuLink = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Main menu' }).getByRole('link', { name, exact: true });
const afterScan = { timeout: 90_000 };

test.describe('from a first start', () => {
  const zorko = withZorko(readyToUse, null);
  test.describe.configure({ mode: 'serial' });

  test('with nothing connected, the dashboard and cloud report show sample data', async ({
    page,
  }) => {
    const { ticket } = await signIn(page, zorko);
    await page.goto('/');
    await expect(page).toHaveURL('/dashboard?project=demo.sample');
    await expect(demoBanner(page)).toContainText('sample data');
    await expect(page.getByRole('region', { name: 'Top CVEs' })).toBeVisible(afterScan);
    await expect(page.getByRole('progressbar', { name: 'Scan progress' })).toBeHidden(afterScan);
    const answer = await page.request.post('/graphql', {
      headers: { authorization: `Bearer ${ticket.key}`, 'x-project-id': 'demo.sample' },
      data: { query: '{ images: workloads(filter: { kinds: [image] }) { total } }' },
    });
    const resources = `${600 + (await answer.json()).data.images.total} resources`;
    await expect(page.getByRole('main')).toContainText(resources, afterScan);
    await expect(page.getByRole('button', { name: 'Check now' })).toBeHidden();
    await expect(page.getByRole('region', { name: 'Fix first' })).toContainText(/Cuts \d+ attack/);
    await expectAccessible(page);

    await page
      .getByRole('region', { name: 'Compliance' })
      .getByRole('link', { name: /^152-FZ/ })
      .click();
    await expect(page.getByText(/Several requirements share a row in [1-9]/)).toBeVisible();
    await page.goBack();

    await page.getByRole('link', { name: `${resources} in` }).click();
    await expect(page.getByRole('heading', { level: 1, name: 'Resources' })).toBeVisible();

    await menuLink(page, 'Cost optimisation').click();
    await expect(page.getByRole('table', { name: 'Controls' })).toContainText('₽');

    await page.goto('/reports/cspm');
    await page
      .getByRole('row', { name: /sample-production-invoices/ })
      .first()
      .getByRole('link')
      .first()
      .click();
    await expect(page.getByRole('dialog')).toContainText('sample-production-invoices');
    await expect(page.getByRole('link', { name: /Open in/ })).toBeHidden();
  });

  test('a report asks for the standards only when their filter is opened', async ({ page }) => {
    let asked = 0;
    page.on(
      'request',
      (request) => (asked += Number(!!request.postData()?.includes('StandardNames'))),
    );
    await signIn(page, zorko);
    await page.goto('/reports/cspm');
    await expect(page.getByRole('row', { name: /sample-prod/ }).first()).toBeVisible();
    expect(asked).toBe(0);
    await page.getByRole('button', { name: 'More filters' }).click();
    await page.getByRole('button', { name: 'Standard', exact: true }).click();
    await page.getByRole('menuitemradio', { name: 'SOC 2' }).click();
    await expect(page.getByRole('button', { name: 'Standard: SOC 2' })).toBeVisible();
  });

  test('other pages are disabled with a reason, and loading one asks for a cloud', async ({
    page,
  }) => {
    await signIn(page, zorko);
    await page.goto('/reports/cspm');
    await expect(menuLink(page, 'Kubernetes')).toBeDisabled();
    await expect(menuLink(page, 'Kubernetes')).toHaveAccessibleDescription(/Connect a cloud/);
    await demoBanner(page).getByRole('link', { name: 'Add a cloud' }).click();
    await expect(page.getByRole('heading', { name: 'Connect your first cloud' })).toBeVisible();

    for (const address of ['/reports/kspm', '/settings/projects', '/settings/clouds']) {
      await page.goto(address);
      await expect(page).toHaveURL('/settings/clouds/add');
    }
    for (const address of ['/settings/invitees', '/settings/api', '/settings/profile']) {
      await page.goto(address);
      await expect(demoBanner(page)).toBeVisible();
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
      await expect(page).toHaveURL(address);
    }
  });

  test('the banner adds a sample, which opens every page and says what it is', async ({ page }) => {
    await signIn(page, zorko);
    await page.goto('/reports/cspm');
    await demoBanner(page).getByRole('button', { name: 'Explore the sample' }).click();
    await expect(page).toHaveURL('/reports/cspm?project=default.sample');
    await expect(sampleBanner(page)).toContainText('invented');
    await menuLink(page, 'Kubernetes').click();
    await expect(page.getByRole('row', { name: /ops-dashboard/ }).first()).toBeVisible(afterScan);
    await expect(page.getByRole('progressbar', { name: 'Scan progress' })).toBeHidden(afterScan);
  });

  test('deleting the last connection brings the demo back', async ({ page }) => {
    await signIn(page, zorko);
    await page.goto('/settings/clouds');
    await expect(page.getByRole('row', { name: /Sample cloud/ })).toContainText('and 2 more');
    await page.getByRole('button', { name: 'Actions for Sample cloud' }).click();
    await page.getByRole('menuitem', { name: 'Delete' }).click();
    await page.getByRole('button', { name: 'Delete', exact: true }).click();
    await expect(page).toHaveURL('/settings/clouds/add');
    await expect(demoBanner(page)).toBeVisible();
  });
});

// The server above would now scan a new demo beside this sample.
test.describe('with the demo ready', () => {
  const zorko = withZorko();

  test('a sample is added from the providers with no credentials', async ({ page }) => {
    await signIn(page, zorko);
    await page.goto('/settings/clouds/add');
    await page.getByRole('link', { name: 'Sample cloud' }).click();
    await expect(page.getByRole('radio', { name: /^600 resources/ })).toBeChecked();
    await page.getByRole('button', { name: 'Add the sample' }).click();
    await expect(page.getByText('Zorko read 600 resources.')).toBeVisible(afterScan);
    await page.getByRole('link', { name: 'Open the findings' }).click();
    await expect(sampleBanner(page)).toBeVisible();
    await expect(page.getByRole('row', { name: /sample-prod/ }).first()).toBeVisible();
  });
});
