import { listAuditLog } from '@zorko/shared/contract/audit';
import { addExclusion, removeExclusion } from '@zorko/shared/contract/exclusions';
import { exportFindings, exportResources } from '@zorko/shared/contract/export';
import { parse } from 'csv-parse/sync';
import { database, holder, plainDatabase } from '../scans/testing/sample-resources';
import { addStoredCloud, startTestServer } from '../scans/testing/stored-server';
import { batchSize } from './batches';

const hostile = [
  '<img src=x onerror=alert(1)>',
  'say "no"; twice',
  'two\nlines',
  '🔥 пожар',
  'x'.repeat(400),
];
let server, owner, busy;

/** Each fails three controls, and many share a name, so that batches end inside a tie. */
const many = Array.from({ length: batchSize + 150 }, (_, index) => ({
  ...plainDatabase(`db-${index}`, {
    config: { MultiAZ: false, PubliclyAccessible: true },
    cloudId: index % 5 ? '111' : '222',
    region: index % 3 ? 'eu-west-1' : 'us-east-1',
  }),
  name: `db-${index % 7}`,
  tags: { [`key-${index % 210}`]: String(index) },
}));

beforeAll(async () => {
  server = await startTestServer();
  [owner, busy] = [await server.addOrganisation(), await server.addOrganisation()];
  const cloud = await addStoredCloud(server, owner);
  await cloud.store([
    holder(),
    ...hostile.map((name) => plainDatabase(name)),
    { ...plainDatabase('=1+1'), tags: { Team: '@shop', constructor: 'ok' } },
    {
      ...plainDatabase('orders', { facts: { exposure: { label: 'exposed', open: true } } }),
      tags: { env: 'a;b' },
    },
    database('dark', { unread: ['StorageEncrypted'] }),
  ]);
  const busyCloud = await addStoredCloud(server, busy);
  await busyCloud.store(many);
});
afterAll(() => server.stop());

