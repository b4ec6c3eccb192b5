import SchemaBuilder from '@pothos/core';
import { getIntrospectionQuery } from 'graphql';
import { printGraphSchema } from '../../app/graph-schema';
import { startTestServer } from '../../testing/test-server';
import { UserError } from '../user-error';
import { permissionsPlugin } from './permissions-plugin';
import './testing/builder.replacement';

function graph(builder) {
  const probe = builder.objectRef('Probe');
  const failWith = (error) => ({ nullable: true, resolve: () => Promise.reject(error) });
  probe.implement({
    fields: (t) => ({
      asked: t.string({ resolve: (_, __, { scope }) => `${scope.projectId} ${scope.language}` }),
      moment: t.field({ type: 'Moment', resolve: () => new Date(5) }),
      inner: t.field({ type: probe, resolve: () => ({}) }),
      audit: t.string({ needs: 'auditLog.read', resolve: () => 'entries' }),
      bug: t.string(failWith(new Error('relation "private_table" is broken'))),
      missing: t.string(failWith(new UserError({ en: 'Gone', ru: 'Нет' }, { code: -9 }))),
    }),
  });
  builder.queryFields((t) => ({
    probe: t.field({ type: probe, needs: 'findings.read', resolve: () => ({}) }),
    double: t.int({
      needs: 'projects.manage',
      args: { value: t.arg.int({ required: true }) },
      resolve: (_, { value }) => value * 2,
    }),
  }));
}

let server, viewer, owner;

beforeAll(async () => {
  server = await startTestServer({ features: [{ graph }] });
  [viewer, owner] = [await server.addUser('viewer'), await server.addUser('owner')];
});
afterAll(() => server.stop());

it('gives resolvers the project and language of the headers', async () => {
  expect(
    await viewer.with({ projectId: 'p', lang: 'ru' }).graph('{ probe { asked moment } }'),
  ).toEqual({
    probe: { asked: 'p ru', moment: 5 },
  });
});

it.each([undefined, 'stale'])('answers the ticket %s with 401 and code -6', async (key) => {
  expect(await server.guest.with({ key }).graphAnswer('{ __typename }')).toMatchObject({
    status: 401,
    errors: [{ extensions: { code: -6 } }],
  });
});

it.each(['{ double(value: 2) }', '{ probe { audit } }'])('guards %s by role', async (query) => {
  const refused = { data: null, errors: [{ extensions: { code: -3 } }] };
  expect(await viewer.graphAnswer(query)).toMatchObject(refused);
  expect(await owner.graphAnswer(query)).toEqual({ status: 200, data: expect.any(Object) });
});

it('cannot build a root field without a permission', () => {
  const builder = new SchemaBuilder({ plugins: [permissionsPlugin] });
  builder.queryType({ fields: (t) => ({ open: t.int({ resolve: () => 1 }) }) });
  expect(() => builder.toSchema()).toThrow('Query.open does not say what it needs');
});

it("shows a user's error in their language, and only logs an internal one", async () => {
  const answer = await viewer.with({ lang: 'ru' }).graphAnswer('{ probe { bug missing moment } }');
  expect(answer).toMatchObject({
    data: { probe: { bug: null, missing: null, moment: 5 } },
    errors: [{ extensions: { code: -1 } }, { message: 'Нет', extensions: { code: -9 } }],
  });
  expect(JSON.stringify(answer)).not.toContain('private_table');
  expect(server.logLines.join('')).toContain('private_table');
});

const repeated = (times, write) => Array.from({ length: times }, (_, n) => write(n)).join(' ');
const doubling = repeated(20, (n) => `fragment f${n} on Probe { ...f${n + 1} ...f${n + 1} }`);

it.each([
  ['bad syntax', '{ probe {', 'Syntax Error'],
  ['an unknown field', '{ probe { nope } }', 'Cannot query field "nope"'],
  ['a wrong variable', 'query ($value: Int!) { double(value: $value) }', 'Int cannot represent'],
  ['no query', undefined, 'Fill in this field'],
  ['deep nesting', `{ probe ${'{ inner '.repeat(20)} { asked ${'}'.repeat(22)}`, 'too large'],
  ['many root fields', `{ ${repeated(31, (n) => `a${n}: probe { asked }`)} }`, 'too large'],
  ['fragments that multiply', `{ probe { ...f0 } } ${doubling}`, 'too large'],
  ['a fragment in itself', '{ probe { ...f } } fragment f on Probe { ...f }', 'too large'],
])('refuses %s', async (_title, query, words) => {
  expect(await owner.graphAnswer(query, { value: 'two' })).toMatchObject({
    status: 400,
    errors: [{ message: expect.stringContaining(words), extensions: { code: -2 } }],
  });
});

it('can be introspected by a signed-in user, and printed', async () => {
  const { __schema } = await viewer.graph(getIntrospectionQuery());
  expect(__schema.queryType.name).toBe('Query');
  expect(printGraphSchema()).toContain('profile: Profile!');
});
