import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdir, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { getProfile } from '@zorko/shared/contract/profile';
import { login } from '@zorko/shared/contract/session';
import { freePort } from '@zorko/tools/peers/process';
import { shortLived } from '@zorko/tools/peers/short-lived';
import { createTestClient } from '../testing/test-client';
import { createEmbedded } from '../testing/test-database';
import { zorkoCommand } from '../testing/zorko-command';

const owner = { email: 'owner@example.com', password: 'Correct-horse-1' };
let database, started;

beforeEach(async () => {
  database = await createEmbedded();
  started = [];
});
afterEach(async () => {
  for (const { child } of started) child.kill('SIGKILL');
  await Promise.all(started.map(({ ended }) => ended));
  await database.remove();
});

function serve(environment = {}, ...parameters) {
  const env = {
    ...database.environment,
    ZORKO_PORT: '0',
    ZORKO_OFFLINE: '1',
    ZORKO_OWNER_EMAIL: owner.email,
    ZORKO_OWNER_PASSWORD: owner.password,
    ...environment,
  };
  const command = [...shortLived, ...zorkoCommand, 'serve', ...parameters];
  const child = spawn(process.execPath, command, { env });
  let errors = '';
  child.stderr.on('data', (chunk) => (errors += chunk));
  const ended = once(child, 'close').then(([status]) => ({ status, errors }));
  async function connect() {
    const [line] = await Promise.race([once(child.stdout, 'data'), ended.then(() => [errors])]);
    expect(String(line)).toMatch(/^Zorko is running at http:\/\/127\.0\.0\.1:\d+\n$/);
    return createTestClient(() => /http\S+/.exec(line)[0]);
  }
  started.push({ child, ended });
  return { child, ended, connect };
}

async function expectRefusal({ ended }, words) {
  const { status, errors } = await ended;
  expect(errors.trim().split('\n')).toEqual([expect.stringContaining(words)]);
  expect(errors).not.toContain('hunter2');
  expect(status).toBe(2);
}

it.each(['SIGINT', 'SIGTERM'])('stops cleanly on %s', async (signal) => {
  const server = serve();
  await (await server.connect()).call(login, owner);
  server.child.kill(signal);
  expect(await server.ended).toEqual({ status: 0, errors: expect.not.stringContaining('"error"') });
  expect(await readdir(join(database.dataFolder, 'lock'))).toEqual([]);
});

it('locks its folder, and after kill -9 starts again with every commit', async () => {
  const first = serve();
  const client = await first.connect();
  await expectRefusal(serve(), `another Zorko (process ${first.child.pid})`);
  const tickets = await Promise.all([1, 2, 3].map(() => client.call(login, owner)));
  first.child.kill('SIGKILL');
  await first.ended;

  const second = await serve().connect();
  for (const { key } of tickets) {
    expect(await second.with({ key }).call(getProfile)).toMatchObject({ email: owner.email });
  }
}, 180_000);

it('names a busy port', async () => {
  const other = createServer().listen(0, '127.0.0.1');
  await once(other, 'listening');
  const { port } = other.address();
  const refusal = expectRefusal(serve({ ZORKO_PORT: `${port}` }), `Port ${port} on 127.0.0.1 is`);
  await refusal.finally(() => other.close());
});

it('names a data folder that cannot be written', async () => {
  const file = join(database.dataFolder, 'file');
  await writeFile(file, '');
  await expectRefusal(serve({ ZORKO_DATA_DIR: file }), `Cannot write to the data folder ${file}`);
});

it('names an unreachable database, but not its password', async () => {
  const DATABASE_URL = `postgres://zorko:hunter2@127.0.0.1:${await freePort()}/zorko`;
  const server = serve({ DATABASE_URL, ZORKO_SECRET_KEY: 'a'.repeat(32) });
  await expectRefusal(server, 'DATABASE_URL: connect ECONNREFUSED');
});

it('needs PostgreSQL to run as a worker', async () => {
  await expectRefusal(serve({}, '--role', 'worker'), '--role worker needs DATABASE_URL');
});
