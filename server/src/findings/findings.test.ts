import { listFindings, summaryOf, totalOf } from '../scans/testing/queries';
import { database, plainDatabase } from '../scans/testing/sample-resources';
import { addStoredCloud, startTestServer } from '../scans/testing/stored-server';
import { encryptionControl } from '../scans/testing/test-controls';

let server, owner;

beforeAll(async () => {
  server = await startTestServer();
  owner = await server.addOrganisation();
  const cloud = await addStoredCloud(server, owner);
  const resources = [
    plainDatabase('Учёт-Заказов', { config: { MultiAZ: false }, folderId: 'shop' }),
    plainDatabase('100%_full', { region: 'us-east-1', config: { DeletionProtection: false } }),
    plainDatabase("it's; rm", { cloudId: '222', facts: { exposure: { open: true } } }),
    database('dark', { cloudId: '222', unread: ['StorageEncrypted'], config: { MultiAZ: false } }),
  ];
  await cloud.store([...resources, plainDatabase('mended')], new Date('2026-06-01'));
  await cloud.store([...resources, database('mended'), plainDatabase('Zulu')]);
});
afterAll(() => server.stop());

async function namesFor(user, search) {
  return [...new Set((await listFindings(user, { search })).map(({ resource }) => resource.name))];
}

it('lists open findings, most severe first, when there is no filter', async () => {
  const { findings } = await owner.graph(`{ findings {
    total items { id riskLevel control { id name } resource { id name resourceType } }
  } }`);
  expect(findings.total).toBe(8);
  expect(findings.items.map(({ riskLevel }) => riskLevel).join(' ')).toBe(
    'Critical High High High High Medium Medium Low',
  );
});

it.each([
  [{ controlTypes: ['k8sMisconfig'] }, 0],
  [{ controlTypes: ['misconfig'], riskLevels: [], search: ' ' }, 8],
  [{ statuses: ['unknown', 'fixed'] }, 2],
  [{ riskLevels: ['Critical', 'Low'] }, 2],
  [{ categories: ['Fault Tolerance'] }, 3],
  [{ services: ['S3'] }, 0],
  [{ resourceTypes: ['aws.rds.instance'], cloudIds: ['222'] }, 3],
  [{ controlIds: [encryptionControl], regions: ['us-east-1'] }, 1],
  [{ namespaces: ['shop'] }, 2],
  [{ firstSeenSince: Date.parse('2026-06-02') }, 1],
  [{ firstSeenSince: Date.parse('2026-06-02'), search: 'not encrypted' }, 1],
  [{ excluded: true }, 0],
])('filters by %j', async (filter, total) => {
  expect(await totalOf(owner, filter)).toBe(total);
  expect(await listFindings(owner, filter)).toHaveLength(total);
});

it('searches for literal text, ignoring case in Cyrillic too', async () => {
  expect(await namesFor(owner, 'учет-зАКАЗ')).toEqual(['Учёт-Заказов']);
  expect(await namesFor(owner, '%')).toEqual(['100%_full']);
  expect(await namesFor(owner, 'ARN:DB:ZU')).toEqual(['Zulu']);
  for (const search of ['z_lu', '\\', '\0', "' or ''='"]) {
    expect(await namesFor(owner, search)).toEqual([]);
  }
});

it("searches control titles in the caller's language only", async () => {
  expect(await totalOf(owner.with({ lang: 'ru' }), { search: 'НЕ ЗАШИФРОВАНО' })).toBe(4);
  expect(await totalOf(owner, { search: 'не зашифровано' })).toBe(0);
});

it.each([{}, { search: 'ul' }, { search: 'a' }, { cloudIds: ['111'], riskLevels: ['High'] }])(
  'gives each facet of %j the total of the list that it leads to',
  async (filter) => {
    const lists =
      'statuses riskLevels categories services controlIds resourceTypes cloudIds regions namespaces';
    const fields = lists.replace(/\w+/g, '$& { value label count }');
    const query = `query ($filter: FindingFilter) { findings(filter: $filter) { facets { ${fields} } } }`;
    const { facets } = (await owner.graph(query, { filter })).findings;
    for (const [name, options] of Object.entries(facets)) {
      expect(options).not.toEqual([]);
      for (const { value, count } of options) {
        expect(await listFindings(owner, { ...filter, [name]: [value] })).toHaveLength(count);
      }
    }
  },
);

it('labels facets, and keeps a chosen option that has nothing behind it', async () => {
  const { findings } = await owner.with({ lang: 'ru' }).graph(`{
    findings(filter: { cloudIds: ["222"], riskLevels: [Low] }) {
      facets { cloudIds { label count } riskLevels { label count } }
    }
  }`);
  expect(findings.facets.cloudIds).toEqual([
    { label: 'Account 111', count: 1 },
    { label: 'Account 222', count: 0 },
  ]);
  expect(findings.facets.riskLevels[0]).toEqual({ label: 'Критический', count: 1 });
});

