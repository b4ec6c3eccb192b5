import { execFile } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect } from '@playwright/test';
import { shortLived } from '@zorko/tools/peers/short-lived';
import { command, consoleFolder } from './zorko-server';

/** An empty release store, and `zorko release` as a pipeline would run it there. */
export function createReleaseStore() {
  const root = mkdtempSync(join(tmpdir(), 'zorko-releases-'));
  const folder = join(root, 'store');

  function run(...words: string[]) {
    return new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) => {
      const options = { env: { ZORKO_RELEASE_STORE: folder } };
      execFile(
        process.execPath,
        [...shortLived, command, 'release', ...words],
        options,
        (error, stdout, stderr) => resolve({ status: error ? error.code : 0, stdout, stderr }),
      );
    });
  }

  async function release(...words: string[]) {
    const { status, stdout, stderr } = await run(...words);
    expect(status, stderr).toBe(0);
    return stdout.trim();
  }

  /** Publishes a new version of a built remote, and gives it as `name@version`. */
  function publishChanged(name: string, { edit = (text: string) => text, describe = {} }) {
    const built = JSON.parse(readFileSync(join(consoleFolder, 'release.json'), 'utf8'));
    const descriptor = built.remotes[name];
    const build = mkdtempSync(join(root, 'build-'));
    for (const file of Object.keys(descriptor.files)) {
      const original = readFileSync(join(consoleFolder, 'remotes', name, descriptor.version, file));
      const content = file.endsWith('.js') ? edit(original.toString()) : original;
      mkdirSync(dirname(join(build, file)), { recursive: true });
      writeFileSync(join(build, file), content);
      descriptor.files[file] = `sha256-${createHash('sha256').update(content).digest('base64')}`;
    }
    const version = `1.0.0-${randomBytes(6).toString('hex')}`;
    const changed = { ...descriptor, version, ...describe };
    writeFileSync(join(build, 'descriptor.json'), JSON.stringify(changed));
    return release('publish', build);
  }

  return {
    folder,
    run,
    release,
    publishChanged,
    status: async (environment: string) =>
      JSON.parse(await release('status', '--env', environment, '--format', 'json')),
    entryOf: (label: string) => join(folder, 'remotes', ...label.split('@'), 'remote-entry.js'),
    remove: () => rmSync(root, { recursive: true, force: true }),
  };
}
