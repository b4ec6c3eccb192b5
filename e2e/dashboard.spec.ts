import { expect, expectAccessible, signIn, test } from './testing/fixtures';
import { expectListTotal, lastColumn, numberIn, rowsOf } from './testing/lists';
import { withSampleCloud } from './testing/sample';

const zorko = withSampleCloud();
const block = (page, name: string) => page.getByRole('region', { name, exact: true });
const title = (page) => page.getByRole('heading', { level: 1 });

async function openDashboard(page) {
  await page.goto('/dashboard');
  await expect(page.getByRole('img', { name: 'Findings over 10 days' })).toBeVisible();
  await expect(page.locator('[aria-busy=true]:visible')).toHaveCount(0);
}

let api;
test.beforeEach(async ({ page }) => void (api = await signIn(page, zorko)));

test('every figure equals the total of the list that it links to', async ({ page }) => {
  test.slow();
  await openDashboard(page);
  // The score, the ratings and the shares beside them are ratios.
  // Passes and actions have tests of their own.
  const links = page.locator(
    'main section:not([aria-label="Cloud score"], [aria-label="Fix first"], [aria-label=Compliance]) a:not([href*=passed]):not([href^="/dashboard"])',
  );
  const figures = [];
  for (const link of await links.all()) {
    const lines = (await link.innerText()).trim().split('\n');
    if (/^\d/.test(lines.at(-1)))
      figures.push({ link, href: await link.getAttribute('href'), count: numberIn(lines.at(-1)) });
  }
  expect(figures.length).toBeGreaterThan(35);
  expect(figures.filter(({ count }) => count === 0).length).toBeLessThan(4);

  for (const { link, href, count } of figures) {
    await link.click();
    await expect(title(page)).not.toHaveText('Dashboard');
    await expectListTotal(page, count, href);
    await page.goBack();
    await expect(title(page)).toHaveText('Dashboard');
  }
});

test('passes add up by control, and a control lists the resources that pass it', async ({
  page,
}) => {
  await openDashboard(page);
  const link = block(page, 'Check results').getByRole('link', { name: /^Passed/ });
  const passed = numberIn(await link.innerText());
  await link.click();
  await expect(title(page)).toHaveText('Passed checks');
  await expect(rowsOf(page)).toHaveCount(25);
  const counts = await lastColumn(page);
  for (const next = page.getByRole('link', { name: 'Next page' }); await next.isVisible();) {
    await next.click();
    await expect(page.getByText(new RegExp(`^${counts.length + 1}–`))).toBeVisible();
    counts.push(...(await lastColumn(page)));
  }
  expect(counts.reduce((sum, count) => sum + count)).toBe(passed);

  await rowsOf(page).last().click();
  await expect(title(page)).toHaveText('Resources that pass');
  await expectListTotal(page, counts.at(-1));
  await expectAccessible(page);
});

test('draws ten days of history, the last of which is today’s figure', async ({ page }) => {
  await openDashboard(page);
  const days = block(page, 'Findings over 10 days').locator('tbody tr');
  await expect(days).toHaveCount(10);
  const today = (await days.last().locator('td').allTextContents()).map(numberIn);
  const open = await block(page, 'Open findings').getByRole('link').first().innerText();
  expect(today.reduce((sum, count) => sum + count)).toBe(numberIn(open));
});

test('a block that fails offers a retry while the others show their figures', async ({ page }) => {
  await page.route('/graphql', (route) =>
    route.request().postData().includes('query Categories') ? route.abort() : route.fallback(),
  );
  await openDashboard(page);
  await expect(page.getByText('This part of the page could not be loaded.')).toHaveCount(1);
  await expect(block(page, 'Cloud score')).toContainText('of 100');

  await page.unroute('/graphql');
  await block(page, 'Categories').getByRole('button', { name: 'Try again' }).click();
  await expect(block(page, 'Categories')).toContainText('Security');
});

test('while hidden it takes no room and no focus, and on return it is read again', async ({
  page,
}) => {
  await openDashboard(page);
  const link = await block(page, 'Top services').getByRole('link').first().elementHandle();
  const takesFocus = () => link.evaluate((one) => (one.focus(), document.activeElement === one));
  const menu = (name: string) => page.getByRole('navigation').getByRole('link', { name }).first();
  await link.press('Enter');
  await expect(title(page)).toHaveText('All findings');

  expect(await link.isVisible()).toBe(false);
  await expect.poll(() => link.evaluate((one) => document.activeElement === one)).toBe(false);
  expect(await takesFocus()).toBe(false);
  expect(await link.evaluate((one) => one.closest('[data-remote] > *').offsetHeight)).toBe(0);
  const browser = await page.context().newCDPSession(page);
  const { nodes } = await browser.send('Accessibility.getFullAXTree');
  const names = nodes.filter(({ ignored }) => !ignored).map(({ name }) => name?.value);
  expect(names).toContain('All findings');
  expect(names).not.toContain('Top services');

  // Answers that are less than half a second old are not asked for again.
  await expect(async () => {
    await menu('Fix first').click();
    const refresh = page.waitForRequest((sent) => sent.postData()?.includes('query Categories'), {
      timeout: 5000,
    });
    await menu('Dashboard').click();
    await refresh;
  }).toPass();
  expect(await takesFocus()).toBe(true);
});

test('keeps its scroll while the user is elsewhere, but not across projects or a late answer', async ({
  page,
}) => {
  const [{ clouds }] = await api.call('listAccounts');
  await api.call('addProject', { name: 'One cloud', clouds: [clouds[0].id], folders: [] });
  await openDashboard(page);
  const figure = block(page, 'Open findings').getByRole('link').first();
  const whole = await figure.innerText();
  const menu = (name: string) => page.getByRole('link', { name, exact: true }).first();
  const choose = async (name: string | RegExp) => {
    await page.getByRole('button', { name: /^Project:/ }).click();
    await page.getByRole('menuitemradio', { name }).click();
  };

  const service = block(page, 'Top services').getByRole('link').first();
  await service.scrollIntoViewIfNeeded();
  const scrolled = await page.evaluate(() => scrollY);
  expect(scrolled).toBeGreaterThan(400);
  await service.click();
  await expect(title(page)).toHaveText('All findings');
  await menu('Dashboard').click();
  await expect(title(page)).toHaveText('Dashboard');
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(scrolled);

  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('/graphql', async (route) => {
    if (!route.request().headers()['x-project-id']?.startsWith('default.')) await held;
    await route.continue();
  });
  await choose('One cloud');
  await expect(page.locator('main [aria-busy=true]').first()).toBeAttached();
  await expect(figure).toHaveCount(0);
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await choose(/Sample/);
  await expect(figure).toHaveText(whole);
  const late = page.waitForResponse(
    (answer) =>
      answer.request().postData()?.includes('query Open') &&
      !answer.request().headers()['x-project-id']?.startsWith('default.'),
  );
  release();
  await late;
  await expect(figure).toHaveText(whole);
  await choose('One cloud');
  await expect(figure).toHaveText(/\d/);
  await expect(figure).not.toHaveText(whole);

  // Its route has an optional parameter, and it is still a list.
  await menu('Insights').click();
  await expect(title(page)).toHaveText('Insights');
  await choose(/Sample/);
  await expect(page).toHaveURL(/\/insights\?project=default\.sample$/);
});
