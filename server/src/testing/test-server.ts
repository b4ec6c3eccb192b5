import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Role } from '@zorko/shared/contract/abilities';
import { sql } from 'kysely';
import { startApp, type App, type ProcessRole } from '../app/app';
import { features } from '../app/features';
import { insertOrganisation, insertUser } from '../identity/accounts';
import { hashPassword } from '../identity/passwords';
import { issueTicket } from '../identity/tickets';
import type { Clock } from '../platform/clock';
import type { Feature } from '../platform/feature';
import { createLog } from '../platform/log';
import type { Services } from '../platform/services';
import { readSettings, type Environment } from '../platform/settings';
import { createTestClient, type TestClient } from './test-client';
import { createTestDatabase, type TestDatabase } from './test-database';

export const testPassword = 'Correct-horse-1';
let testPasswordHash: Promise<string> | undefined;

export interface TestUser extends TestClient {
  id: string;
  email: string;
  organisationId: string;
  /** Lasts ten years, so that moving the clock signs nobody out. */
  key: string;
}

export interface TestServerOptions {
  environment?: Environment;
  /** Added to the product's own. */
  features?: Feature[];
  /** Cron jobs are queued only when this is set, so that the time of day changes no test. */
  keepsSchedule?: boolean;
  role?: ProcessRole;
  /** Runs on this database, and leaves it in place. */
  database?: TestDatabase;
}

export interface TestServer {
  readonly url: string;
  readonly services: Services;
  database: TestDatabase;
  /** Real time, plus whatever has been added. */
  clock: Clock & { advance(milliseconds: number): void };
  /** Every line that the server has logged. */
  logLines: string[];
  /** A caller with no ticket. */
  guest: TestClient;
  /** A new signed-in user, of the server's first organisation unless another is given. */
  addUser(role: Role, organisationId?: string): Promise<TestUser>;
  /** The owner of a new organisation. */
  addOrganisation(): Promise<TestUser>;
  /** Resolves when no job is running or due. Pauses before retries are skipped. */
  waitForJobs(): Promise<void>;
  /** Stops and starts on the same data, with these settings changed. */
  restart(environment?: Environment): Promise<void>;
  stop(): Promise<void>;
}

/** The whole server on a free port, with a fresh database and no user. It may call loopback. */
export async function startTestServer(options: TestServerOptions = {}): Promise<TestServer> {
  if (options.features?.some(({ graph }) => graph) && !import.meta.url.includes('builder.')) {
    throw new Error('A test that adds GraphQL types must import builder.replacement');
  }
  const database = options.database ?? (await createTestDatabase());
  const removeDatabase = async (): Promise<void> => {
    if (!options.database) await database.remove();
  };
  const logLines: string[] = [];
  let offset = 0;
  const clock = {
    now: () => new Date(Date.now() + offset),
    advance: (milliseconds: number) => void (offset += milliseconds),
  };

  const start = async (changes?: Environment): Promise<App> =>
    startApp({
      settings: readSettings({
        ZORKO_PORT: '0',
        ZORKO_OFFLINE: '1',
        ZORKO_ALLOWED_NETWORKS: '127.0.0.0/8',
        ...database.environment,
        ...options.environment,
        ...changes,
      }),
      role: options.role ?? 'all',
      features: [...features, ...(options.features ?? [])],
      keepsSchedule: options.keepsSchedule ?? false,
      clock,
      log: createLog('debug', {
        write(line) {
          logLines.push(line);
          if (process.env.ZORKO_TEST_LOG) process.stderr.write(line);
        },
      }),
    });
  let app = await start().catch((error) => removeDatabase().then(() => Promise.reject(error)));

  let firstOrganisation: Promise<string> | undefined;
  async function addUser(role: Role, chosenOrganisation?: string): Promise<TestUser> {
    const { services } = app;
    const organisationId =
      chosenOrganisation ?? (await (firstOrganisation ??= insertOrganisation(services, 'Example')));
    const email = `${role}-${randomUUID()}@example.com`;
    const passwordHash = await (testPasswordHash ??= hashPassword(testPassword));
    const user = { organisationId, email, role, passwordHash, firstName: 'Test', lastName: role };
    const id = await insertUser(services, user);
    const { key } = await issueTicket(services, id, 10 * 365 * 86_400);
    return { ...createTestClient(() => app.url, { key }), id, email, organisationId, key };
  }

  return {
    get url() {
      return app.url;
    },
    get services() {
      return app.services;
    },
    database,
    clock,
    logLines,
    guest: createTestClient(() => app.url),
    addUser,
    addOrganisation: async () => addUser('owner', await insertOrganisation(app.services, 'Other')),
    waitForJobs: () => waitForJobs(app.services),
    async restart(environment) {
      await app.stop();
      app = await start(environment);
    },
    async stop() {
      await app.stop();
      await removeDatabase();
    },
  };
}

async function waitForJobs({ db }: Services): Promise<void> {
  const started = performance.now();
  for (;;) {
    const { rows } = await sql<{ isPaused: boolean }>`
      select state = 'retry' and start_after > now() as is_paused from pgboss.job
      where state in ('retry', 'active') or (state = 'created' and start_after <= now())
    `.execute(db);
    if (rows.length === 0) return;
    if (rows.some(({ isPaused }) => isPaused)) {
      await sql`
        update pgboss.job set start_after = now() where state = 'retry' and start_after > now()
      `.execute(db);
    }
    // The question takes the database from the job, so a long job is asked about less often.
    await sleep(Math.min(30 + (performance.now() - started) / 10, 300));
  }
}
