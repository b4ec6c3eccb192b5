import { createHash } from 'node:crypto';
import * as files from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const root = join(import.meta.dirname, '../..');
const templates = join(root, 'e2e/.cache/data');

/** A server scans again an hour after its last scan, which must not happen under a test. */
const lifetimeMs = 30 * 60_000;

/** It changes with the server's build and with time, but not within a run. */
function currentKey(): string {
  const dist = join(root, 'dist');
  const startOfRun = Number(process.env.ZORKO_E2E_STARTED_AT);
  const hash = createHash('sha256').update(String(Math.floor(startOfRun / lifetimeMs)));
  for (const name of files.readdirSync(dist).filter((file) => file.endsWith('.js'))) {
    hash.update(files.readFileSync(join(dist, name)));
  }
  return hash.digest('hex').slice(0, 16);
}

function removeOldTemplates() {
  for (const name of files.readdirSync(templates)) {
    const path = join(templates, name);
    const made = files.statSync(path, { throwIfNoEntry: false });
    if (made && made.mtimeMs < Date.now() - 3 * lifetimeMs) {
      files.rmSync(path, { recursive: true, force: true });
    }
  }
}

/** True if the file names a process that still runs. Otherwise it names this one from now on. */
function isClaimedByAnother(claim: string): boolean {
  try {
    files.writeFileSync(claim, String(process.pid), { flag: 'wx' });
    return false;
  } catch (error) {
    if (Object(error).code !== 'EEXIST') throw error;
  }
  try {
    return process.kill(Number(files.readFileSync(claim, 'utf8') || process.pid), 0);
  } catch {
    files.rmSync(claim, { force: true });
    return isClaimedByAnother(claim);
  }
}

/** Creating a database and scanning take seconds, so one worker does it and the rest copy. */
export async function copyTemplate(
  name: string,
  target: string,
  fill: (folder: string) => Promise<void>,
) {
  const template = join(templates, `${name}-${currentKey()}`);
  const claim = `${template}.pid`;
  files.mkdirSync(templates, { recursive: true });
  while (!files.existsSync(template) && isClaimedByAnother(claim)) await sleep(200);
  if (!files.existsSync(template)) {
    removeOldTemplates();
    const draft = files.mkdtempSync(`${template}-`);
    try {
      await fill(draft);
      files.renameSync(draft, template);
    } finally {
      for (const path of [draft, claim]) files.rmSync(path, { recursive: true, force: true });
    }
  }
  files.cpSync(template, target, { recursive: true });
}
