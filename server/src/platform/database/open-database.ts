import { sql } from 'kysely';
import pg from 'pg';
import type { Log } from '../log';
import type { Settings } from '../settings';
import { codeOf, messageOf } from '../system-error';
import { UserError } from '../user-error';
import type { DatabaseAccess } from './database';
import { startEmbedded, type Embedded } from './embedded';
import { createQueryBuilder } from './query-builder';
import { createSession, type Session } from './session';

export interface OpenDatabase {
  access: DatabaseAccess;
  session: Session;
  /** Undefined on PostgreSQL. */
  embedded: Embedded | undefined;
  close(): Promise<void>;
}

const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);
// A day has no time zone, so it stays text such as 2026-06-01.
types.setTypeParser(pg.types.builtins.DATE, String);

function createPool(url: string | undefined, embedded: Embedded | undefined): pg.Pool {
  if (!embedded) {
    return new pg.Pool({
      connectionString: url,
      types,
      max: 10,
      // By this one a restore or a key rotation sees that an idle process is running.
      min: 1,
      keepAlive: true,
      connectionTimeoutMillis: 10_000,
      application_name: 'zorko',
    });
  }
  // Each value is explicit, so that PG* variables meant for another program change nothing.
  const login = { user: 'postgres', database: 'postgres', password: 'unused', ssl: false };
  return new pg.Pool({ ...login, stream: embedded.connect, types, max: 1, idleTimeoutMillis: 0 });
}

export async function openDatabase(
  { databaseUrl, dataFolder }: Pick<Settings, 'databaseUrl' | 'dataFolder'>,
  log: Log,
): Promise<OpenDatabase> {
  const embedded = databaseUrl ? undefined : await startEmbedded(dataFolder);
  const pool = createPool(databaseUrl, embedded);
  pool.on('error', (error) => log.warn({ error }, 'An idle database connection was lost'));
  const session = createSession(pool, log);
  const db = createQueryBuilder(session);

  async function close(): Promise<void> {
    await session.end();
    await embedded?.stop();
  }

  async function tidy(tables: string[]): Promise<void> {
    const list = sql.join(tables.map((table) => sql.table(table)));
    // PostgreSQL vacuums and checkpoints by itself; the embedded database has no such processes.
    if (!embedded) return void (await sql`analyze ${list}`.execute(db));
    await sql`vacuum (analyze) ${list}`.execute(db);
    await sql`checkpoint`.execute(db);
  }

  async function reclaim(tables: string[]): Promise<void> {
    if (!embedded) return;
    const list = sql.join(tables.map((table) => sql.table(table)));
    // Left to choose, it skips the indexes when few pages changed, and then frees nothing.
    await sql`vacuum (index_cleanup on, truncate off) ${list}`.execute(db);
  }

  try {
    await session.query('select 1');
  } catch (cause) {
    await close();
    throw embedded ? cause : unreachable(cause);
  }

  const access: DatabaseAccess = {
    db,
    transaction: session.transaction,
    isInTransaction: session.isInTransaction,
    afterCommit: session.afterCommit,
    afterLargeLoad: (tables = []) => session.afterCommit(() => tidy(tables)),
    afterRewrite: (tables) => session.afterCommit(() => reclaim(tables)),
  };
  return { access, session, embedded, close };
}

function unreachable(cause: unknown): UserError {
  if (codeOf(cause) === 'ERR_INVALID_URL') {
    // Without the cause, which may hold the URL and its password.
    return new UserError({
      en: 'DATABASE_URL is not valid. Check its host and port, and write / ? # in a password as %2F %3F %23',
      ru: 'Неверное значение DATABASE_URL. Проверьте хост и порт, а знаки / ? # в пароле запишите как %2F %3F %23',
    });
  }
  return new UserError(
    {
      en: `Cannot connect to the PostgreSQL in DATABASE_URL: ${messageOf(cause)}`,
      ru: `Не удаётся подключиться к PostgreSQL по DATABASE_URL: ${messageOf(cause)}`,
    },
    { cause },
  );
}
