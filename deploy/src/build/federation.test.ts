import { readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { chromiumOptions } from '@zorko/tools/peers/chromium';
import Fastify from 'fastify';
import { gateway } from '../gateway/gateway';
import { createSmallConsole } from '../testing/small-console';
import { listFiles } from './list-files';

const workspace = createSmallConsole();
const folder = join(workspace.root, 'dist/release');
const readRelease = () => JSON.parse(readFileSync(join(folder, 'release.json'), 'utf8'));
const slow = 240_000;

beforeAll(() => workspace.run('build', 'shell', 'demo'), slow);
afterAll(() => workspace.remove());

describe('in a browser', () => {
  const app = Fastify();
  let browser, page, url, complaints;

  const showRemote = (changes = {}) => page.evaluate((value) => window.showRemote(value), changes);
  const scriptWith = (text) =>
    listFiles(folder).find(
      (file) => file.endsWith('.js') && readFileSync(join(folder, file), 'utf8').includes(text),
    );
  const scripts = [
    ['the remote’s entry', 'zorko:mfe-demo'],
    ['a chunk of the remote', 'REMOTE CHUNK'],
    ['a chunk of the shell', 'SHELL CHUNK'],
    ['a lazy singleton', 'LAZY SINGLETON'],
  ];

  beforeAll(async () => {
    app.register(gateway, { builtInRelease: folder, environment: 'test', secure: false });
    url = await app.listen({ host: '127.0.0.1', port: 0 });
    browser = await chromium.launch(chromiumOptions());
  }, slow);
  afterAll(async () => {
    await browser?.close();
    await app.close();
  });
  beforeEach(async () => {
    page = await browser.newPage();
    complaints = [];
    page.on('console', (message) => complaints.push(message.text()));
    await page.exposeFunction('complain', (text) => complaints.push(text));
    await page.addInitScript(() =>
      addEventListener('securitypolicyviolation', (event) => window.complain(event.blockedURI)),
    );
    await page.goto(`${url}/demo`);
  });
  afterEach(() => page.close());

  it('runs a remote on the shell’s React, Lingui and state, within the CSP', async () => {
    expect(await showRemote()).toEqual({ visits: 1, version: '1.2.3' });
    const text = page.getByText('5 находок');
    expect(await text.evaluate((element) => getComputedStyle(element).fontStyle)).toBe('italic');
    expect(complaints).toEqual([]);
  });

  it('loads no lazy singleton before a remote asks for it', async () => {
    const loaded = await page.evaluate(() => performance.getEntries().map(({ name }) => name));
    expect(loaded).toContain(`${url}/${scriptWith('showRemote')}`);
    expect(loaded).not.toContain(`${url}/${scriptWith('LAZY SINGLETON')}`);
  });

  it.each(scripts)('succeeds at the next attempt after %s was down', async (_name, text) => {
    await page.route(`**/${scriptWith(text)}`, (route) => route.abort());
    await expect(showRemote()).rejects.toThrow();
    await expect(showRemote()).rejects.toThrow();
    await page.unrouteAll();

    expect(await showRemote()).toMatchObject({ visits: 1 });
    await page.getByText('5 находок').waitFor();
  });

  it.each(scripts)('does not run %s that was altered', async (_name, text) => {
    const body = `window.altered = true; ${readFileSync(join(folder, scriptWith(text)))}`;
    await page.route(`**/${scriptWith(text)}`, (route) =>
      route.fulfill({ body, contentType: 'text/javascript' }),
    );
    await expect(showRemote()).rejects.toThrow();
    expect(await page.evaluate(() => window.altered)).toBeUndefined();
  });

  it('does not run a file that the descriptor leaves out', async () => {
    await expect(showRemote({ files: {} })).rejects.toThrow();
    expect(complaints.join()).toContain('integrity');
  });

  it('refuses a remote that needs another version of shared', async () => {
    await expect(showRemote({ sharedRange: '^2.0.0' })).rejects.toThrow(
      'mfe-demo needs shared ^2.0.0, and the shell has 1.2.3.',
    );
  });
});

describe('the build', () => {
  it('describes a remote, with its icon drawn', () => {
    const remote = readRelease().remotes['mfe-demo'];
    expect(remote).toMatchObject({ sharedRange: '^1.2.3', routes: [{ path: '/demo' }], slots: [] });
    expect(remote.version).toMatch(/^1\.2\.3-[0-9a-f]{12}$/);
    expect(remote.menu[0].icon).toContainEqual(['circle', expect.objectContaining({ r: '1' })]);
  });

  it('precompresses every script and names no folder of the machine in it', () => {
    const scripts = listFiles(folder).filter((file) => file.endsWith('.js'));
    expect(scripts.length).toBeGreaterThan(4);
    for (const path of scripts.map((file) => join(folder, file))) {
      const code = readFileSync(path, 'utf8');
      expect(brotliDecompressSync(readFileSync(`${path}.br`)).toString()).toBe(code);
      expect(gunzipSync(readFileSync(`${path}.gz`)).toString()).toBe(code);
      expect(code.includes(workspace.root)).toBe(false);
    }
  });

  it('skips packages whose content is unchanged, whatever their tests and times', async () => {
    workspace.write({ 'mfe-demo/src/remote.test.tsx': '' });
    utimesSync(join(workspace.root, 'mfe-demo/src/remote.tsx'), 0, 0);
    expect(await workspace.run('build', 'shell', 'demo')).toBe('');
  });

  it(
    'gives a changed remote a new version and leaves the shell alone',
    async () => {
      const before = readRelease();
      workspace.write({
        'mfe-demo/remote.config.ts': `export default { name: 'mfe-demo', routes: [] };`,
      });
      expect(await workspace.run('build', 'shell', 'demo')).toMatch(
        /^Building mfe-demo\nBuilt mfe-demo in \S+ s\n$/,
      );

      const after = readRelease();
      expect(after.id).not.toBe(before.id);
      expect(after.remotes['mfe-demo'].version).not.toBe(before.remotes['mfe-demo'].version);
      expect(after.shell).toEqual(before.shell);
    },
    slow,
  );

  it(
    'warns of what the gate would refuse',
    async () => {
      workspace.write({
        'mfe-demo/remote.config.ts': `export default { name: 'mfe-demo', routes: [{ path: '/docs' }] };`,
      });
      expect(await workspace.run('build', 'demo')).toContain(
        'The gate would refuse this. The route /docs',
      );
    },
    slow,
  );

  it.each([
    [
      'an unknown icon',
      {
        'mfe-demo/remote.config.ts': `export default { name: 'mfe-demo', routes: [], menu: [{ id: 'a', title: { en: 'A', ru: 'А' }, order: 1, icon: 'no-such' }] };`,
      },
      '"no-such" is not the current name of a Lucide icon',
    ],
    [
      'a second copy of shared state',
      { 'mfe-demo/src/remote.tsx': `export * from '../../shared/src/state';` },
      'shared/src/state.ts must not be bundled into mfe-demo',
    ],
  ])(
    'refuses %s and keeps the last release',
    async (_name, files, message) => {
      const before = readRelease();
      workspace.write(files);
      await expect(workspace.run('build', 'demo')).rejects.toThrow(message);
      expect(readRelease()).toEqual(before);
    },
    slow,
  );

  it('lists the packages when asked for one that does not exist', async () => {
    await expect(workspace.run('build', 'nothing')).rejects.toThrow(
      'There is no package "nothing". Choose from server, shell, mfe-demo, docs.',
    );
  });
});
