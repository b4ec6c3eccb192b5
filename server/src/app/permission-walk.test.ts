import { roles, type Role } from '@zorko/shared/contract/abilities';
import type { Call } from '@zorko/shared/contract/call';
import { removeAccount } from '@zorko/shared/contract/connections';
import { addAppToken } from '@zorko/shared/contract/tokens';
import { eventOfCall } from '../audit/record-failure';
import { buildGraphSchema } from '../platform/graph/schema';
import type { TestClient } from '../testing/test-client';
import type { TestUser } from '../testing/test-server';
import { onlyReads } from '../tokens/token-limits';
import { features } from './features';
import { addApi, createHttpServer } from './http-server';
import { callRules, type CallRule } from './testing/call-rules';
import { allFields, fieldRules, resolvedFields, selectAll } from './testing/graph-walk';
import { watchStoredRows } from './testing/stored-rows';
import { buildWorld, leaks, needsGrant, type World } from './testing/walk-world';

const calls = features.flatMap(({ routes = [] }) => routes).map(({ call }) => call);
const schema = buildGraphSchema(features);
const fields = allFields(schema);
const slow = 300_000;
let world: World;
let storedRows: () => Promise<unknown>;

beforeAll(async () => {
  world = await buildWorld();
  storedRows = await watchStoredRows(world.server.services.db, world.keeper.organisationId);
}, slow);
afterAll(() => world.stop());

const allows = (from: Role, role: Role): boolean => roles.indexOf(role) >= roles.indexOf(from);

