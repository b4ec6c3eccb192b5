import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './testing/fixtures';

/** The browser answers this address itself, with a page that follows the colour mode as ours do. */
async function open(page: Page, content = '') {
  const body = `<!doctype html><html lang="en"><title>Test</title>
    <style>html { color: #000; background: #fff } .dark { color: #fff; background: #000 }</style>
    <script>
      const dark = matchMedia('(prefers-color-scheme: dark)');
      (dark.onchange = () => (document.documentElement.className = dark.matches ? 'dark' : 'light'))();
    </script>
    <main><h1>Test</h1>${content}</main>`;
  await page.route('**', (route) => route.fulfill({ body, contentType: 'text/html' }));
  await page.goto('http://127.0.0.1/');
}

test('the accessibility check finds each planted fault, in the mode that has it', async ({
  page,
}) => {
  await open(page, '<p>Plain</p>');
  await expectAccessible(page);
  for (const [content, report] of [
    ['<p style="color: #222">Dim</p>', /in dark mode.*color-contrast: <p/s],
    ['<p style="color: #ddd">Pale</p>', /in light mode.*color-contrast: <p/s],
    ['<p style="opacity: 0.1">Faded</p>', /color-contrast: <p/],
    ['<input>', /label: <input>/],
  ] as const) {
    await page
      .locator('main')
      .evaluate((main, html) => (main.innerHTML = html), `<h1>Test</h1>${content}`);
    await expect(expectAccessible(page)).rejects.toThrow(report);
  }
});

for (const turn of ['first', 'second']) {
  test(`the ${turn} test in a shared tab finds nothing that another left`, async ({ page }) => {
    await open(page);
    const kept = () =>
      page.evaluate(() => [document.cookie, localStorage.length, sessionStorage.length]);
    expect(await kept()).toEqual(['', 0, 0]);
    await page.evaluate(() => (document.cookie = localStorage.left = sessionStorage.left = 'a=1'));
    expect(await kept()).toEqual(['a=1', 1, 1]);
  });
}
