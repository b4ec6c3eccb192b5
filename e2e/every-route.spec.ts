import type { Page } from '@playwright/test';
import { startOidcProvider, type OidcProvider } from '@zorko/tools/peers/oidc-provider';
import { startReceiver, type Receiver } from '@zorko/tools/stand-ins/receiver';
import { findViolations } from './testing/accessibility';
import { signInToApi } from './testing/api';
import { expect, signIn, test } from './testing/fixtures';
import { makeExamples } from './testing/route-examples';
import { withSampleCloud } from './testing/sample';
import { findUntranslated } from './testing/untranslated';

interface Route {
  path: string;
  aliases?: string[];
  access?: 'guest' | 'anyone' | 'user';
}

/** Two walks cover both languages, both colour modes and both layouts. */
const walks = [
  { language: 'en', colorScheme: 'light', viewport: { width: 1440, height: 900 } },
  { language: 'ru', colorScheme: 'dark', viewport: { width: 390, height: 844 } },
] as const;

/** An installation that has its owner sends these on. */
const leadsTo: Record<string, string> = { '/setup': '/signin' };
/** They stay in the document once visited, and axe would read them again on every later page. */
const visitedLast = ['/compliance', '/controls', '/dashboard'];
/** The icons of "not found" and of "Try again". */
const failures = ['search-x', 'rotate-cw'].map((icon) => `.lucide-${icon}:visible`).join();

const zorko = withSampleCloud();
let receiver: Receiver;
let provider: OidcProvider;
let routes: Route[];
let examples: Record<string, string[]>;

test.beforeAll(async () => {
  receiver = await startReceiver();
  provider = await startOidcProvider({ redirectUris: [`${zorko.url}/sso/staff/callback`] });
  const { remotes } = await (await fetch(`${zorko.url}/release.json`)).json();
  routes = Object.values<{ routes: Route[] }>(remotes).flatMap((remote) => remote.routes);
  routes.sort((one, other) => visitedLast.indexOf(one.path) - visitedLast.indexOf(other.path));
  const api = await signInToApi(zorko.url);
  examples = await makeExamples(zorko.url, api, { webhookUrl: receiver.url, provider });
});
test.afterAll(() => Promise.all([receiver?.stop(), provider?.stop()]));

const addressesOf = ({ path }: Route): string[] => examples[path] ?? [path];
const pathOf = (address: string): string => new URL(address, zorko.url).pathname;

/** The alias, with the parameters that an address of its route has. */
function fillAlias(alias: string, route: Route, address: string): string {
  const [names, values] = [route.path.split('/'), pathOf(address).split('/')];
  return alias.replace(/:\w+\??/g, (name) => values[names.indexOf(name)]);
}

/** Moves as a link does, which costs a fraction of a load, and waits until the page is whole. */
async function startWalk(page: Page): Promise<(address: string, path: string) => Promise<void>> {
  const pending = new Set();
  page.on('request', (request) => pending.add(request));
  page.on('requestfinished', (request) => pending.delete(request));
  page.on('requestfailed', (request) => pending.delete(request));
  await page.goto('/terms');
  await expect(page.locator('h1')).toBeVisible();

  const isDrawn = (path: string) =>
    page.evaluate(async (expected) => {
      for (const frame of [1, 2])
        await new Promise((next) => requestAnimationFrame(() => next(frame)));
      const shown = (selector: string) =>
        [...document.querySelectorAll(selector)].filter((one) =>
          [one, ...one.children].some((part) => part.checkVisibility()),
        );
      const isBusy = shown('[aria-busy=true], :has(> [data-awaited])').length > 0;
      return location.pathname === expected && shown('main h1').length === 1 && !isBusy;
    }, path);

  return async (address, path) => {
    await page.evaluate((to) => history.pushState(null, '', to), address);
    const isWhole = async () => pending.size === 0 && (await isDrawn(path)) && pending.size === 0;
    await expect.poll(isWhole, { message: `${address} shows ${path}`, intervals: [50] }).toBe(true);
  };
}

async function findFaults(page: Page, language: 'en' | 'ru'): Promise<string[]> {
  const violations = await findViolations(page);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  return [
    ...violations,
    ...(await findUntranslated(page, language)).map((text) => `untranslated: ${text}`),
    ...(overflow > 0 ? [`${overflow} px wider than the screen`] : []),
    ...((await page.locator(failures).count()) > 0 ? ['shows a failure'] : []),
  ];
}

test('every route with a parameter has an example, and every example a route', () => {
  const unfilled = routes.flatMap(addressesOf).filter((address) => address.includes('/:'));
  expect(unfilled, 'Add these to testing/route-examples.ts').toEqual([]);
  expect(routes.map(({ path }) => path)).toEqual(expect.arrayContaining(Object.keys(examples)));
});

for (const { language, ...screen } of walks) {
  test.describe(`in ${language}, ${screen.colorScheme}, ${screen.viewport.width} px wide`, () => {
    test.use(screen);

    for (const visitor of ['guest', 'user']) {
      test(`every route and alias of a ${visitor} is whole, translated and accessible`, async ({
        page,
      }) => {
        test.setTimeout(600_000);
        const faults: string[] = [];
        page.on('console', (message) => {
          if (['error', 'warning'].includes(message.type()))
            faults.push(`${page.url()}: ${message.text()} (${message.location().url})`);
        });
        await page.context().addCookies([{ name: 'lang', value: language, url: zorko.url }]);
        if (visitor === 'user') await signIn(page, zorko);
        const visit = await startWalk(page);
        await expect(page.locator('html')).toHaveAttribute('lang', language);

        const own = routes.filter(
          ({ access = 'user' }) => (access === 'user') === (visitor === 'user'),
        );
        // One list comes again, now beside every hidden page.
        const lastPages = visitor === 'user' ? ['/reports/secrets', '/unauthorized'] : [];
        expect(own).not.toEqual([]);
        for (const route of [...own, ...lastPages.map((path): Route => ({ path }))]) {
          for (const address of addressesOf(route)) {
            await visit(address, leadsTo[address] ?? pathOf(address));
            const found = await findFaults(page, language);
            faults.push(...found.map((fault) => `${address}: ${fault}`));
          }
          const [first] = addressesOf(route);
          for (const alias of route.aliases ?? []) {
            await visit('/terms', '/terms');
            await visit(fillAlias(alias, route, first), pathOf(first));
          }
        }
        expect(faults).toEqual([]);
      });
    }
  });
}
