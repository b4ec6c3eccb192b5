import { addAccount } from '@zorko/shared/contract/connections';
import * as calls from '@zorko/shared/contract/insights';
import { parse } from 'csv-parse/sync';
import { withinBudget } from '../platform/graph/budget';
import { addGrantedUser } from '../testing/granted-user';
import { startTestServer } from '../testing/test-server';
import { listStarters } from './starters';

const projectId = 'default.sample';
const machines = '{ resources(kind: vm) { items { name results { open } } } }';
let server, owner, viewer, editor, outsider;

beforeAll(async () => {
  server = await startTestServer();
  const first = await server.addUser('owner');
  await first.call(addAccount, {
    provider: 'sample',
    description: 'Sample',
    resources: 750,
    history: false,
  });
  await server.waitForJobs();
  owner = { ...first.with({ projectId }), key: first.key };
  viewer = (await addGrantedUser(server, first, 'viewer', [projectId])).with({ projectId });
  editor = (await addGrantedUser(server, first, 'editor', [projectId])).with({ projectId });
  outsider = await server.addUser('editor');
});
afterAll(() => server.stop());

const run = (query, paging = {}) => viewer.call(calls.getInsightResult, { query, ...paging });
const repeated = (times, write) => Array.from({ length: times }, (_, n) => write(n)).join(' ');

async function exportText(query, format) {
  const response = await fetch(`${server.url}/api/exportInsight`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ key: owner.key, projectId, query, format }),
  });
  return response.text();
}

it('runs every starter query, and the sample cloud answers most of them', async () => {
  const starters = listStarters('en');
  const empty = [];
  for (const { id, query } of starters) {
    const { rows, total, columns, unchecked, examined } = await run(query, { pageSize: 100 });
    if (rows.length === 0) empty.push(id);
    if (rows.length < 100) expect([id, total]).toEqual([id, rows.length]);
    const blank = columns.filter((_, at) => rows.every((row) => row[at].value === null));
    const paths = blank.filter((column) => query.includes(`${column}: value(`));
    expect({ id, paths }).toEqual({ id, paths: [] });
    if (examined !== null) expect([id, unchecked < examined / 2]).toEqual([id, true]);
  }
  expect(new Set(starters.map(({ id }) => id)).size).toBeGreaterThanOrEqual(25);
  expect(empty.length).toBeLessThan(starters.length / 4);
});

describe('results', () => {
  it('come in pages, with links to resources and nothing that was not asked for', async () => {
    const { resources } = await viewer.graph(
      '{ resources(kind: vm, page: 2, pageSize: 3) { total items { id name results { open } } } }',
    );
    expect(await run(machines, { page: 2, pageSize: 3 })).toEqual({
      data: {
        resources: { items: resources.items.map(({ name, results }) => ({ name, results })) },
      },
      columns: ['name', 'results.open'],
      timeColumns: [],
      rows: resources.items.map(({ id, name, results }) => [
        { value: name, resourceId: id },
        { value: results.open },
      ]),
      total: resources.total,
      isPaged: true,
      hasCutLists: false,
      unchecked: 0,
      examined: null,
    });
  });

  it('keep the page that a query chooses, and make one row of figures', async () => {
    const two = await run('{ resources(pageSize: 2) { items { name } } }', { pageSize: 10 });
    expect(two).toMatchObject({ rows: [[{}], [{}]], isPaged: false });
    expect(await run('{ a: resources { total } b: findings { total } }')).toMatchObject({
      columns: ['a.total', 'b.total'],
      total: 1,
    });
  });

  it('are paged through fragments and aliases, and say when a list in a cell is cut', async () => {
    const { total } = await run('{ resources { items { name } } }');
    for (const query of [
      '{ ... { resources { items { name } } } }',
      '{ ...all } fragment all on Query { resources { ... { items { name } } } }',
      '{ resources { total rows: items { name } } }',
    ]) {
      const result = await run(query, { pageSize: 2 });
      expect(result).toMatchObject({ columns: ['name'], rows: [[{}], [{}]], total, isPaged: true });
    }
    const two = (size) =>
      run(`{ a: resources(pageSize: ${size}) { items { name } } b: findings { total } }`);
    expect(await two(25)).toMatchObject({ total: 1, hasCutLists: true });
    expect(await two(1000)).toMatchObject({ total: 1, hasCutLists: false });
  });

  it('know a time by its field, whatever its alias', async () => {
    const query = `{ resources(type: "aws.ec2.volume") {
      items { born: createdAt sizeAt: value(path: "config.Size") }
    } }`;
    const { timeColumns, rows } = await run(query);
    expect(timeColumns).toEqual(['born']);
    const [born, size] = rows[0].map(({ value }) => value);
    const [exported] = JSON.parse(await exportText(query, 'json'));
    expect(exported).toEqual({ born: new Date(born).toISOString(), sizeAt: size });
  });

  it('count the resources for which the condition is unknown', async () => {
    const all = await run(machines);
    const aws = await run('{ resources(type: "aws.ec2.instance") { items { id } } }');
    expect(
      await run(`{ resources(kind: vm, where: "r.config.InstanceType != ''") { items { id } } }`),
    ).toMatchObject({ total: aws.total, examined: all.total, unchecked: all.total - aws.total });
  });

  it('hold nothing of a project that was not granted', async () => {
    expect(await outsider.call(calls.getInsightResult, { query: machines })).toMatchObject({
      total: 0,
    });
    expect(await outsider.call(calls.getResourceFields, {})).toEqual({ fields: [], sampled: 0 });
    const asked = outsider.with({ projectId }).fail(calls.getInsightResult, { query: machines });
    expect(await asked).toMatchObject({ status: 404 });
  });

  it('are exported whole', async () => {
    const query =
      '{ findings(filter: { statuses: [open, fixed] }) { items { id resource { name } } } }';
    const text = (format) => exportText(query, format);
    const rows = parse(await text('csv'), { bom: true, delimiter: ';', columns: true });
    expect(rows.length).toBeGreaterThan(1000);
    expect(Object.keys(rows[0])).toEqual(['id', 'resource.name']);
    expect(new Set(rows.map(({ id }) => id)).size).toBe((await run(query)).total);
    expect(JSON.parse(await text('json'))).toEqual(rows);
  });
});