const post = (user, call, body) =>
  fetch(`${server.url}/api/${call.name}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', authorization: `Bearer ${user.key}` },
    body: JSON.stringify({ lang: 'en', ...body }),
  });
const json = async (user, call, body) =>
  (await post(user, call, { format: 'json', ...body })).json();
const csv = async (user, call, body) =>
  parse(await (await post(user, call, { format: 'csv', ...body })).text(), {
    delimiter: ';',
    columns: true,
  });

async function listed(user, field, type, sort) {
  const ids = [];
  for (const page of [1, 2]) {
    const data = await user.graph(
      `query ($sort: ${type}) { ${field}(sort: $sort, page: ${page}, pageSize: 1000) { items { id } } }`,
      { sort },
    );
    ids.push(...data[field].items.map(({ id }) => id));
  }
  return ids;
}

const orders = (fields) =>
  fields.flatMap((by) => ['increase', 'decrease'].map((direction) => ({ by, direction })));

it('sends a named attachment that starts with a byte order mark', async () => {
  const response = await post(owner, exportFindings, { format: 'csv' });
  expect(response.headers.get('content-disposition')).toMatch(
    /^attachment; filename="zorko-\d\d\.\d\d\.\d{4}-\d\d\.\d\d\.csv"$/,
  );
  expect([...new Uint8Array(await response.arrayBuffer()).slice(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
});

it('is recorded with its format, and with no name that the saved file would not have', async () => {
  await (await post(owner, exportResources, { format: 'json' })).text();
  const { items } = await owner.call(listAuditLog, {});
  expect(items[0]).toMatchObject({
    event: 'resources.exported',
    resourceName: '',
    message: 'JSON',
  });
});

it('keeps every name as text, and gives each tag a column', async () => {
  const rows = await csv(owner, exportFindings, {
    filter: { riskLevels: ['High'] },
    columns: ['resourceName', 'tags'],
  });
  const row = (Resource, tags) => ({
    Resource,
    'tag:Team': '',
    'tag:constructor': '',
    'tag:env': '',
    ...tags,
  });
  expect(rows).toHaveLength(7);
  expect(rows).toEqual(
    expect.arrayContaining([
      ...hostile.map((name) => row(name)),
      row("'=1+1", { 'tag:Team': "'@shop", 'tag:constructor': 'ok' }),
      row('orders', { 'tag:env': 'a;b' }),
    ]),
  );
});

it('writes codes to JSON and words in the language to CSV', async () => {
  const body = { lang: 'ru', filter: { search: '=1+1' }, projectId: 'default.aws' };
  const [finding] = await json(owner, exportFindings, body);
  expect(finding).toMatchObject({
    riskLevel: 'High',
    severity: 700,
    status: 'open',
    control: 'Хранилище не зашифровано',
    resourceName: '=1+1',
    resourceType: 'aws.rds.instance',
    accountId: '111',
    namespace: null,
    evidence: [{ path: 'config.StorageEncrypted', value: 'false' }],
    tags: { Team: '@shop' },
    link: `${server.services.settings.publicUrl}/reports/all/${finding.id}?project=default.aws`,
  });
  expect(await csv(owner, exportFindings, body)).toMatchObject([
    { 'Уровень риска': 'Высокий', Статус: 'Открыто', Обнаружена: finding.firstSeenAt },
  ]);
});

it('says why a finding was not checked', async () => {
  expect(await json(owner, exportFindings, { filter: { statuses: ['unknown'] } })).toMatchObject([
    {
      resourceName: 'dark',
      status: 'unknown',
      reason: expect.stringContaining('rds:DescribeDBInstances'),
      fix: null,
    },
  ]);
});

it('says who excluded a finding, why and until when', async () => {
  const until = new Date('2099-01-01T00:00:00Z');
  const saved = await owner.call(addExclusion, {
    resourceName: 'orders',
    description: 'Open on purpose',
    expirationDateSec: until.getTime() / 1000,
  });
  const [row] = await json(owner, exportFindings, { filter: { excluded: true } });
  await owner.call(removeExclusion, saved);
  expect(row).toMatchObject({
    resourceName: 'orders',
    exclusionReason: 'Open on purpose',
    excludedBy: expect.stringMatching(/owner/),
    excludedUntil: until.toISOString(),
  });
});

it('writes a whole file when nothing matches', async () => {
  const body = { filter: { search: 'nothing' }, columns: ['resourceName', 'region'] };
  expect(await json(owner, exportFindings, body)).toEqual([]);
  expect(await (await post(owner, exportResources, { format: 'csv', ...body })).text()).toBe(
    'Resource;Region\r\n',
  );
});

it.each(orders(['severity', 'control', 'resource', 'account', 'firstSeen']))(
  'holds all the findings of the list in its order, by $by, $direction',
  async (sort) => {
    const ids = (await json(busy, exportFindings, { sort, columns: ['id'] })).map(({ id }) => id);
    expect(ids).toHaveLength(many.length * 3);
    expect(ids).toEqual(await listed(busy, 'findings', 'FindingSort', sort));
  },
);

it.each(orders(['name', 'type', 'region']))(
  'holds all the resources of the list in its order, by $by, $direction',
  async (sort) => {
    const rows = await json(busy, exportResources, { sort, columns: ['resourceId'] });
    expect(rows).toHaveLength(many.length);
    expect(rows.map(({ resourceId }) => resourceId)).toEqual(
      await listed(busy, 'resources', 'ResourceSort', sort),
    );
  },
);

it('exports a resource with its exposure and its results', async () => {
  expect(await json(owner, exportResources, { filter: { exposures: ['exposed'] } })).toMatchObject([
    {
      resourceName: 'orders',
      exposure: 'exposed',
      riskLevel: 'Critical',
      open: 2,
      unknown: 0,
      passed: 3,
    },
  ]);
});

it('loses no tag when there are too many for a column each', async () => {
  const rows = await csv(busy, exportResources, { columns: ['nativeId', 'tags'] });
  expect(Object.keys(rows[0])).toHaveLength(202);
  const tagsOf = (row) => ({
    ...JSON.parse(row.tags || '{}'),
    ...Object.fromEntries(
      Object.entries(row).flatMap(([name, value]) =>
        name.startsWith('tag:') && value ? [[name.slice(4), value]] : [],
      ),
    ),
  });
  expect(new Map(rows.map((row) => [row['ID in the cloud'], tagsOf(row)]))).toEqual(
    new Map(many.map(({ nativeId, tags }) => [nativeId, tags])),
  );
});

it('gives nothing to a viewer without a project, or to a stranger', async () => {
  const viewer = await server.addUser('viewer', owner.organisationId);
  const [{ id }] = await json(busy, exportFindings, { columns: ['id'] });
  expect(await json(owner, exportFindings, { filter: { ids: [id] } })).toEqual([]);
  for (const call of [exportFindings, exportResources]) {
    expect(await json(viewer, call, {})).toEqual([]);
    expect(await server.guest.fail(call, { format: 'csv' })).toMatchObject({ status: 401 });
  }
});

it.each([
  [exportFindings, { format: 'xlsx' }, 'format', 'csv'],
  [exportFindings, { filter: { riskLevel: ['High'] } }, 'filter', 'riskLevels'],
  [exportFindings, { filter: { riskLevels: ['Awful'] } }, 'filter.riskLevels.0', 'Awful'],
  [exportFindings, { sort: { by: 'severity' } }, 'sort', 'direction'],
  [exportFindings, { columns: ['colour'] }, 'columns', 'resourceName'],
  [exportResources, { sort: { by: 'relevance', direction: 'decrease' } }, 'sort.by', 'relevance'],
])('refuses a bad request before it sends a file: %#', async (call, body, field, word) => {
  expect(await owner.fail(call, { format: 'csv', ...body })).toMatchObject({
    status: 400,
    field,
    message: expect.stringContaining(word),
  });
});
