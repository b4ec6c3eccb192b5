import fc from '../testing/fast-check';
import { listFindings, totalOf } from '../scans/testing/queries';
import { database } from '../scans/testing/sample-resources';
import { addStoredCloud, startTestServer } from '../scans/testing/stored-server';
import { NameIndex, Needle } from './name-index';

// The last two are in one order in UTF-16 and in the other in the database.
const names = [
  'api',
  'api',
  'api',
  'api-1',
  'my-api',
  'база-api',
  'web',
  'zone',
  '\uFB01-api',
  '😀-api',
];
const regions = ['eu-west-1', 'us-east-1', 'ap-south-1'];
const directions = ['increase', 'decrease'];
let server, owner, cloud;

const resources = names.map((name, at) => ({
  ...database(name, {
    region: regions[at % 3],
    cloudId: at % 2 ? '111' : '222',
    config: { StorageEncrypted: at % 4 === 0, MultiAZ: at % 3 === 1, DeletionProtection: at > 5 },
  }),
  nativeId: `arn:${at === 7 ? 'api' : 'db'}:${at}`,
}));

beforeAll(async () => {
  server = await startTestServer();
  owner = await server.addOrganisation();
  cloud = await addStoredCloud(server, owner);
  await cloud.store(resources);
});
afterAll(() => server.stop());

async function resourceNames(search, sort, page = 1, pageSize = 100) {
  const query = `query ($search: String, $sort: ResourceSort, $page: Int, $pageSize: Int) {
    resources(search: $search, sort: $sort, page: $page, pageSize: $pageSize) { items { name } }
  }`;
  const { items } = (await owner.graph(query, { search, sort, page, pageSize })).resources;
  return items.map(({ name }) => name);
}

it('finds exactly the texts that contain what is sought', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '-', 'я', '😀'), maxLength: 12 });
  const sought = text.filter(Boolean).map((one) => [...one].slice(0, 3).join(''));
  const property = fc.property(fc.array(text), fc.array(sought), (texts, searches) => {
    const index = new NameIndex(
      texts.map((one) => ({ id: 'a', sortName: 'b', searchText: one, profile: 0, results: [] })),
    );
    for (const search of searches) {
      const expected = texts.flatMap((one, at) => (one.includes(search) ? at : []));
      expect(index.find(new Needle(search))).toEqual(expected);
    }
  });
  fc.assert(property);
});

// "zone" is in a control's title too.
it.each([
  ['api', 'severity', {}],
  ['zone', 'severity', {}],
  ['api', 'resource', { riskLevels: ['High'] }],
  ['zone', 'control', { cloudIds: ['111'] }],
  ['api', 'region', {}],
])('pages a search for %s by %s as the whole list has it, with %j', async (search, by, rest) => {
  const filter = { ...rest, search };
  for (const direction of directions) {
    const sort = { by, direction };
    const matching = (await listFindings(owner, rest, { sort })).filter(({ control, resource }) =>
      `${control.name} ${resource.name} ${resource.name === 'zone' && 'api'}`
        .toLowerCase()
        .includes(search),
    );
    expect(matching.length).toBeGreaterThan(2);
    expect(await totalOf(owner, filter)).toBe(matching.length);
    const paged = [];
    for (let page = 1; page <= Math.ceil(matching.length / 2); page += 1) {
      paged.push(...(await listFindings(owner, filter, { sort, page, pageSize: 2 })));
    }
    expect(paged.map(({ id }) => id)).toEqual(matching.map(({ id }) => id));
  }
});

it.each([
  ['relevance', 'decrease', 'api api api api-1 my-api база-api \uFB01-api 😀-api zone'],
  ['name', 'decrease', '😀-api \uFB01-api база-api zone my-api api-1 api api api'],
])('pages found resources by %s, one at a time', async (by, direction, expected) => {
  const paged = [];
  for (let page = 1; page <= 10; page += 1) {
    paged.push(...(await resourceNames('API', { by, direction }, page, 1)));
  }
  expect(paged.join(' ')).toBe(expected);
});

it('follows a new name of a resource, an account or a folder at once', async () => {
  expect(await resourceNames('web')).toEqual(['web']);
  const renamed = resources.map((one) => (one.name === 'web' ? { ...one, name: 'site' } : one));
  await cloud.store(renamed);
  expect(await resourceNames('web')).toEqual([]);
  expect(await resourceNames('site')).toEqual(['site']);

  const { db } = server.services;
  await db.updateTable('clouds').set({ name: 'Shop' }).execute();
  expect((await listFindings(owner))[0].resource.cloudName).toBe('Shop');
  await db.updateTable('places').set({ folderName: 'Till' }).execute();
  expect((await listFindings(owner))[0].resource.namespace).toBe('Till');
});

it('counts findings by date alike, whichever period was asked for before', async () => {
  const start = server.clock.now().getTime();
  const before = await totalOf(owner);
  await cloud.store(
    [...resources, database('late', { config: { MultiAZ: false } })],
    new Date(start + 1000),
  );
  const totals = [];
  for (const after of [1001, 1000, -3_600_000, 1000, 1001]) {
    totals.push(await totalOf(owner, { firstSeenSince: start + after }));
  }
  expect(totals).toEqual([0, 1, before + 1, 1, 0]);
});
