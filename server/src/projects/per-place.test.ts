import { addAccount } from '@zorko/shared/contract/connections';
import { startTestServer } from '../testing/test-server';
import { perPlace } from './per-place';

let server;
let scope;
let asked;
let failure;

const readPlaces = () => scope.db.selectFrom('places').selectAll().orderBy('id').execute();
const counts = perPlace(async (db, placeIds) => {
  asked.push(placeIds);
  if (failure) throw failure;
  return db.selectFrom('rollups').selectAll().where('placeId', 'in', placeIds).execute();
});

async function total() {
  const rows = await counts(scope, await readPlaces());
  return rows.flat().reduce((sum, { count }) => sum + count, 0);
}

async function addOne() {
  const { db } = scope;
  const row = await db.selectFrom('rollups').selectAll().limit(1).executeTakeFirstOrThrow();
  await db
    .updateTable('rollups')
    .set({ count: row.count + 1 })
    .where((where) => where.and(row))
    .execute();
  return row.placeId;
}

beforeAll(async () => {
  server = await startTestServer();
  const owner = await server.addUser('owner');
  await owner.call(addAccount, {
    provider: 'sample',
    description: 'Sample',
    resources: 1,
    history: false,
  });
  await server.waitForJobs();
  scope = { services: server.services, db: server.services.db };
});
beforeEach(() => {
  asked = [];
  failure = undefined;
});
afterAll(() => server.stop());

it('reads once for requests that come together, and then only the place that was written', async () => {
  const [before] = await Promise.all([total(), total(), total()]);
  expect(asked).toHaveLength(1);
  const placeId = await addOne();
  expect(await total()).toBe(before + 1);
  expect(await total()).toBe(before + 1);
  expect(asked.slice(1)).toEqual([[placeId]]);
});

it('keeps nothing that a transaction saw before it was rolled back', async () => {
  const before = await total();
  const attempt = server.services.transaction(async () => {
    await addOne();
    throw new Error(`Saw ${await total()}`);
  });
  await expect(attempt).rejects.toThrow(`Saw ${before + 1}`);
  expect(await total()).toBe(before);
});

it('reads again after a reading has failed', async () => {
  const before = await total();
  await addOne();
  failure = new Error('The database is away');
  await expect(total()).rejects.toThrow(failure);
  failure = undefined;
  expect(await total()).toBe(before + 1);
});

it('moves the revision of both places when a resource moves between them', async () => {
  const [from, to, other] = await readPlaces();
  await scope.db
    .updateTable('resources')
    .set({ placeId: to.id })
    .where('placeId', '=', from.id)
    .execute();
  const after = await readPlaces();
  const moved = [from, to, other].map(({ revision }, index) => after[index].revision !== revision);
  expect(moved).toEqual([true, true, false]);
});