const sortKeys = {
  severity: ({ severity }) => severity,
  control: ({ control }) => control.name.toLowerCase(),
  resource: ({ resource }) => resource.name.toLowerCase(),
  account: ({ resource }) => resource.cloudName,
  region: ({ resource }) => resource.region,
  namespace: ({ resource }) => resource.namespace ?? '',
  firstSeen: ({ firstSeenAt }) => firstSeenAt,
};

it.each(Object.keys(sortKeys))('sorts by %s both ways, with pages that miss no row', async (by) => {
  for (const direction of ['increase', 'decrease']) {
    const sort = { by, direction };
    const all = await listFindings(owner, {}, { sort });
    const keys = all.map(sortKeys[by]);
    const increasing = keys.toSorted((a, b) => Number(a > b) - Number(a < b));
    expect(keys).toEqual(direction === 'increase' ? increasing : increasing.reverse());

    const pages = [1, 2, 3, 4].map((page) => listFindings(owner, {}, { sort, page, pageSize: 3 }));
    expect((await Promise.all(pages)).flat()).toEqual(all);
    expect(all).toHaveLength(8);
  }
});

it.each([
  ['page: 0', 'page must be 1 or more'],
  ['pageSize: 0', 'pageSize must be from 1 to 1000'],
  ['pageSize: 1001', 'pageSize must be from 1 to 1000'],
  ['filter: { firstSeenSince: 1e30 }', 'firstSeenSince must be a time in milliseconds since 1970'],
])('refuses %s', async (argument, message) => {
  const { errors } = await owner.graphAnswer(`{ findings(${argument}) { total } }`);
  expect(errors).toMatchObject([{ message, extensions: { code: -2 } }]);
});

it("describes a finding in the caller's language, with a fix that is safe to paste", async () => {
  const [{ id }] = await listFindings(owner, { search: "it's", controlIds: [encryptionControl] });
  const { finding } = await owner.with({ lang: 'ru' }).graph(`{ finding(id: "${id}") {
    control { name description condition } evidence { path value offending } guide { text cli } consoleLink
  } }`);
  expect(finding).toMatchObject({
    control: {
      name: expect.stringContaining('не зашифровано'),
      condition: '!r.config.StorageEncrypted',
    },
    evidence: [
      { path: expect.stringContaining('StorageEncrypted'), value: 'false', offending: true },
    ],
    guide: {
      text: expect.stringContaining('консоли'),
      cli: expect.stringContaining(`'it'\\''s; rm'`),
    },
    consoleLink: expect.stringMatching(/^https:/),
  });
});

it('gives a summary whose figures are the totals of their lists', async () => {
  const filter = { cloudIds: ['222'] };
  const { summary } = await owner.graph(`{ summary(filter: { cloudIds: ["222"] }) {
    open unknown clouds resources
    byRiskLevel { riskLevel open } byCategory { category open }
    topControls(limit: 2) { control { id } open }
  } }`);
  expect(summary).toMatchObject({ open: 3, unknown: 1, clouds: 1, resources: 2 });
  expect(summary.topControls.map(({ control }) => control.id)).toEqual([
    'aws.test.open',
    encryptionControl,
  ]);
  const links = [
    ...summary.byRiskLevel.map(({ riskLevel, open }) => [{ riskLevels: [riskLevel] }, open]),
    ...summary.byCategory.map(({ category, open }) => [{ categories: [category] }, open]),
    ...summary.topControls.map(({ control, open }) => [{ controlIds: [control.id] }, open]),
  ];
  for (const [link, open] of links) {
    expect(await listFindings(owner, { ...filter, ...link })).toHaveLength(open);
  }
});

it('weighs the score by risk level', async () => {
  // Encryption (High, 5) fails and deletion protection (Low, 1) passes.
  const controlIds = [encryptionControl, 'aws.test.deletable'];
  expect(await summaryOf(owner, { controlIds, namespaces: ['shop'] })).toMatchObject({ score: 17 });
});

it('sends as many queries for a long page as for a short one', async () => {
  const executor = server.services.db.getExecutor();
  const { executeQuery } = executor;
  async function queriesFor(pageSize) {
    let count = 0;
    executor.executeQuery = (...given) => (count++, executeQuery.apply(executor, given));
    await owner.graph(`{ findings(pageSize: ${pageSize}, sort: { by: resource, direction: increase }) {
      items { guide { cli } history { at } resource { tags { key } relations { kind } } }
    } }`);
    delete executor.executeQuery;
    return count;
  }
  const forOne = await queriesFor(1);
  expect(forOne).toBeGreaterThan(3);
  expect(await queriesFor(8)).toBe(forOne);
});
