import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, startProcess } from '@zorko/tools/peers/process';
import { shortLived } from '@zorko/tools/peers/short-lived';
import { copyTemplate } from './data-template';

export const command = join(import.meta.dirname, '../../dist/zorko.js');

/** The release under test: the one that `npm run test:release` names, else the built-in one. */
export const consoleFolder = process.env.ZORKO_E2E_CONSOLE_DIR ?? join(command, '../release');

/** A server starts on a copy of what `prepare` left, which runs once for all that name it. */
export interface Template {
  name: string;
  env: Record<string, string>;
  prepare(zorko: RunningZorko): Promise<void>;
}

export interface ZorkoOptions {
  env?: Record<string, string>;
  /** Kept after `stop()`. Without it the server gets a temporary folder. */
  dataDir?: string;
  template?: Template;
}

export interface RunningZorko {
  /** Such as `http://127.0.0.1:41234`. It stays the same across restarts. */
  url: string;
  dataDir: string;
  /** What the server has printed since it last started. */
  output(): string;
  /** Stops the server, gracefully unless told otherwise, and starts it on the same data. */
  restart(signal?: NodeJS.Signals): Promise<void>;
  stop(): Promise<void>;
}

function fillFolder(target: string, { name, env, prepare }: Template): Promise<void> {
  return copyTemplate(name, target, async (dataDir) => {
    const zorko = await startZorko({ env, dataDir });
    await prepare(zorko).finally(zorko.stop);
  });
}

/** Runs the production build on a free port, untouched by the developer's own settings. */
export async function startZorko(options: ZorkoOptions = {}): Promise<RunningZorko> {
  const dataDir = options.dataDir ?? mkdtempSync(join(tmpdir(), 'zorko-e2e-'));
  if (options.template) await fillFolder(dataDir, options.template);
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(ZORKO_|AWS_|DATABASE_URL$)/.test(name),
  );
  const start = () =>
    startProcess(process.execPath, [...shortLived, command, 'serve'], {
      env: {
        ...Object.fromEntries(inherited),
        AWS_EC2_METADATA_DISABLED: 'true',
        ZORKO_OFFLINE: '1',
        ZORKO_PORT: String(port),
        ZORKO_DATA_DIR: dataDir,
        ZORKO_CONSOLE_DIR: consoleFolder,
        ...options.env,
      },
      isReady: async () => (await fetch(`${url}/readyz`)).ok,
    });

  let server = await start();
  return {
    url,
    dataDir,
    output: () => server.output(),
    async restart(signal = 'SIGTERM') {
      await server.stop(signal);
      server = await start();
    },
    async stop() {
      await server.stop(options.dataDir ? 'SIGTERM' : 'SIGKILL');
      if (!options.dataDir) rmSync(dataDir, { recursive: true, force: true });
    },
  };
}
