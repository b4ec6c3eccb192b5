import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from './run.mjs';

function packageFolders(root) {
  return readdirSync(root)
    .sort()
    .filter((name) => existsSync(join(root, name, 'package.json')));
}

/** Changes with anything that an installation depends on, a deleted node_modules included. */
function fingerprint(root) {
  const hash = createHash('sha256').update(`${process.platform} ${process.arch}`);
  for (const file of ['pnpm-lock.yaml', 'pnpm-workspace.yaml']) {
    hash.update(readFileSync(join(root, file)));
  }
  for (const folder of ['.', ...packageFolders(root)]) {
    hash.update(readFileSync(join(root, folder, 'package.json')));
    hash.update(String(existsSync(join(root, folder, 'node_modules'))));
  }
  return hash.digest('hex');
}

export async function installIfNeeded(root, { updateLockfile = false } = {}) {
  // Inside pnpm's own folder, so that it goes when `npm install` clears that folder away.
  const stamp = join(root, 'node_modules/.pnpm/zorko-installed');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint(root)) return;

  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  console.error(`Installing dependencies with ${packageManager}`);
  const lockfile = updateLockfile ? '--no-frozen-lockfile' : '--frozen-lockfile';
  const { status } = await run('npx', ['--yes', packageManager, 'install', lockfile], {
    cwd: root,
    // Standard output stays clean for `npm pack --json` and the like.
    stdio: ['ignore', 2, 2],
    shell: process.platform === 'win32',
    env: {
      ...process.env,
      ZORKO_INSTALLING: '1',
      // The build needs development dependencies, and nobody is there to answer a question.
      NODE_ENV: 'development',
      CI: 'true',
      // npm hands its flags down to scripts, and these would keep npx from installing pnpm.
      npm_config_global: 'false',
      npm_config_dry_run: 'false',
    },
  });
  if (status !== 0) throw new Error('The dependencies could not be installed; the cause is above.');
  writeFileSync(stamp, fingerprint(root));
  // pnpm marks them with a cross, which looks like a failure.
  if (Number.parseInt(process.versions.node, 10) < 22) {
    console.error(
      'Installed. The packages that want a newer Node.js serve only as types and in tests.',
    );
  }
}
