import { addAccount } from '@zorko/shared/contract/connections';
import { addProject } from '@zorko/shared/contract/projects';
import { getNamedType, isLeafType, isNonNullType } from 'graphql';
import { dump } from 'js-yaml';
import fc from '../testing/fast-check';
import { features } from '../app/features';
import { callRules } from '../app/testing/call-rules';
import { read } from '../imports/testing/read';
import { samples } from '../imports/testing/samples';
import { buildGraphSchema } from '../platform/graph/schema';
import { parseBody } from '../platform/http/parse-body';
import { startStandInCluster } from '../scans/testing/stand-in-cluster';
import { startTestServer } from '../testing/test-server';
import { reportFile } from '../workloads/report';
import { fullReport, push } from '../workloads/testing/reports';
import { damagedData, damagedFile, damagedText } from './testing/damage';
import { oddFields, oddGraphValue, someOf } from './testing/odd-arguments';
import { longWord } from './testing/odd-values';
import { bills, manifests, ownReport } from './testing/sample-files';
import { withstand } from './testing/withstand';

const calls = features.flatMap(({ routes = [] }) => routes).map(({ call }) => call);
const rootFields = Object.values(buildGraphSchema(features).getQueryType().getFields());

/** A damaged address could name any host, so only the bodies' schemas are tried for these. */
const mayConnect =
  /Account|Permissions|Cluster|Channel|Telegram|Jira|Deliver|Federation|(add|update|remove)Notification/;

let server, cluster, world;

beforeAll(async () => {
  [server, cluster] = await Promise.all([startTestServer(), startStandInCluster()]);
  const { outbound } = server.services;
  const { request } = outbound;
  outbound.request = (asked) =>
    asked.url.startsWith(`${cluster.server}/`)
      ? request(asked)
      : Promise.reject(new Error(`The test must not call ${asked.url}`));

  const keeper = await server.addUser('owner');
  const { accId } = await keeper.call(addAccount, cluster.form());
  await server.waitForJobs();
  await push(server, keeper, [fullReport({ id: 'web-1' })]);
  const cloudId = cluster.uid;
  const { projectId } = await keeper.call(addProject, { name: 'Shop', clouds: [cloudId] });
  const { findings } = await keeper.graph('{ findings { items { id resource { id } } } }');
  world = { server, keeper, accId, cloudId, projectId, findings: findings.items };
});

afterAll(async () => {
  await server.stop();
  await cluster.stop();
});

