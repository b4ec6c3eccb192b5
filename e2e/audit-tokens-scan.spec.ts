import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { signInToApi } from './testing/api';
import { expect, expectAccessible, owner, signIn, test, withZorko } from './testing/fixtures';

const zorko = withZorko();
test.use({ timezoneId: 'Europe/Moscow' });

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const rows = (page: Page) => page.locator('main tbody tr');

function post(name: string, body: object) {
  const headers = { 'Content-Type': 'application/json' };
  return fetch(`${zorko.url}/api/${name}`, { method: 'POST', headers, body: JSON.stringify(body) });
}

test('a token is shown once, works for a script, and stops when revoked', async ({ page }) => {
  await signIn(page, zorko);
  await page.goto('/terra');
  await expect(page).toHaveURL('/settings/api');
  await expect(page.getByRole('heading', { name: 'You have no tokens' })).toBeVisible();

  await button(page, 'Create a token').click();
  await button(page, 'Create').click();
  await expect(page.getByRole('alert')).toHaveText('Fill in this field');
  await page.getByLabel('Name').fill('Nightly report');
  await page.getByLabel('Lifetime').selectOption('7 days');
  await button(page, 'Create').click();
  const card = page.getByRole('region', { name: 'The token “Nightly report” is ready' });
  const key = await card.getByRole('code').innerText();
  await expect(rows(page)).toContainText(['Read only']);
  await expectAccessible(page);
  expect((await post('getProfile', { key })).status).toBe(200);

  await button(page, 'I have saved it').click();
  await page.reload();
  await expect(rows(page)).toContainText(['127.0.0.1']);
  await expect(page.locator('main')).not.toContainText(key);

  await button(page, 'Revoke Nightly report').click();
  await button(page, 'Revoke').click();
  await expect(page.getByRole('heading', { name: 'You have no tokens' })).toBeVisible();
  expect((await post('getProfile', { key })).status).toBe(401);
});

test.describe('with a connection', () => {
  test.beforeAll(async () => {
    test.setTimeout(240_000);
    const api = await signInToApi(zorko.url);
    await api.call('addAccount', { provider: 'sample', description: 'Estate', resources: 80 });
    await api.scansFinished();
  });

  test('a schedule is set on the local clock, and a service is left out', async ({ page }) => {
    const api = await signIn(page, zorko);
    await page.goto('/settings/scan');
    await expect(rows(page)).toContainText(['Every hour']);
    await page.getByRole('link', { name: 'Estate', exact: true }).click();

    await page.getByLabel('Schedule').selectOption('Every day');
    await page.getByLabel('Start time').selectOption({ label: '02:00' });
    const services = page.getByRole('group', { name: 'Services to scan' });
    await services.getByRole('button', { name: 'Untick all' }).click();
    await button(page, 'Save').click();
    await expect(services.getByRole('alert')).toContainText('Keep at least one');
    await services.getByRole('button', { name: 'Tick all' }).click();
    await services.getByLabel('KMS').uncheck();
    await expect(page.getByRole('radio', { name: 'Keep them' })).toBeChecked();
    await expectAccessible(page);
    await button(page, 'Save').click();

    await expect(rows(page)).toContainText([/Every day at 02:00.*KMS/]);
    expect(await api.call('listScanSettings')).toMatchObject([
      { intervalHours: 24, startTimeUtc: '23:00', skippedServices: ['KMS'] },
    ]);
  });

  test('the log is filtered through its address, opened and exported', async ({ page }) => {
    const { ticket } = await signIn(page, zorko);
    const hostile = '=1+1 <img src=x onerror=alert(1)>';
    await post('login', { email: owner.email, password: 'Wrong-password-1' });
    await post('addProject', { key: ticket.key, lang: 'en', name: hostile });
    await page.goto('/log');
    await expect(rows(page).first()).toContainText(hostile);
    await expectAccessible(page);

    await button(page, 'Result').click();
    await page.getByRole('menuitemradio', { name: 'Error' }).click();
    await button(page, 'Event').click();
    await page.getByRole('checkbox', { name: /^Sign-in/ }).click();
    await page.keyboard.press('Escape');
    await expect(rows(page)).toHaveCount(1);
    await rows(page).getByRole('link').click();
    await page.reload();
    const panel = page.getByRole('dialog', { name: 'Log entry' });
    await expect(panel).toContainText('Authentication failed');
    await expectAccessible(page);
    await button(page, 'Close').click();

    await button(page, 'Clear: Event').click();
    await button(page, 'Export').click();
    const saved = page.waitForEvent('download');
    await page.getByRole('menuitem', { name: /^CSV/ }).click();
    const csv = readFileSync(await (await saved).path(), 'utf8');
    expect(csv).toContain(`;'${hostile};Error;`);
    expect(csv).not.toContain(';Success;');

    await button(page, 'Dates').click();
    await page.getByLabel('End date').fill('2020-01-31');
    await button(page, 'Apply').click();
    await expect(page.getByRole('heading', { name: 'No entry matches the filters' })).toBeVisible();
  });

  test('a long log is shown whole by scrolling', async ({ page }) => {
    const { ticket } = await signIn(page, zorko);
    for (let count = 0; count < 250; count++) await post('addProject', { key: ticket.key });
    await page.goto('/log?size=all');
    await expect(rows(page).first()).toContainText('Project creation');
    await page.getByLabel('Rows on a page').scrollIntoViewIfNeeded();
    await expect(page.getByRole('link', { name: 'Organisation creation' })).toBeVisible();
  });
});
