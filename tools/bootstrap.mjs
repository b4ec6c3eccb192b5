// Every root script starts here. It runs before anything is installed, so it has no dependencies.
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { refuseLinkToTemporaryClone } from './bootstrap/global-link.mjs';
import { installIfNeeded } from './bootstrap/install.mjs';
import { checkNodeVersion } from './bootstrap/node-version.mjs';
import { run } from './bootstrap/run.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));

const programs = {
  api: 'deploy/src/commands/api.ts',
  'api:graph': 'server/src/app/write-graph-files.ts',
  bench: 'tools/bench/bench.ts',
  build: 'deploy/src/commands/build.ts',
  'changed-remotes': 'deploy/src/commands/changed-remotes.ts',
  dev: 'deploy/src/commands/dev.ts',
  docs: 'server/src/providers/reference/write-pages.ts',
  'docs:routes': 'deploy/src/commands/route-table.ts',
  messages: 'deploy/src/commands/messages.ts',
  'new-remote': 'deploy/src/commands/new-remote.ts',
  test: 'tools/checks/test.ts',
  'test:quick': 'tools/checks/test-quick.ts',
  'test:remote': 'tools/checks/test-remote.ts',
  'test:release': 'tools/checks/test-release.ts',
  'test:peers': 'tools/checks/test-peers.ts',
  'test:long': 'tools/checks/test-long.ts',
};

async function runProgram(name, parameters) {
  const tsx = pathToFileURL(join(root, 'tools/node_modules/tsx/dist/loader.mjs')).href;
  const command = ['--import', tsx, join(root, programs[name]), ...parameters];
  const { status } = await run(process.execPath, command, { cwd: root });
  if (status !== 0) process.exit(status);
}

/** Serves in this very process, so that signals and the exit status need no relay. */
async function serve(parameters) {
  const command = join(root, 'dist/zorko.js');
  process.argv = [process.execPath, command, 'serve', ...parameters];
  await import(pathToFileURL(command).href);
}

const [script, ...parameters] = process.argv.slice(2);

// Our own installation runs `prepare` again.
if (script === 'prepare' && process.env.ZORKO_INSTALLING) process.exit(0);

try {
  checkNodeVersion(root, process.versions.node);
  refuseLinkToTemporaryClone(root, process.env);
  await installIfNeeded(root);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

if (script === 'start') {
  await runProgram('build', []);
  await serve(parameters);
} else if (script === 'bench') {
  await runProgram('build', []);
  await runProgram('bench', parameters);
} else if (script === 'api') {
  await runProgram('api:graph', parameters);
  await runProgram('api', parameters);
} else if (script === 'docs') {
  await runProgram('docs', parameters);
  await runProgram('docs:routes', []);
} else if (script === 'new-remote') {
  await runProgram('new-remote', parameters);
  await installIfNeeded(root, { updateLockfile: true });
  await runProgram('docs:routes', []);
} else if (script === 'prepare') {
  await runProgram('build', []);
} else {
  await runProgram(script, parameters);
}
