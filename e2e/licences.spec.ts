import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, expectAccessible, owner, signIn, test, withZorko } from './testing/fixtures';

const zorko = withZorko();
const command = join(import.meta.dirname, '../dist/zorko.js');

async function admin(...words: string[]) {
  const env = { ZORKO_DATA_DIR: zorko.dataDir };
  return (await promisify(execFile)(process.execPath, [command, 'admin', ...words], { env }))
    .stdout;
}

test('a visitor reads about the product, finds registration closed and writes instead', async ({
  page,
}) => {
  await page.goto('/signin');
  // The form takes the focus when it arrives, which would close a menu.
  await expect(page.getByLabel('Email')).toBeFocused();
  await expect(page.getByText('No account yet?')).toHaveText('No account yet? Ask for access');
  const site = page.getByRole('navigation', { name: 'Site' });
  await site.getByRole('button', { name: 'Resources' }).click();
  await expect(site.getByRole('link').first()).toBeVisible();
  for (const link of await site.getByRole('link').all()) {
    expect((await page.request.get((await link.getAttribute('href')) ?? '')).status()).toBe(200);
  }
  await page.keyboard.press('Escape');
  await expect(site.getByRole('link')).toHaveCount(0);

  await site.getByRole('button', { name: 'Product' }).click();
  await site.getByRole('link', { name: 'Overview' }).click();
  await expect(page.getByRole('main').getByRole('link')).toHaveText(['Request a demo']);

  await page.setViewportSize({ width: 390, height: 800 });
  await site.getByRole('button', { name: 'Menu' }).click();
  await site.getByRole('link', { name: 'Ask for access' }).click();
  await expect(page.getByRole('heading', { name: 'Registration is closed' })).toBeVisible();
  await page.getByLabel('Your name').fill('Visitor');
  await page.getByLabel('Email').fill('visitor@example.com');
  await page.getByLabel('Message').fill('Short');
  await page.getByRole('button', { name: 'Send the message' }).click();
  await expect(page.getByText('The message must have 8 to 5000 characters')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Message').fill('May I have an account?');
  await page.getByRole('button', { name: 'Send the message' }).click();
  await expect(page.getByText('The operator has your message')).toBeVisible();
  expect(await admin('messages')).toContain('May I have an account?');
});

test('a visitor accepts the terms and starts a trial', async ({ page }) => {
  await admin('registration', 'on');
  await admin('social-link', 'https://example.com/community');
  await page.goto('/signin');
  await expect(page.getByRole('link', { name: 'Register' })).toBeVisible();
  await page.goto('/terms');
  await expect(page.getByRole('heading', { name: 'What is stored' })).toBeVisible();
  await page.getByRole('banner').getByRole('link', { name: 'Zorko' }).click();
  await page.getByRole('link', { name: 'Start a 15-day trial' }).click();
  await page.getByLabel('First name').fill('Trial');
  await page.getByLabel('Last name').fill('Owner');
  await page.getByLabel('Organisation').fill('Trial organisation');
  await page.getByLabel('Email').fill('trial@example.com');
  await page.getByLabel('Password', { exact: true }).fill(owner.password);
  await page.getByLabel('Repeat the password').fill(owner.password);
  await page.getByRole('button', { name: 'Start the trial' }).click();
  await expect(page.getByText('Accept the terms of use to continue')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('checkbox', { name: 'I accept the terms of use' }).check();
  await page.getByRole('button', { name: 'Start the trial' }).click();

  await expect(page).toHaveURL(/\/dashboard/);
  await expect(page.getByRole('link', { name: 'Community' })).toHaveAttribute(
    'href',
    'https://example.com/community',
  );
  await page.goto('/settings/license');
  await expect(
    page.getByRole('region', { name: 'Your licences' }).getByRole('listitem'),
  ).toHaveText([/^Advanced.*Until /, /^Free.*No end date/]);
  await expectAccessible(page);
});

test('a pending licence is announced once, hides no finding silently, and opens when activated', async ({
  page,
}) => {
  test.slow();
  const api = await signIn(page, zorko);
  await api.call('addAccount', { provider: 'sample', description: 'Sample', resources: 80 });
  await api.scansFinished();
  await admin('grant-licence', owner.email, 'advanced_locked');

  await page.goto('/dashboard');
  const dialog = page.getByRole('dialog', { name: 'Your licence is waiting for activation' });
  await dialog.getByRole('button', { name: 'Continue' }).click();
  await page.goto('/reports/kspm');
  await expect(page.getByText('That page needs the advanced licence')).toBeVisible();
  await expect(page).toHaveURL(/\/dashboard/);
  await expect(page.getByText(/\d+ open findings need the advanced licence/)).toBeVisible();
  await expect(dialog).toHaveCount(0);
  await expect(page.getByRole('region', { name: 'Top failing controls' })).toContainText(
    'Needs the advanced licence',
  );
  await expect(page.getByRole('region', { name: 'Fix first' }).getByRole('listitem')).toHaveCount(
    5,
  );
  await expect(page.getByRole('region', { name: 'Fix first' })).not.toContainText('attack path');
  await expect(page.getByRole('region', { name: 'Compliance' })).toContainText(
    /\d+ controls left out/,
  );
  await expectAccessible(page);
  const menu = page.getByRole('navigation', { name: 'Main menu' });
  await expect(menu.getByRole('link', { name: 'Cloud configuration' })).toBeVisible();
  await expect(menu.getByRole('button', { name: 'Reports' })).toHaveCount(0);

  // The page still holds the old profile, so only the guard's second look can let it in.
  await admin('grant-licence', owner.email, 'advanced');
  await page.evaluate(() => {
    history.pushState(null, '', '/reports/kspm');
    dispatchEvent(new PopStateEvent('popstate'));
  });
  await expect(menu.getByRole('link', { name: 'Kubernetes' })).toHaveAttribute(
    'aria-current',
    'page',
  );
});

test('the licence page charts the assets and shows an excess', async ({ page }) => {
  await signIn(page, zorko);
  // A month of history cannot be waited for. The server's own tests count it with a moving clock.
  const assets = (vm: number) => ({ vm, dbhost: 12, total: vm + 12 });
  const changes = {
    getProfile: () => ({ licenseExceeded: true }),
    getLicense: ({ history }: { history: { day: number }[] }) => ({
      assets: assets(109),
      previousMonth: assets(95),
      history: history.map(({ day }, index) => ({
        day,
        assets: index === 28 || index === 10 ? null : assets(80 + index),
      })),
    }),
  };
  for (const [name, change] of Object.entries(changes)) {
    await page.route(`**/api/${name}`, async (route) => {
      const { data } = await (await route.fetch()).json();
      await route.fulfill({ json: { code: 0, data: { ...data, ...change(data) } } });
    });
  }
  await admin('grant-licence', owner.email, 'advanced', '--assets=100');

  await page.goto('/settings/license');
  await expect(page.getByText('more assets than its licence covers')).toBeVisible();
  await expect(page.getByText('7 over the licence')).toBeVisible();
  await expect(page.getByRole('listitem').filter({ hasText: 'Unlimited' })).toContainText(
    'custom controls',
  );
  const name = 'Assets over the last 30 days';
  const days = page.getByRole('table', { name }).getByRole('row');
  await expect(days.last().getByRole('cell')).toHaveText(['121', '109', '12']);
  const chart = page.getByRole('img', { name });
  await chart.focus();
  await expect(chart).toContainText('All assets121');
  await chart.press('ArrowLeft');
  await expect(chart).toContainText('All assetsno data');
  await expectAccessible(page);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});