describe('limits', () => {
  const numbers = JSON.stringify([...Array(100).keys()]);
  const loops = [...'abcde'].reduce((inner, name) => `${numbers}.all(${name}, ${inner})`, 'true');
  const everything = (fields) => `{ resources(pageSize: 1000) { items { ${fields} } } }`;
  const around = (inner) =>
    `relations { resource { incomingRelations { items { resource { ${inner} } } } } }`;

  it.each([
    ['aliases', everything(repeated(900, (n) => `a${n}: __typename`)), '200,000 values'],
    [
      'copies of a long text',
      `{ findings(pageSize: 200) { items { control { ${repeated(900, (n) => `a${n}: description`)} } } } }`,
      '16 MB',
    ],
    ['nested lists', everything(around(around('name'))), /nested lists/],
    [
      'many nested lists',
      everything(repeated(10, (n) => `a${n}: incomingRelations { total }`)),
      '2,000 nested lists',
    ],
    ['a repeated field', everything(repeated(31, () => 'name')), 'repeats “name”'],
    [
      'a large unused fragment',
      `${machines} fragment f on Resource { ${'id '.repeat(2000)} }`,
      'too large',
    ],
    ['too many tokens', everything('id '.repeat(5000)), 'too large'],
    ['aliases of the schema', '{ __schema { types { a: fields { name } } } }', 'aliases'],
    ['a condition that runs away', `{ resources(where: "${loops}") { total } }`, 'too many steps'],
  ])('refuse %s, as an insight and at /graphql', async (_title, query, words) => {
    const refusal = await viewer.fail(calls.getInsightResult, { query });
    expect(refusal).toMatchObject({ status: 400, message: expect.stringMatching(words) });
    const { data, errors } = await viewer.graphAnswer(query);
    expect(data ?? null).toBeNull();
    expect(errors).toMatchObject([{ message: refusal.message, extensions: { code: -2 } }]);
  });

  it('stop a condition that outgrows its thread in few steps, and run the next', async () => {
    const pattern = `string(i) + r.nativeId + '${'[a-z]{1000}'.repeat(100)}'`;
    const query = `{ resources(where: "${numbers}.all(i, !r.name.matches(${pattern}))") { total } }`;
    expect(await viewer.fail(calls.getInsightResult, { query })).toMatchObject({
      status: 400,
      message: expect.stringContaining('more than 10 s or too much memory'),
    });
    expect(await run('{ resources(where: "true") { total } }')).toMatchObject({ unchecked: 0 });
  });

  it('refuse a query whose time is up, and start none of its waiting work', async () => {
    const deadline = new AbortController();
    const started = [];
    const { promise: held, release } = hold();
    const answer = withinBudget(
      (budget) => Promise.all([1, 2, 3].map((n) => budget.inTurn(() => started.push(n) && held))),
      deadline.signal,
    );
    await new Promise(setImmediate);
    deadline.abort();
    await expect(answer).rejects.toThrow('took more than 30 s');
    release();
    await new Promise(setImmediate);
    expect(started).toEqual([1, 2]);
  });

  it('let the event loop serve others between slices of a long answer', async () => {
    const order = [];
    await withinBudget(async ({ sliceFor }) => {
      setImmediate(() => order.push('another request'));
      await Promise.all([1, 2].map(async (n) => order.push((await sliceFor(2000)) ?? n)));
    });
    expect(order).toEqual([1, 'another request', 2]);
  });

  function hold() {
    let release;
    return { promise: new Promise((resolve) => (release = resolve)), release };
  }
});