/** The server logs an error for every failure that it cannot explain to the caller. */
async function post(path, key, body, headers = { 'content-type': 'application/json' }) {
  const response = await fetch(server.url + path, {
    method: 'POST',
    headers: { ...headers, authorization: `Bearer ${key}` },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  const text = await response.text();
  expectNoErrorLogged();
  expect(response.status).toBeLessThan(500);
  if (!response.ok) expect(text).toMatch(/"message":".{5}/);
  return response.status;
}

function expectNoErrorLogged() {
  const error = server.logLines.splice(0).find((line) => line.includes('"level":"error"'));
  if (error) throw new Error(error.replace(/^.*?"error":\{/, ''));
}

it("every call's schema takes a body, or refuses it in the caller's language", () => {
  const inputs = calls.map(({ body }) => fc.tuple(fc.constant(body), oddFields(body)));
  function parse([body, fields]) {
    try {
      parseBody(body, fields);
    } catch (error) {
      expect(error).toMatchObject({ status: 400, text: { ru: expect.stringMatching(/[а-я]{2}/) } });
    }
  }
  return withstand(fc.oneof(...inputs), parse, 1500);
});

it.each(
  calls
    .filter(({ name }) => !mayConnect.test(name))
    .filter(({ body }) => !body.entries || Object.keys(body.entries).length > 0)
    .map((call) => [call.name, call]),
)('the call %s', async (name, call) => {
  const caller = await server.addUser('owner');
  const rule = callRules[name];
  const valid = (await (rule.about?.(world) ?? rule.body?.(world, caller))) ?? {};
  const bodies = oddFields(call.body).map((fields) => ({ ...valid, ...Object(fields) }));
  await withstand(bodies, (body) => post(`/api/${name}`, caller.key, body), 6);
});

it("a call's JSON", () =>
  withstand(
    damagedFile('{"lang":"ru","projectId":null,"pageSize":5,"filter":{"events":["a"]}}'),
    (body) => post('/api/listAuditLog', world.keeper.key, body),
    40,
  ));

function selectionOf({ type }, depth = 2) {
  const named = getNamedType(type);
  if (isLeafType(named)) return '';
  const inner = Object.values(named.getFields?.() ?? {})
    .filter((field) => !field.args.some((one) => isNonNullType(one.type)))
    .filter((field) => depth > 1 || isLeafType(getNamedType(field.type)))
    .map((field) => field.name + selectionOf(field, depth - 1));
  return `{ __typename ${inner.join(' ')} }`;
}

it.each(rootFields.filter(({ args }) => args.length > 0).map((field) => [field.name, field]))(
  'the arguments of the field %s',
  async (name, field) => {
    const declared = field.args.map((one) => `$${one.name}: ${one.type}`);
    const passed = field.args.map((one) => `${one.name}: $${one.name}`);
    const query = `query (${declared}) { ${name}(${passed}) ${selectionOf(field)} }`;
    const values = field.args.map((one) => [one.name, oddGraphValue(one.type)]);
    const required = values.filter((_, index) => isNonNullType(field.args[index].type));
    const inputs = fc.tuple(fc.record(Object.fromEntries(required)), someOf(values));
    await withstand(
      inputs.map((parts) => Object.assign({}, ...parts)),
      (variables) => post('/graphql', world.keeper.key, { query, variables }),
      8,
    );
  },
);

it.each(['/graphql', '/api/getQueryMistakes'])('a query sent to %s', async (path) => {
  const sample = `query ($size: Int = 5) {
    all: resources(type: "k8s.workload", search: "we\\u0062 shop", pageSize: $size) { ...page }
  } fragment page on ResourcePage { items { id name @skip(if: false) } }`;
  const send = (query) => post(path, world.keeper.key, { query });
  expect(await send(sample)).toBe(200);
  await withstand(damagedText(sample), send, 40);
});

// An import starts a thread, so many damaged reports travel in one file.
it('the reports that an import gets out of damaged files are stored', () => {
  const texts = [ownReport, ...Object.values(samples)].filter((text) => /^[{[]/.test(text));
  const file = damagedData(...texts.map((text) => JSON.parse(text)));
  async function store(files) {
    const outcomes = await Promise.all(
      files.map((one) => read(JSON.stringify(one)).catch(() => ({}))),
    );
    const reports = outcomes
      .flatMap((outcome) => outcome.reports ?? [])
      .map((one, index) => ({
        ...one,
        target: { ...one.target, id: index + one.target.id.slice(1) },
      }));
    expect(await post('/api/import?name=file', world.keeper.key, reportFile(reports), {})).toBe(
      200,
    );
  }
  return withstand(fc.array(file, { minLength: 100, maxLength: 100 }), store, 1);
}, 900_000);

it.each([
  ['a bill', bills[0], damagedText(...bills)],
  ['manifests', dump(manifests[0]), damagedData(manifests[0]).map((data) => dump(data))],
])('an import of %s, up to its storing', async (_name, sample, files) => {
  const send = (file) => post('/api/import?name=file', world.keeper.key, file, {});
  expect(await send(sample)).toBe(200);
  await withstand(files, send, 2);
});

it('refuses a manifest whose namespace is too long for an index', async () => {
  const file = dump({ ...manifests[0], metadata: { name: 'web', namespace: longWord } });
  expect(await post('/api/import?name=file', world.keeper.key, file, {})).toBe(400);
});

it('no job fails on what was stored', async () => {
  await server.waitForJobs();
  expect(expectNoErrorLogged).not.toThrow();
});
