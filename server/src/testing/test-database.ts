import { createHash, randomUUID } from 'node:crypto';
import { cpSync, existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, readFile, rename, rm, stat, statfs } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { features } from '../app/features';
import { migrate } from '../platform/database/migrate';
import { migrations } from '../platform/database/migrations';
import { openDatabase } from '../platform/database/open-database';
import { openQueue } from '../platform/jobs/queue';
import { createLog } from '../platform/log';

export interface TestDatabase {
  dataFolder: string;
  /** Set when the database is on PostgreSQL. */
  databaseUrl: string | undefined;
  /** The settings that point a server at this database. */
  environment: Record<string, string>;
  remove(): Promise<void>;
}

const serverFolder = fileURLToPath(new URL('../..', import.meta.url));
const templatesFolder = join(serverFolder, '.cache/databases');
const memoryFolder = '/dev/shm';
// Each queue is a table, and creating them would be half of a server's start.
const definitions = features.flatMap(({ jobs = [] }) => jobs);

let templateFolder: Promise<string> | undefined;
let templateName: Promise<string> | undefined;
/** While this is held, V8 shares its compiled code with every database thread of the process. */
let engine: Promise<unknown> | undefined;

/** A fresh database: on the PostgreSQL in ZORKO_TEST_DATABASE_URL if that is set, else embedded. */
export async function createTestDatabase(): Promise<TestDatabase> {
  const url = process.env.ZORKO_TEST_DATABASE_URL;
  if (!url) return createEmbedded();
  return createOnPostgres(url, await (templateName ??= templateOnPostgres(url)));
}

/** In memory where there is room, since the database waits for the disk at every commit. */
async function scratchFolder(): Promise<string> {
  const room = await statfs(memoryFolder).catch(() => undefined);
  return room && room.bavail * room.bsize > 4e9 ? memoryFolder : tmpdir();
}

export async function createEmbedded(): Promise<TestDatabase> {
  const wasm = join(serverFolder, 'node_modules/@electric-sql/pglite/dist/pglite.wasm');
  await (engine ??= readFile(wasm).then((bytes) => WebAssembly.compile(bytes)));
  const dataFolder = await mkdtemp(join(await scratchFolder(), 'zorko-test-'));
  const source = join(await (templateFolder ??= embeddedTemplate()), 'database');
  cpSync(source, join(dataFolder, 'database'), { recursive: true });
  return {
    dataFolder,
    databaseUrl: undefined,
    environment: { ZORKO_DATA_DIR: dataFolder },
    remove: () => rm(dataFolder, { recursive: true, force: true }),
  };
}

/** With no tables, unless a template is named. */
export async function createOnPostgres(
  serverUrl: string,
  template = 'template1',
): Promise<TestDatabase> {
  const name = `zorko_test_${randomUUID().replaceAll('-', '')}`;
  const dataFolder = await mkdtemp(join(tmpdir(), 'zorko-test-'));
  const url = new URL(serverUrl);
  url.pathname = name;
  await administer(serverUrl, `create database ${name} template ${template}`);
  return {
    dataFolder,
    databaseUrl: url.href,
    environment: {
      ZORKO_DATA_DIR: dataFolder,
      DATABASE_URL: url.href,
      ZORKO_SECRET_KEY: randomUUID(),
    },
    async remove() {
      await administer(serverUrl, `drop database ${name} with (force)`);
      await rm(dataFolder, { recursive: true, force: true });
    },
  };
}

async function administer(url: string, statement: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

async function hashOfTables(): Promise<string> {
  const queues = definitions.map(({ name }) => name);
  const hash = createHash('sha256').update(JSON.stringify([migrations, queues]));
  for (const name of ['@electric-sql/pglite', 'pg-boss']) {
    hash.update(await readFile(join(serverFolder, 'node_modules', name, 'package.json')));
  }
  return hash.digest('hex').slice(0, 16);
}

async function templateOnPostgres(serverUrl: string): Promise<string> {
  const name = `zorko_template_${await hashOfTables()}`;
  const client = new pg.Client(serverUrl);
  await client.connect();
  try {
    // Test processes take turns. The lock ends with the connection.
    await client.query('select pg_advisory_lock(hashtext($1))', [name]);
    const { rowCount } = await client.query('select from pg_database where datname = $1', [name]);
    if (rowCount === 0) {
      const draft = await createOnPostgres(serverUrl);
      await fill(draft);
      const draftName = new URL(draft.environment.DATABASE_URL).pathname.slice(1);
      await client.query(`alter database ${draftName} rename to ${name}`);
      await rm(draft.dataFolder, { recursive: true });
    }
    return name;
  } finally {
    await client.end();
  }
}

/** Creating an embedded database takes seconds, so one is kept for each set of migrations. */
async function embeddedTemplate(): Promise<string> {
  const folder = join(templatesFolder, await hashOfTables());
  if (existsSync(folder)) return folder;

  await mkdir(dirname(folder), { recursive: true });
  await removeOld(templatesFolder);
  // A set-up that failed leaves its database behind, and there it holds memory.
  if ((await scratchFolder()) === memoryFolder) await removeOld(memoryFolder, 'zorko-test-');
  const draft = await mkdtemp(`${folder}-`);
  try {
    await fill({ dataFolder: draft, databaseUrl: undefined });
    // Another test process may have been first, and its copy is as good.
    await rename(draft, folder).catch((error) => existsSync(folder) || Promise.reject(error));
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  return folder;
}

async function fill(place: Pick<TestDatabase, 'dataFolder' | 'databaseUrl'>): Promise<void> {
  const log = createLog('error');
  const database = await openDatabase(place, log);
  try {
    await migrate(database.session, migrations);
    await (await openQueue({ database, definitions, log, keepsSchedule: false })).stop();
  } finally {
    await database.close();
  }
}

async function removeOld(parent: string, prefix = ''): Promise<void> {
  for (const name of (await readdir(parent)).filter((one) => one.startsWith(prefix))) {
    const folder = join(parent, name);
    const made = await stat(folder).catch(() => undefined);
    if (made && made.mtimeMs < Date.now() - 3_600_000) {
      await rm(folder, { recursive: true, force: true });
    }
  }
}
