import { inspect } from 'node:util';
import { sql } from 'kysely';
import fc from '../../testing/fast-check';
import { createTestDatabase } from '../../testing/test-database';
import { createLog } from '../log';
import { migrate } from './migrate';
import { migrations } from './migrations';
import { openDatabase } from './open-database';
import { cleanText, toJson } from './storable';

let fresh, database, db, transaction;

beforeAll(async () => {
  fresh = await createTestDatabase();
  database = await openDatabase(fresh, createLog('silent'));
  ({ db, transaction } = database.access);
  await sql`create table test_notes (note_text text unique, data jsonb)`.execute(db);
});
afterEach(() => db.deleteFrom('testNotes').execute());
afterAll(async () => {
  await database.close();
  await fresh.remove();
});

const add = (noteText) => db.insertInto('testNotes').values({ noteText }).execute();
const notes = async () =>
  (await db.selectFrom('testNotes').selectAll().execute()).map((row) => row.noteText).sort();

describe('a transaction', () => {
  it('takes in the queries and transactions of the code that it calls', async () => {
    const work = transaction(async () => {
      await Promise.all([add('a'), add('b'), transaction(() => add('c'))]);
      expect(await notes()).toEqual(['a', 'b', 'c']);
      throw new Error('stop');
    });
    await expect(work).rejects.toThrow('stop');
    expect(await notes()).toEqual([]);
  });

  it('is apart from others that run at the same time', async () => {
    const write = (n) => add(`${n}`).then(() => n % 2 && Promise.reject(new Error('odd')));
    await Promise.allSettled([0, 1, 2, 3, 4].map((n) => transaction(() => write(n))));
    expect(await notes()).toEqual(['0', '2', '4']);
  });

  it('stops a branch that outlives its rollback from writing', async () => {
    let release, branch;
    const work = transaction(async () => {
      branch = new Promise((resolve) => (release = resolve)).then(() => add('late'));
      throw new Error('stop');
    });
    await expect(work).rejects.toThrow('stop');
    release();
    await expect(branch).rejects.toThrow('rolled back');
    expect(await notes()).toEqual([]);
  });

  it('does not pass for committed when a failed query was swallowed', async () => {
    const work = transaction(() => add('a').then(() => add('a').catch(() => undefined)));
    await expect(work).rejects.toThrow('rolled the transaction back');
    expect(await notes()).toEqual([]);
  });

  it('runs its after-commit actions only when it commits', async () => {
    const seen = [];
    const note = (text) => database.access.afterCommit(() => void seen.push(text));
    await transaction(() => note('after').then(() => seen.push('inside')));
    await transaction(() => note('never').then(() => Promise.reject(new Error()))).catch(String);
    expect(seen).toEqual(['inside', 'after']);
  });
});

it('goes on working after failed queries, even one inside a written-out transaction', async () => {
  for (let round = 0; round < 100; round += 1) {
    await expect(sql`select 1 / ${0}::int`.execute(db)).rejects.toMatchObject({ code: '22012' });
  }
  await expect(database.session.query('begin; select 1 / 0; commit')).rejects.toThrow('zero');
  await add('a');
  expect(await notes()).toEqual(['a']);
});

it('carries megabytes both ways, and counts as numbers', async () => {
  const items = Array.from({ length: 20_000 }, (_, n) => `${n}`.padEnd(200, 'я'));
  const { rows } =
    await sql`select item, count(*) over () from unnest(${items}::text[]) item`.execute(db);
  expect(rows.map(({ item }) => item)).toEqual(items);
  expect(rows[0].count).toBe(20_000);
});

it('stores text with NUL and broken surrogates, and leaves other text alone', async () => {
  const pieces = fc.constantFrom('\0', '\ud800', '\udfff', '😀', '\\', 'u0000', 'я', '"');
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: pieces }), async (text) => {
      const clean = text.toWellFormed().replaceAll('\0', '\uFFFD');
      const { rows } = await sql`
        select ${text}::text plain, ${[text]}::text[] list, ${{ [text]: text }}::jsonb map,
          ${toJson([text])}::jsonb written`.execute(db);
      expect(cleanText(text)).toBe(clean);
      expect(rows).toEqual([
        { plain: clean, list: [clean], map: { [clean]: clean }, written: [clean] },
      ]);
    }),
  );
});

it('refreshes statistics after a large load, once its transaction has committed', async () => {
  await transaction(async () => {
    await sql`insert into test_notes select generate_series(1, 500)`.execute(db);
    await database.access.afterLargeLoad(['testNotes']);
  });
  const { rows } = await sql`select reltuples from pg_class where relname = 'test_notes'`.execute(
    db,
  );
  expect(rows).toEqual([{ reltuples: 500 }]);
});

describe('migrations', () => {
  const first = { name: '9001-first', sql: 'create table first_table (id int)' };
  const broken = { name: '9002-broken', sql: 'create table nonsense' };

  it('change nothing when one of them fails', async () => {
    await expect(migrate(database.session, [...migrations, first, broken])).rejects.toThrow(
      'nothing was changed: syntax error',
    );
    await expect(sql`select * from first_table`.execute(db)).rejects.toThrow('does not exist');
  });

  it('run once when several starts coincide', async () => {
    await Promise.all([1, 2, 3].map(() => migrate(database.session, [...migrations, first])));
    expect((await sql`select * from first_table`.execute(db)).rows).toEqual([]);
  });

  it('refuse a database that a newer release has upgraded', async () => {
    await migrate(database.session, [...migrations, first]);
    await expect(migrate(database.session, migrations)).rejects.toThrow(
      'upgraded by a newer Zorko (migration 9001-first)',
    );
  });
});

it('says how to write a password that breaks the URL, and does not repeat it', async () => {
  const place = { databaseUrl: 'postgres://zorko:hunter/2@127.0.0.1/zorko', dataFolder: '' };
  const error = await openDatabase(place, createLog('silent')).catch((thrown) => thrown);
  expect(error.message).toMatch(/^DATABASE_URL is not valid.*%2F/);
  expect(inspect(error)).not.toContain('hunter');
});
