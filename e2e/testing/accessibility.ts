import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';
import type Axe from 'axe-core';

declare const axe: typeof Axe;

const source = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** The rules whose verdict depends on the colour mode. */
const colourRules = ['color-contrast', 'link-in-text-block'];

/** Runs in the page. Axe parses the same few colours again for every ancestor of every text. */
function rememberColours() {
  const { prototype } = Object(axe.commons).color.Color;
  const { parseString } = prototype;
  const known = new Map<string, object>();
  prototype.parseString = function (text: string) {
    if (!known.has(text)) {
      const { r, g, b, alpha } = parseString.call(this, text);
      known.set(text, { r, g, b, alpha });
    }
    return Object.assign(this, known.get(text));
  };
}

/** What breaks axe's rules on the page, or the given ones only, each as `rule: element`. */
export async function findViolations(page: Page, rules?: string[]): Promise<string[]> {
  if (await page.evaluate(() => !('axe' in window))) {
    await page.evaluate(`${source};undefined`);
    await page.evaluate(rememberColours);
  }
  return page.evaluate(async (runOnly) => {
    // A dialog that is still fading in has less contrast than it ends with.
    const ending = document
      .getAnimations()
      .filter(({ effect }) => effect?.getComputedTiming().endTime !== Infinity);
    await Promise.allSettled(ending.map(({ finished }) => finished));

    // Otherwise axe writes out the markup and a selector of all that passes.
    axe.configure({ noHtml: true });
    const { violations } = await axe.run({
      ...(runOnly && { runOnly }),
      resultTypes: ['violations'],
      selectors: false,
      elementRef: true,
    });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ element }) => `${id}: ${element?.outerHTML.slice(0, 300)}`),
    );
  }, rules);
}

/** Once the page has loaded, runs the rules on colour in dark mode and all of them in light. */
export async function expectAccessible(page: Page) {
  await expect(page.locator('[aria-busy=true]:visible')).toHaveCount(0);
  await expect(page.locator('main h1:visible')).toHaveCount(1);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveClass(colorScheme);
    const found = await findViolations(page, colorScheme === 'dark' ? colourRules : undefined);
    expect(found, `${page.url()} in ${colorScheme} mode`).toEqual([]);
  }
}
