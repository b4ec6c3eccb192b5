import { rmSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, readyToUse, signIn, test } from './testing/fixtures';
import { createReleaseStore } from './testing/releases';
import { demoData } from './testing/templates';
import { startZorko, type RunningZorko } from './testing/zorko-server';

let store: ReturnType<typeof createReleaseStore>;
let staging: RunningZorko;
let production: RunningZorko;

test.beforeAll(async () => {
  store = createReleaseStore();
  const start = (ZORKO_ENV: string) =>
    startZorko({
      env: { ...readyToUse, ZORKO_ENV, ZORKO_RELEASE_STORE: store.folder },
      template: demoData,
    });
  staging = await start('staging');
  production = await start('production');
  for (const { output } of [staging, production]) {
    await expect.poll(output, { timeout: 60_000 }).toContain('is running at');
  }
});
test.afterAll(async () => {
  await Promise.all([staging?.stop(), production?.stop()]);
  store.remove();
});
test.beforeEach(() => store.release('promote', 'built-in', '--env', 'staging'));

const teams = {
  'mfe-auth': { path: '/contact', heading: 'Contact us' },
  'mfe-settings': { path: '/settings/profile', heading: 'Profile' },
};
type Team = keyof typeof teams;

/** A version whose page has this mark after its heading. */
function publishMarked(name: Team, mark: string) {
  const { heading } = teams[name];
  const edit = (text: string) => text.replaceAll(`"${heading}"`, `"${heading} ${mark}"`);
  return store.publishChanged(name, { edit });
}

async function expectMark(page: Page, zorko: RunningZorko, name: Team, mark = '') {
  const { path, heading } = teams[name];
  await page.goto(zorko.url + path);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`${heading} ${mark}`);
}

const releaseOf = async ({ url }: RunningZorko) => (await fetch(`${url}/release.json`)).json();

async function shellScriptsOf(page: Page) {
  const addresses = await page
    .locator('script[src*="/shell/"][defer]')
    .evaluateAll((scripts: HTMLScriptElement[]) => scripts.map(({ src }) => src));
  expect(addresses.length).toBeGreaterThan(0);
  return Promise.all(addresses.map(async (url) => [url, await (await fetch(url)).text()]));
}

test('a changed remote reaches staging, while production and the shell stay the same', async ({
  page,
}) => {
  await expectMark(page, staging, 'mfe-auth');
  const [shell, live] = [await shellScriptsOf(page), await releaseOf(production)];

  await store.release('promote', await publishMarked('mfe-auth', 'A2'), '--env', 'staging');
  await expectMark(page, staging, 'mfe-auth', 'A2');
  expect(await shellScriptsOf(page)).toEqual(shell);
  await expectMark(page, production, 'mfe-auth');
  expect(await releaseOf(production)).toEqual(live);

  await store.release('promote', 'staging', '--env', 'production');
  await expectMark(page, production, 'mfe-auth', 'A2');
  await store.release('rollback', '--env', 'production');
  expect(await releaseOf(production)).toEqual(live);
});

test('two teams promote and roll back in turn, and neither undoes the other', async ({ page }) => {
  await signIn(page, staging);
  async function step(action: string, name: Team, auth: string, settings: string) {
    await store.release(action, '--env', 'staging', '--remote', name);
    await expectMark(page, staging, 'mfe-auth', auth);
    await expectMark(page, staging, 'mfe-settings', settings);
  }

  await publishMarked('mfe-auth', 'A2');
  await publishMarked('mfe-settings', 'S2');
  await step('promote', 'mfe-auth', 'A2', '');
  await step('promote', 'mfe-settings', 'A2', 'S2');
  await step('rollback', 'mfe-auth', '', 'S2');
  await step('rollback', 'mfe-settings', '', '');
});

test('the gate says why it refuses each faulty remote, and users see none of them', async ({
  page,
}) => {
  const before = await releaseOf(staging);
  async function expectRefusal(label: string, reason: string) {
    const { status, stderr } = await store.run('promote', label, '--env', 'staging');
    expect([status, stderr]).toEqual([2, expect.stringContaining(reason)]);
    expect(await releaseOf(staging)).toEqual(before);
  }

  for (const [describe, reason] of [
    [{ sharedRange: '^99.0.0' }, 'needs shared ^99.0.0'],
    [{ usedExports: { '@zorko/shared/kit': ['Hologram'] } }, 'imports Hologram from'],
    [{ routes: [{ path: '/dashboard' }] }, 'collides with /dashboard'],
    [{ slots: [{ slot: 'nowhere', id: 'x', order: 1 }] }, 'unknown slot nowhere'],
    [{ calls: ['getHologram'] }, 'calls /api/getHologram'],
    [{ operations: ['{ holograms { id } }'] }, 'Cannot query field "holograms"'],
  ] as const) {
    await expectRefusal(await store.publishChanged('mfe-auth', { describe }), reason);
  }
  const damaged = await publishMarked('mfe-auth', 'damaged');
  writeFileSync(store.entryOf(damaged), 'altered');
  await expectRefusal(damaged, 'remote-entry.js was altered');
  rmSync(store.entryOf(damaged));
  await expectRefusal(damaged, 'remote-entry.js is missing');

  await expectMark(page, staging, 'mfe-auth');
});

test('a canary that fails to load shows in status, and one step ends it', async ({ page }) => {
  const label = await publishMarked('mfe-auth', 'canary');
  await store.release('canary', label, '--env', 'staging', '--percent', '100');
  rmSync(store.entryOf(label));

  await page.goto(`${staging.url}/contact`);
  await expect(page.getByRole('button', { name: 'Try again' })).toBeVisible();
  await expect
    .poll(() => store.status('staging'))
    .toMatchObject({ canary: { pageLoads: 1, loadErrors: { 'mfe-auth': { count: 1 } } } });
  expect((await store.status('staging')).loadErrors).toEqual({});

  await store.release('rollback', '--env', 'staging');
  await expectMark(page, staging, 'mfe-auth');
});
