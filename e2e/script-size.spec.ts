import type { Page } from '@playwright/test';
import { expect, signIn, test } from './testing/fixtures';
import { withSampleCloud } from './testing/sample';

const zorko = withSampleCloud();

/** The kilobytes of script that a page with an empty cache takes over the wire. */
async function scriptLoadedBy(page: Page, path: string, heading: string) {
  const browser = await page.context().newCDPSession(page);
  await browser.send('Network.enable');
  await browser.send('Network.setCacheDisabled', { cacheDisabled: true });
  const sizes: Promise<number>[] = [];
  page.on('requestfinished', (request) => {
    if (!new URL(request.url()).pathname.endsWith('.js')) return;
    sizes.push(request.sizes().then(({ responseBodySize }) => responseBodySize));
  });
  await page.goto(path);
  await expect(page.getByRole('heading', { level: 1, name: heading })).toBeVisible();
  await expect(page.locator('[aria-busy=true]:visible')).toHaveCount(0);
  await page.waitForLoadState('networkidle');
  await expect(page.getByRole('button', { name: 'Try again' })).toHaveCount(0);

  const kilobytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0) / 1000;
  console.log(`${path} loads ${kilobytes.toFixed(0)} kB of script in ${sizes.length} files`);
  expect(sizes.length).toBeGreaterThan(2);
  expect(Math.min(...(await Promise.all(sizes))), 'No script comes from a cache').toBeGreaterThan(
    0,
  );
  return kilobytes;
}

test('sign-in loads at most 230 kB of script', async ({ page }) => {
  expect(await scriptLoadedBy(page, '/signin', 'Sign in')).toBeLessThanOrEqual(230);
});

test('a full dashboard loads at most 380 kB of script', async ({ page }) => {
  await signIn(page, zorko);
  // Tall enough for every block, should any wait until it is in view.
  await page.setViewportSize({ width: 1440, height: 4000 });
  expect(await scriptLoadedBy(page, '/dashboard', 'Dashboard')).toBeLessThanOrEqual(380);
});
