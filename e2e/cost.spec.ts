import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { expect, expectAccessible, signIn, test } from './testing/fixtures';
import { withSampleCloud } from './testing/sample';

const zorko = withSampleCloud();

const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const tab = (page: Page, name: string) =>
  page.getByRole('main').getByRole('navigation').getByRole('link', { name });

/** The first amount in roubles, in kopecks. */
function kopecksOf(text: string) {
  const [, amount] = /₽([\d,.]+\d)/.exec(text) ?? [];
  expect(amount, text).toBeDefined();
  return Math.round(Number(amount?.replaceAll(',', '')) * 100);
}

async function kopecksIn(place: Locator) {
  await expect(place).toContainText('₽');
  return kopecksOf(await place.innerText());
}

test("goes from the dashboard's savings to a VM's chart, and a preset changes the total", async ({
  page,
}) => {
  await signIn(page, zorko);
  await page.goto('/dashboard');
  const rounded = await kopecksIn(region(page, 'Possible savings'));
  await region(page, 'Possible savings').getByRole('link').click();
  await expect(page.getByRole('heading', { level: 1, name: 'Cost optimisation' })).toBeVisible();
  const total = await kopecksIn(region(page, 'Possible savings'));
  expect(Math.round(total / 100) * 100).toBe(rounded);

  const controls = page.getByRole('table', { name: 'Controls' });
  await controls.getByRole('link', { name: 'Virtual machine is under-used' }).first().click();
  const row = page.getByRole('table', { name: 'Recommendations' }).getByRole('row').nth(1);
  const saving = await kopecksIn(row);
  await row.getByRole('link').click();

  const chart = region(page, 'Load over 7 days');
  await expect(chart.getByRole('img', { name: 'CPU, %' })).toBeVisible();
  await expect(chart.getByText(/^P90: [\d.]+%$/).first()).toBeVisible();
  await expect(chart.getByText(/^Peak: [\d.]+%$/).first()).toBeVisible();
  const periods = chart.locator('table').first().locator('tbody tr');
  await expect(periods).toHaveCount(7 * 24 + 1);

  const working = page.getByRole('table', { name: 'How the saving is counted' });
  const step = (name: string) => kopecksIn(working.getByRole('row', { name }));
  await expect(working.getByRole('row', { name: /^Core/ }).first()).toContainText(
    /an hour.*invented sample price, \d+ \w+ \d{4}720/,
  );
  expect((await step('Cost now')) - (await step('Cost after the change'))).toBe(saving);
  expect(await step('Monthly saving')).toBe(saving);
  await page.setViewportSize({ width: 390, height: 844 });
  const cutOff = (table) => table.parentElement.scrollWidth - table.parentElement.clientWidth;
  expect(await working.evaluate(cutOff)).toBe(0);
  await page.setViewportSize({ width: 1440, height: 900 });
  await chart.getByRole('link', { name: '10 minutes' }).click();
  await expect(periods).toHaveCount(7 * 144 + 1);

  await page.getByRole('link', { name: 'Assumptions' }).click();
  const preview = region(page, 'Monthly saving with these settings');
  await expect(page.getByRole('radio', { name: 'Maximum savings' })).toBeChecked();
  expect(await kopecksIn(preview)).toBe(total);
  await page.getByRole('radio', { name: 'Maximum performance' }).check();
  await expect(page.getByRole('slider', { name: 'CPU headroom' })).toHaveValue('30');
  await expect(preview).toContainText('Difference');
  const previewed = await kopecksIn(preview);
  expect(previewed).toBeLessThan(total);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('The settings are saved')).toBeVisible();
  await page.getByRole('link', { name: 'Cost optimisation' }).first().click();
  await expect
    .poll(() => kopecksIn(region(page, 'Possible savings')), { timeout: 20_000 })
    .toBe(previewed);
});

test('the rows of the list and of its export add up to the total', async ({ page }) => {
  await signIn(page, zorko);
  await page.goto('/costs?tab=advice&size=100&search=virtual+machine');
  await expect(page).toHaveURL(/\/optimization\?/);
  const total = await kopecksIn(page.getByRole('main').getByRole('status'));
  const cells = await page.locator('main tbody td:nth-child(2)').allInnerTexts();
  const counted = cells.filter((text) => text.includes('₽') && !text.includes('not in the total'));
  expect(counted.map(kopecksOf).reduce((sum, one) => sum + one)).toBe(total);

  await page.getByRole('button', { name: 'Export' }).click();
  const saved = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: 'JSON' }).click();
  const rows: { economy: number; counted: boolean; currentLines: object[] }[] = JSON.parse(
    await readFile(await (await saved).path(), 'utf8'),
  );
  expect(rows).toHaveLength(cells.length);
  expect(
    rows.reduce((sum, one) => sum + (one.counted ? Math.round(one.economy * 100) : 0), 0),
  ).toBe(total);
  expect(rows[0]?.currentLines[0]).toMatchObject({ price: { source: 'sample' } });

  await page.getByRole('row').filter({ hasText: 'under-used' }).first().getByRole('link').click();
  await page.getByRole('main').locator('a[href^="/resource/"]').click();
  await tab(page, 'Utilisation').click();
  await expect(page.getByRole('img', { name: 'CPU, %' })).toBeVisible();
});

test('a price table is uploaded and edited, and a bad file says why', async ({ page }) => {
  await signIn(page, zorko);
  await page.goto('/settings/costopt/prices/yc?tab=table');
  await page.getByRole('button', { name: 'Upload CSV' }).click();
  const dialog = page.getByRole('dialog');
  const choose = (price: string) =>
    dialog.getByLabel('File').setInputFiles({
      name: 'prices.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from(`item;key;region;price;per;currency\ndisk;archive;;${price};month;RUB\n`),
    });
  await choose('free');
  await expect(dialog.getByRole('alert')).toContainText(/line 2/i);
  await choose('11,40');
  await expect(dialog).toContainText('The file has 1 price');
  await dialog.getByRole('button', { name: 'Save' }).click();
  const row = page.getByRole('row', { name: 'archive' });
  await expect(row).toContainText('₽11.40 a month');

  await row.getByRole('button', { name: 'Edit' }).click();
  await dialog.getByLabel('Unit price').fill('9,125');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(row).toContainText('₽9.125 a month');
  await page.setViewportSize({ width: 390, height: 844 });
  await row.scrollIntoViewIfNeeded();
  for (const part of [row.getByText('₽9.125'), row.getByRole('button', { name: 'Delete' })])
    await expect(part).toBeInViewport({ ratio: 1 });
  await tab(page, 'Prices in use').click();
  await page.getByRole('searchbox', { name: 'Find a price' }).fill('archive');
  await expect(row).toContainText('your price table');
});

test('with mfe-costopt down, the dashboard still works', async ({ page }) => {
  await signIn(page, zorko);
  await page.route('/remotes/mfe-costopt/**', (route) => route.abort());
  await page.goto('/dashboard');
  await expect(page.getByText('This part of the page could not be loaded.')).toHaveCount(2);
  await expect(region(page, 'Cloud score')).toContainText(/\d/);

  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).first().click();
  await expect(region(page, 'Possible savings')).toContainText('₽');
});
