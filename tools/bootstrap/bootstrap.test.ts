import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { checkNodeVersion } from './node-version.mjs';

const repository = join(import.meta.dirname, '../..');
let root;

function write(file, text) {
  mkdirSync(dirname(join(root, file)), { recursive: true });
  writeFileSync(join(root, file), text);
}

function installerThat(script) {
  write('bin/npx', `#!/bin/sh\n${script}`);
  chmodSync(join(root, 'bin/npx'), 0o755);
}

function bootstrap(parameters, env = {}) {
  const PATH = join(root, 'bin') + delimiter + process.env.PATH;
  const command = [join(root, 'tools/bootstrap.mjs'), ...parameters];
  return spawnSync(process.execPath, command, { env: { PATH, ...env }, encoding: 'utf8' });
}

// The real bootstrap, with an installer, a build and a server that only say that they ran.
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'zorko-bootstrap-'));
  for (const path of ['package.json', 'tools/bootstrap.mjs', 'tools/bootstrap']) {
    cpSync(join(repository, path), join(root, path), { recursive: true });
  }
  write('pnpm-lock.yaml', '');
  write('pnpm-workspace.yaml', '');
  write(
    'tools/node_modules/tsx/dist/loader.mjs',
    `
    import { register } from 'node:module';
    register('data:text/javascript,' + encodeURIComponent("export const load = (url, context, next) => next(url, url.endsWith('.ts') ? { format: 'module' } : context)"));`,
  );
  write('deploy/src/commands/build.ts', `console.error('build');`);
  write('dist/zorko.js', `console.log(process.argv.slice(2).join(' ')); process.exitCode = 3;`);
  installerThat('mkdir -p node_modules/.pnpm; echo "npx $*"');
});
afterEach(() => rmSync(root, { recursive: true }));

it('installs, builds, and hands arguments and exit status through to the server', () => {
  const { status, stdout, stderr } = bootstrap(['start', '--role', 'api']);
  expect(stderr).toMatch(/npx --yes pnpm@\S+ install --frozen-lockfile\n(.+\n)?build\n$/);
  expect({ status, stdout }).toEqual({ status: 3, stdout: 'serve --role api\n' });
});

it('installs again only after the lockfile changes or node_modules is deleted', () => {
  const installs = () => bootstrap(['build']).stderr.includes('npx');
  expect([installs(), installs()]).toEqual([true, false]);
  write('pnpm-lock.yaml', 'changed');
  expect([installs(), installs()]).toEqual([true, false]);
  rmSync(join(root, 'node_modules'), { recursive: true });
  expect(installs()).toBe(true);
});

it('stops when the installation fails, and tries again the next time', () => {
  installerThat('mkdir -p node_modules/.pnpm; exit 1');
  for (const { status, stderr } of [bootstrap(['start']), bootstrap(['start'])]) {
    expect(status).toBe(1);
    expect(stderr).toMatch(/could not be installed; the cause is above\.\n$/);
  }
});

it('does nothing when its own installation runs prepare', () => {
  const result = bootstrap(['prepare'], { ZORKO_INSTALLING: '1' });
  expect(result).toMatchObject({ status: 0, stderr: '' });
});

it('refuses a global installation that links to npm’s temporary clone, but not `npm link`', () => {
  const global = { npm_config_global_prefix: join(root, 'global') };
  const fromGitUrl = { ...global, _PACOTE_NO_PREPARE_: 'git+https://example.com/zorko.git' };
  mkdirSync(join(root, 'global/lib/node_modules'), { recursive: true });
  expect(bootstrap(['prepare'], fromGitUrl).status).toBe(0);

  symlinkSync(root, join(root, 'global/lib/node_modules/zorko'));
  expect(bootstrap(['prepare'], global).status).toBe(0);
  expect(bootstrap(['prepare'], fromGitUrl)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^npm would .* with --install-links\.\n$/),
  });
});

it.each(['18.20.8', '20.9.0', '20.18.3'])(
  'refuses Node %s and names the oldest that works',
  (version) => {
    expect(() => checkNodeVersion(root, version)).toThrow(`20.19 or later, and this is ${version}`);
  },
);

it.each(['20.19.0', '20.100.0', '22.0.0'])('accepts Node %s', (version) => {
  expect(() => checkNodeVersion(root, version)).not.toThrow();
});