describe('/api', () => {
  async function send(name: string, key?: string, body = {}, projectId?: string) {
    const response = await fetch(`${world.server.url}/api/${name}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ key, lang: 'en', projectId, ...body }),
    });
    return { status: response.status, text: await response.text() };
  }

  async function bodyFor(rule: CallRule, caller: TestUser): Promise<object> {
    const body = (await (rule.about?.(world) ?? rule.body?.(world, caller))) ?? {};
    await world.server.waitForJobs();
    return body;
  }

  async function recorded(call: Call, { email }: Pick<TestUser, 'email'>): Promise<boolean[]> {
    const rows = await world.server.services.db
      .selectFrom('auditEntries')
      .select('succeeded')
      .where('event', '=', eventOfCall(call) ?? '')
      .where('userEmail', '=', email)
      .orderBy('id')
      .execute();
    return rows.map(({ succeeded }) => succeeded);
  }

  async function expectRefused(
    call: Call,
    rule: CallRule,
    caller: TestUser,
    statuses: number[],
    key = caller.key,
  ) {
    const body = await bodyFor(rule, caller);
    const before = await storedRows();
    const answer = await send(call.name, key, body, world.projectId);
    expect(statuses).toContain(answer.status);
    expect(leaks(answer, world.hidden.anywhere, body)).toEqual([]);
    expect(await storedRows()).toEqual(before);
    if (eventOfCall(call)) expect((await recorded(call, caller)).at(-1)).toBe(false);
  }

  async function expectAllowed(call: Call, rule: CallRule, caller: TestUser, hidden: string[]) {
    const body = await bodyFor(rule, caller);
    const before = await recorded(call, caller);
    const answer = await send(call.name, caller.key, body);
    expect(answer).toMatchObject({ status: 200 });
    expect(leaks(answer, hidden, body)).toEqual([]);
    if (eventOfCall(call)) expect(await recorded(call, caller)).toEqual([...before, true]);
  }

  /** Somebody with the role for a call, but with no right to what is in the project. */
  async function expectKeptOut(call: Call, rule: CallRule, stranger: TestUser) {
    if (rule.about) {
      const body = await bodyFor(rule, stranger);
      expect([400, 404]).toContain((await send(call.name, stranger.key, body)).status);
      return expectRefused(call, rule, stranger, [400, 404]);
    }
    await expectAllowed(call, rule, stranger, world.hidden.anywhere);
    if (!onlyReads(call)) return;
    const answer = await send(
      call.name,
      stranger.key,
      await bodyFor(rule, stranger),
      world.projectId,
    );
    expect([200, 404]).toContain(answer.status);
    expect(leaks(answer, world.hidden.anywhere)).toEqual([]);
  }

  it('has a rule for every call, and for no other', () => {
    expect(calls.map(({ name }) => name).sort()).toEqual(Object.keys(callRules).sort());
  });

  it('has an audit event for every call that changes something, or a reason', () => {
    const silent = calls.filter((call) => !onlyReads(call) && !eventOfCall(call));
    const excused = calls.filter(({ name }) => callRules[name]?.unrecorded);
    expect(silent.map(({ name }) => name)).toEqual(excused.map(({ name }) => name));
  });

  it('would notice a change to what the organisation stores', async () => {
    const before = await storedRows();
    const body = { accId: world.accId, intervalHours: 12 };
    expect(await send('updateScanSettings', world.keeper.key, body)).toMatchObject({ status: 200 });
    expect(await storedRows()).not.toEqual(before);
  });

  for (const call of calls) {
    const rule = callRules[call.name];
    if (!rule) continue;
    const { from } = rule;

    if (from === 'anyone') {
      it(`${call.name} needs no ticket, and answers the same with one`, async () => {
        const { members, ungranted, outsider } = await world.addCallers();
        const answer = await send(call.name);
        expect([200, 400, 409]).toContain(answer.status);
        expect(leaks(answer, world.hidden.anywhere)).toEqual([]);
        for (const { key } of [...Object.values(members), ungranted, outsider]) {
          expect((await send(call.name, key)).status).toBe(answer.status);
        }
        if (!rule.body) return;
        const body = await bodyFor(rule, members.viewer);
        expect(await send(call.name, undefined, body)).toMatchObject({ status: 200 });
        const newest = await send('listAuditLog', world.keeper.key, {
          filter: { events: [eventOfCall(call)] },
        });
        expect(JSON.parse(newest.text).data.items).toMatchObject([{ result: 1 }]);
      });
      continue;
    }

    describe(call.name, () => {
      let callers: Awaited<ReturnType<World['addCallers']>>;
      beforeAll(async () => (callers = await world.addCallers()));

      it('is refused with no ticket', async () => {
        expect((await send(call.name)).status).toBe(401);
      });

      for (const role of roles.filter((lower) => !allows(from, lower))) {
        it(`is refused to the role ${role}`, () =>
          expectRefused(call, rule, callers.members[role], [403]));
      }

      it('gives a user without the project nothing of it', () =>
        allows(from, 'editor')
          ? expectKeptOut(call, rule, callers.ungranted)
          : expectRefused(call, rule, callers.ungranted, [403]));

      it('gives the owner of another organisation nothing of this one', async () => {
        const before = rule.about ? undefined : await storedRows();
        await expectKeptOut(call, rule, callers.outsider);
        if (before) expect(await storedRows()).toEqual(before);
      });

      it(
        `is ${onlyReads(call) ? 'answered for' : 'refused to'} a read-only token`,
        async () => {
          const owner = await world.server.addUser('owner');
          const { token } = await owner.call(addAppToken, { name: 'Reader', readOnly: true });
          if (onlyReads(call)) await expectAllowed(call, rule, { ...owner, key: token }, []);
          else await expectRefused(call, rule, owner, [403], token);
        },
        slow,
      );

      it.each(roles.filter((role) => allows(from, role)))(
        'is answered for the role %s',
        (role) =>
          expectAllowed(
            call,
            rule,
            callers.members[role],
            needsGrant(role) ? world.hidden.outsideProject : [],
          ),
        slow,
      );
    });
  }
});

it('serves nothing else but addresses that are meant to be open', async () => {
  const addresses: string[] = [];
  const server = createHttpServer(world.server.services);
  server.addHook('onRoute', ({ method, url }) => {
    if (method !== 'HEAD' && url !== '/api/*') addresses.push(`${method} ${url}`);
  });
  addApi(server, world.server.services, features);
  await server.ready();
  await server.close();

  const walked = ['POST /graphql', ...calls.map(({ name }) => `POST /api/${name}`)];
  const open = addresses.filter((address) => !walked.includes(address)).sort();
  expect(open).toEqual([
    'GET /api/agent/zorko-agent.mjs',
    'GET /api/openapi.json',
    'GET /graphql',
    'GET /healthz',
    'GET /metrics',
    'GET /readyz',
    'GET /sso/:id/callback',
    'GET /sso/:id/metadata',
    'POST /api/agent/check-in',
    'POST /api/agent/cluster',
    'POST /api/agent/finish',
    'POST /api/import',
    'POST /sso/:id/acs',
  ]);
  for (const [method, path = ''] of open.map((address) => address.split(' '))) {
    const response = await fetch(world.server.url + path.replace(':id', 'staff'), {
      method,
      redirect: 'manual',
    });
    expect(response.status).toBeLessThan(500);
    expect(leaks(await response.text(), world.hidden.anywhere)).toEqual([]);
  }
});

describe('GraphQL', () => {
  const roots = [...fields].filter(([path]) => /^(Query|Mutation|Subscription)\./.test(path));
  const resolved = new Set<string>();
  let callers: Awaited<ReturnType<World['addCallers']>>;
  beforeAll(async () => (callers = await world.addCallers()));

  async function ask(client: TestClient, path: string, field: (typeof roots)[number][1]) {
    const answers = [];
    for (const given of fieldRules[path]?.asked?.(world.findings) ?? ['']) {
      const query = `{ __typename ${field.name}${given && `(${given})`}${selectAll(schema, field)} }`;
      answers.push(await client.graphAnswer(query));
    }
    return answers;
  }

  it('has a rule for every field that asks for a permission, and every root field asks', () => {
    const asking = [...fields].filter(([, field]) => field.extensions.needs).map(([path]) => path);
    expect(asking.sort()).toEqual(Object.keys(fieldRules).sort());
    expect(asking).toEqual(expect.arrayContaining(roots.map(([path]) => path)));
  });

  describe.each(roots)('%s and everything beneath it', (path, field) => {
    it('is refused with no ticket', async () => {
      for (const { status, data } of await ask(world.server.guest, path, field)) {
        expect({ status, data }).toEqual({ status: 401, data: undefined });
      }
    });

    it.each(roles)(
      'shows the role %s what it may see and no more',
      async (role) => {
        const answers = await ask(callers.members[role], path, field);
        const errors = answers.flatMap((answer) => answer.errors ?? []);
        const forbidden = Object.entries(fieldRules).filter(([, { from }]) => !allows(from, role));
        const reached = resolvedFields(answers.map(({ data }) => data));
        expect(forbidden.filter(([name]) => reached.includes(name))).toEqual([]);
        expect(
          errors.filter(({ extensions }) => forbidden.length === 0 || extensions.code !== -3),
        ).toEqual([]);
        if (needsGrant(role)) expect(leaks(answers, world.hidden.outsideProject)).toEqual([]);
        for (const name of reached) resolved.add(name);
      },
      slow,
    );

    it.each(['ungranted', 'outsider'] as const)(
      'shows the %s nothing, even if they name the project',
      async (who) => {
        const answers = await ask(callers[who], path, field);
        expect(answers.flatMap(({ errors }) => errors ?? [])).toEqual([]);
        answers.push(
          ...(await ask(callers[who].with({ projectId: world.projectId }), path, field)),
        );
        expect(leaks(answers, world.hidden.anywhere)).toEqual([]);
      },
      slow,
    );
  });

  it('has run the resolver of every field of the schema', () => {
    expect([...fields.keys()].filter((path) => !resolved.has(path))).toEqual([]);
  });

  // A count or a score that includes hidden rows holds no hidden text, so only this can catch it.
  it(
    'answers the same whether or not a hidden connection exists',
    async () => {
      async function askEverything(): Promise<unknown[]> {
        const answers = [];
        for (const caller of [callers.members.viewer, callers.ungranted, callers.outsider]) {
          for (const [path, field] of roots) answers.push(await ask(caller, path, field));
        }
        return answers;
      }
      const before = await askEverything();
      await world.keeper.call(removeAccount, { accId: world.sampleId });
      expect(await askEverything()).toEqual(before);
    },
    slow,
  );
});
