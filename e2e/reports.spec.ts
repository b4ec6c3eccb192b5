import { readFileSync } from 'node:fs';
import { expect, expectAccessible, signIn, test } from './testing/fixtures';
import { expectListTotal, lastColumn, listTotal, numberIn, rowsOf } from './testing/lists';
import { withSampleCloud } from './testing/sample';

const zorko = withSampleCloud();
const button = (within, name: string | RegExp) => within.getByRole('button', { name, exact: true });
const title = (page) => page.getByRole('heading', { level: 1 });
const idsOf = (page) =>
  rowsOf(page)
    .locator('[data-row-link]')
    .evaluateAll((links) => links.map((link) => link.pathname));

async function open(page, address: string) {
  await page.goto(address);
  await expect(rowsOf(page).first()).toBeVisible();
}

let api;
test.beforeEach(async ({ page }) => void (api = await signIn(page, zorko)));

test('a filtered, sorted and paged link opens the same view for another user', async ({
  page,
  browser,
}) => {
  await open(page, '/reports/cspm');
  await button(page.getByRole('search', { name: 'Filters' }), 'Severity').click();
  const medium = page.getByRole('dialog').locator('label', { hasText: 'Medium' });
  const count = numberIn(await medium.innerText());
  await medium.click();
  await page.keyboard.press('Escape');
  await expectListTotal(page, count);
  await button(page.getByRole('table'), 'Resource').click();
  await page.getByLabel('Rows on a page').selectOption('10');
  await page.getByRole('link', { name: 'Next page' }).click();
  await expect(page.getByText(/^11–20 of/)).toBeVisible();
  await expectAccessible(page);

  const viewer = { email: 'viewer@example.com', password: 'Another-horse-2' };
  const names = { firstName: 'Test', lastName: 'Viewer' };
  const { link } = await api.call('addInvitee', {
    email: viewer.email,
    ...names,
    projectIds: ['default.sample'],
  });
  await api.call('acceptInvitation', {
    token: new URL(link).searchParams.get('token'),
    password: viewer.password,
  });
  const other = await browser.newPage({ locale: 'en-GB' });
  await signIn(other, zorko, viewer);
  await open(other, page.url());
  expect(await idsOf(other)).toEqual(await idsOf(page));
  await expect(button(other, 'Severity: Medium')).toBeVisible();
  await expect(button(other, 'Check now')).toHaveCount(0);
  await other.close();
});

test('remembers columns and the page size for one report, and says when nothing matches', async ({
  page,
}) => {
  await open(page, '/reports/cspm');
  await page.getByLabel('Rows on a page').selectOption('10');
  await button(page, 'Columns').click();
  await page.getByRole('checkbox', { name: 'Service', exact: true }).check();
  await page.getByRole('checkbox', { name: 'Account', exact: true }).uncheck();

  await open(page, '/reports/cspm');
  await expect(rowsOf(page)).toHaveCount(10);
  await expect(page.getByRole('columnheader', { name: 'Service' })).toBeVisible();
  await expect(page.getByRole('columnheader', { name: 'Account' })).toHaveCount(0);
  await open(page, '/reports/kspm');
  await expect(rowsOf(page)).toHaveCount(25);
  await page.getByRole('link', { name: 'Next page' }).click();
  await expect(page.getByText(/^26–50 of/)).toBeVisible();
  await expect(rowsOf(page).first()).toBeInViewport();

  await page.getByRole('searchbox', { name: 'Resource or control' }).fill('no such name');
  await expect(page.getByText('No findings match these filters')).toBeVisible();
  await page.getByRole('link', { name: 'Reset the filters' }).click();
  await expect(rowsOf(page)).toHaveCount(25);
});

test('shows all rows by drawing only those near the screen', async ({ page }) => {
  await open(page, '/reports/all?size=100');
  const total = await listTotal(page);
  expect(total).toBeGreaterThan(300);
  await open(page, `/reports/all?size=100&page=${Math.ceil(total / 100)}`);
  const last = (await idsOf(page)).at(-1);

  await page.getByLabel('Rows on a page').selectOption('all');
  await expect(page.getByRole('table')).toHaveAttribute('aria-rowcount', String(total + 1));
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expect(page.locator(`[href^="${last}"]`)).toBeInViewport();
  expect(await rowsOf(page).count()).toBeLessThan(70);

  await rowsOf(page).last().click();
  await expect(button(page, 'Previous finding')).toBeEnabled();
  await page.keyboard.press('k');
  await expect(page.locator('tr[aria-current]')).toHaveAttribute('aria-rowindex', String(total));
});

