import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { getInsightResult } from '@zorko/shared/contract/insights';
import { login } from '@zorko/shared/contract/session';
import { authenticatorCode } from '@zorko/tools/peers/authenticator';
import { sql } from 'kysely';
import * as v from 'valibot';
import { openSecrets } from '../channels/stored-channel';
import { runZorko } from '../commands/testing/run-zorko';
import { createTestClient } from '../testing/test-client';
import { createTestDatabase } from '../testing/test-database';
import { startTestServer } from '../testing/test-server';

// Each sample is a backup as a release wrote it, beside its key and what that release answered.
// Neither file may change: when this fails, the release that cannot open them is at fault.

const folder = new URL('samples/', import.meta.url);
const names = readdirSync(folder).filter((name) => name.endsWith('.backup'));

function countRows(file) {
  const counts = {};
  let table;
  for (const line of gunzipSync(readFileSync(file)).toString().trim().split('\n')) {
    const entry = JSON.parse(line);
    if (entry.kind === 'table') table = entry.name;
    if (Array.isArray(entry)) counts[table] = (counts[table] ?? 0) + 1;
  }
  return counts;
}

describe.each(names)('the sample %s', (name) => {
  const file = fileURLToPath(new URL(name, folder));
  const sample = JSON.parse(readFileSync(file.replace(/backup$/, 'json'), 'utf8'));
  let database, server;

  beforeAll(async () => {
    database = await createTestDatabase();
    database.environment.ZORKO_SECRET_KEY = sample.secretKey;
    const restored = await runZorko(['restore', file, '--replace'], { env: database.environment });
    expect(restored).toMatchObject({ status: 0, stderr: '' });
    expect(restored.stdout).not.toContain('left out');
    server = await startTestServer({ database });
  });
  afterAll(async () => {
    await server?.stop();
    await database.remove();
  });

  it('keeps every resource, finding, point of history and entry of the audit log', async () => {
    const saved = countRows(file);
    for (const table of [
      'resources',
      'findings',
      'finding_events',
      'metric_days',
      'audit_entries',
    ]) {
      const count = sql`select count(*)::int as count from ${sql.table(table)}`;
      const { rows } = await count.execute(server.services.db);
      expect({ [table]: rows[0].count }).toEqual({ [table]: saved[table] });
    }
  });

  it('answers its API token as the release that made it did', async () => {
    const client = createTestClient(() => server.url, { key: sample.apiToken });
    for (const { name, body, answer } of sample.calls) {
      const given = await client.call({ name, answer: v.unknown() }, body);
      expect({ [name]: given }).toMatchObject({ [name]: answer });
    }
    expect(await client.graph(sample.graph.query)).toEqual(sample.graph.answer);
  });

  it('still runs its saved queries, and the queries of its custom controls', async () => {
    const client = createTestClient(() => server.url, { key: sample.apiToken });
    for (const table of ['savedQueries', 'customControls']) {
      const rows = await server.services.db.selectFrom(table).select('query').execute();
      expect(rows).not.toEqual([]);
      for (const { query } of rows) {
        expect((await client.call(getInsightResult, { query })).total).toBeGreaterThan(0);
      }
    }
  });

  it('takes the password, with the authenticator’s code or a recovery code', async () => {
    const { owner, authenticatorSecret, recoveryCode } = sample;
    // The code that turned MFA on is spent, and a machine's clock may be behind the sample's.
    server.clock.advance(10 * 365 * 86_400_000);
    const code = authenticatorCode(authenticatorSecret, server.clock.now());
    expect(await server.guest.fail(login, owner)).toMatchObject({ status: 406 });
    expect(await server.guest.call(login, { ...owner, code })).toHaveProperty('key');
    expect(await server.guest.call(login, { ...owner, recoveryCode })).toHaveProperty('key');
  });

  it('opens the secrets of its channel', async () => {
    const channel = await server.services.db.selectFrom('channels').selectAll().executeTakeFirst();
    expect(openSecrets(server.services, channel)).toMatchObject(sample.channelSecrets);
  });
});