describe('help while typing', () => {
  it.each([
    [
      '{ resources { items { nme } } }',
      'nme',
      'У типа Resource нет поля «nme». Возможно, нужно «name»',
    ],
    ['{ resources(tipe: "") { total } }', 'tipe', 'нет аргумента «tipe»'],
    ['{ resources(kind: "vm") { total } }', '"vm"', 'без кавычек'],
    ['{ resources { items } }', 'items', 'Перечислите нужные поля'],
    ['{ resources { total }', '', 'Запрос оборван'],
    ['{ resources(type: "aws.s4") { total } }', '"aws.s4"', 'не существует'],
    ['{ resources(where: "r.name == \\"a\\" && nme") { total } }', 'nme', 'Имя «nme» неизвестно'],
    [
      '{ resources(where: """\n    true &&\n    nme\n""") { total } }',
      'nme',
      'Имя «nme» неизвестно',
    ],
    ['query ($a: Int) { resources(page: $a) { total } }', '$a: Int', 'по умолчанию'],
    ['mutation { removeProject }', '', 'только читать'],
  ])('marks the mistake in %j, in Russian', async (query, part, words) => {
    const { mistakes } = await viewer.with({ lang: 'ru' }).call(calls.getQueryMistakes, { query });
    expect(mistakes.map(({ from, to, message }) => [query.slice(from, to), message])).toEqual([
      [part, expect.stringContaining(words)],
    ]);
  });

  it('lists the fields of a type, those in lists too', async () => {
    const { fields } = await viewer.call(calls.getResourceFields, { type: 'k8s.workload' });
    expect(fields).toContainEqual({
      path: 'config.containers[].privileged',
      type: 'bool',
      example: expect.stringMatching(/true|false/),
      isOptional: false,
    });
  });
});

describe('saved queries', () => {
  const saved = async (user) =>
    (await user.call(calls.listInsights)).filter((one) => !one.isStarter);

  it('are shared within their project, changed, deleted and audited', async () => {
    const { id } = await editor.call(calls.addInsight, { name: ' Машины ', query: machines });
    await owner.call(calls.editInsight, { id, name: 'МАШИНЫ', description: 'Все' });
    expect(await saved(viewer)).toMatchObject([
      { id, name: 'МАШИНЫ', description: 'Все', query: machines },
    ]);
    expect(await saved(outsider)).toEqual([]);
    expect(await outsider.fail(calls.removeInsight, { id })).toMatchObject({ status: 404 });
    expect(await viewer.fail(calls.removeInsight, { id })).toMatchObject({ status: 403 });

    await editor.call(calls.removeInsight, { id });
    expect(await saved(viewer)).toEqual([]);
    const log = await server.services.db
      .selectFrom('auditEntries')
      .select(['event', 'resourceName'])
      .where('event', 'like', 'query.%')
      .where('succeeded', '=', true)
      .orderBy('id')
      .execute();
    expect(log.map(Object.values)).toEqual([
      ['query.added', 'Машины'],
      ['query.changed', 'МАШИНЫ'],
      ['query.removed', 'МАШИНЫ'],
    ]);
  });

  it('need a free name and a sound query', async () => {
    const add = (body) => editor.fail(calls.addInsight, { name: 'New', query: machines, ...body });
    await editor.call(calls.addInsight, { name: 'Taken', query: machines });
    const { id } = await editor.call(calls.addInsight, { name: 'Other', query: machines });
    const taken = { status: 409, field: 'name', message: 'A query with this name already exists' };
    expect(await add({ name: 'taken' })).toMatchObject(taken);
    expect(await editor.fail(calls.editInsight, { id, name: 'TAKEN' })).toMatchObject(taken);
    expect(await add({ name: 'a'.repeat(257) })).toMatchObject({ field: 'name' });
    expect(await add({ query: '{\n resources(where: "1 +") { total } }' })).toMatchObject({
      field: 'query',
      message: expect.stringContaining('Line 2: The condition is not valid CEL'),
    });
  });
});