test('groups by control, and a group opens its findings under the same filters', async ({
  page,
}) => {
  await open(page, '/reports/cspm?region=eu-central-1');
  const total = await listTotal(page);
  await button(page, 'By control').click();
  await expect(page.getByRole('columnheader', { name: 'Findings' })).toBeVisible();
  await page.getByLabel('Rows on a page').selectOption('100');
  await expect
    .poll(async () => (await lastColumn(page)).reduce((sum, count) => sum + count, 0))
    .toBe(total);

  const [count] = await lastColumn(page);
  const name = await rowsOf(page).first().getByRole('link').innerText();
  await rowsOf(page).first().click();
  await expect(title(page)).toHaveText(name);
  await expectListTotal(page, count);
  await expect(page.getByRole('navigation', { name: 'Breadcrumb' })).toHaveText(
    'Cloud configuration',
  );
  await expectAccessible(page);
});

test('names the missing permission behind what could not be checked', async ({ page }) => {
  await open(page, '/reports/all');
  await page.getByRole('link', { name: /^[\d,]+ not checked$/ }).click();
  const cause = page
    .getByRole('region', { name: 'What stood in the way' })
    .getByRole('link')
    .first();
  await expect(cause).toContainText(/grant the permission \S+/);
  const lines = (await cause.innerText()).split('\n');
  await cause.click();
  await expectListTotal(page, numberIn(lines.at(-1)));
  await expect(rowsOf(page).last()).toContainText(lines[0]);
  await expectAccessible(page);
});

test('exports the ticked rows of several pages, and gives their fix commands', async ({ page }) => {
  await open(page, '/reports/cspm?size=10');
  const bar = page.getByRole('group', { name: 'Selected rows' });
  await rowsOf(page).nth(0).getByRole('checkbox').check();
  await rowsOf(page)
    .nth(2)
    .getByRole('checkbox')
    .click({ modifiers: ['Shift'] });
  await page.getByRole('link', { name: 'Next page' }).click();
  await expect(page.getByText(/^11–20 of/)).toBeVisible();
  await expect(rowsOf(page).first().getByRole('checkbox')).not.toBeChecked();
  await page.getByRole('checkbox', { name: 'Select the rows of this page' }).check();
  await expect(bar).toContainText('13 selected');
  await expectAccessible(page);

  await button(bar, 'Export').click();
  const download = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: /^JSON/ }).click();
  expect(JSON.parse(readFileSync(await (await download).path(), 'utf8'))).toHaveLength(13);

  await button(bar, 'Fix commands').click();
  await expect(page.getByRole('group', { name: 'Fix commands' })).toContainText(/# .+\s+(aws|yc) /);
  await page.keyboard.press('Escape');
  await button(bar, /^Select all/).click();
  expect(numberIn(await bar.getByRole('status').first().innerText())).toBe(await listTotal(page));
  await page.getByRole('searchbox', { name: 'Resource or control' }).fill('bucket');
  await expect(bar).toHaveCount(0);
});

test('opens a finding as a panel, steps across pages, and loads its address as a page', async ({
  page,
}) => {
  await open(page, '/reports/cspm?size=10&page=2');
  const second = await idsOf(page);
  await open(page, '/reports/cspm?size=10');
  await rowsOf(page).last().click();
  const panel = page.getByRole('dialog');
  await expect(panel.getByRole('heading', { name: 'Why it matters' })).toBeVisible();
  await expect(panel.locator('mark').first()).toBeVisible();
  await expectAccessible(page);

  await button(panel, 'Next finding').click();
  await expect(page.getByText(/^11–20 of/)).toBeVisible();
  await expect(page.locator('tr[aria-current] [data-row-link]')).toHaveAttribute(
    'href',
    new RegExp(second[0]),
  );
  await panel.getByRole('link', { name: 'History' }).click();
  await expect(panel.getByRole('listitem').last()).toContainText('Found');

  await page.reload();
  await expect(page.getByRole('navigation', { name: 'About the finding' })).toBeVisible();
  await expect(panel).toHaveCount(0);
  await button(page, 'Next finding').click();
  await expect(page).toHaveURL(new RegExp(second[1]));
  await page.getByRole('navigation', { name: 'Breadcrumb' }).getByRole('link').click();
  await expect(page.getByText(/^11–20 of/)).toBeVisible();

  await rowsOf(page).first().click();
  await expect(panel).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(rowsOf(page).first().getByRole('link')).toBeFocused();
  await page.goto('/reports/cspm/unknown-id');
  await expect(page.getByText('This project has no such finding')).toBeVisible();
});

test('in Russian a laptop fits the filters on one line', async ({ page }) => {
  await page.context().addCookies([{ name: 'lang', value: 'ru', url: zorko.url }]);
  await page.setViewportSize({ width: 1440, height: 900 });
  const bar = page.getByRole('search', { name: 'Фильтры' });
  await open(page, '/reports/kspm');
  expect((await bar.boundingBox()).height).toBe(32);

  await open(page, '/reports/kspm?category=Security');
  await button(bar, 'Сбросить: Категория').click();
  await expect(button(bar, 'Категория')).toBeFocused();
});
