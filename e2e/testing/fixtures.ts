import { test as base, expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { owner, signInToApi } from './api';
import { demoData, readyToUse } from './templates';
import { startZorko, type RunningZorko, type ZorkoOptions } from './zorko-server';

export { expect, expectAccessible, owner, readyToUse };

/** A test fails when its page throws, breaks the CSP or asks another origin for anything. */
export const test = base.extend({
  locale: 'en-GB',
  page: async ({ page }, use) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text());
    });
    page.on('request', (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol.startsWith('http') && hostname !== '127.0.0.1') faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

/**
 * One server for the tests of this file or group, whose pages take addresses relative to it. With no
 * template it goes through a true first start.
 */
export function withZorko(
  env: Record<string, string> = readyToUse,
  template: ZorkoOptions['template'] | null = demoData,
): RunningZorko {
  const zorko = {} as RunningZorko;
  test.beforeAll(async () => {
    // The first file to need a template also makes it.
    test.setTimeout(360_000);
    Object.assign(zorko, await startZorko({ env, template: template ?? undefined }));
  });
  test.afterAll(() => zorko.stop?.());
  // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern.
  test.use({ baseURL: async ({}, use) => use(zorko.url) });
  return zorko;
}

/** Gives the browser a ticket without going through the form. */
export async function signIn(page: Page, zorko: RunningZorko, account = owner) {
  const api = await signInToApi(zorko.url, account);
  const value = `${api.ticket.ticketExpires}.${api.ticket.key}`;
  await page.context().addCookies([{ name: 'zorko_ticket', value, url: zorko.url }]);
  return api;
}
