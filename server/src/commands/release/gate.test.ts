import { brotliCompressSync } from 'node:zlib';
import { folderWith } from '../testing/run-zorko';
import { remote, shell } from './testing/builds';
import { closePlatforms, createPlatform } from './testing/platform';

const unchanged = 'shell@1 mfe-a@1 mfe-b@1';
let platform, staging;

beforeEach(async () => {
  platform = await createPlatform();
  staging = await platform.serve();
});
afterEach(closePlatforms);

it.each([
  [{ sharedRange: '^1.3.0' }, 'mfe-a@2 needs shared ^1.3.0, and the shell has 1.2.0'],
  [{ sharedRange: 'nonsense' }, 'needs shared nonsense'],
  [
    { usedExports: { '@zorko/shared': ['useCall', 'useNew'] } },
    'imports useNew from @zorko/shared',
  ],
  [{ usedExports: { '@zorko/shared/maps': [] } }, 'imports @zorko/shared/maps, which the shell'],
  [
    { routes: [{ path: '/MFE-B/' }] },
    'The route /mfe-b of mfe-b@1 collides with /MFE-B/ (mfe-a@2)',
  ],
  [{ routes: [{ path: '/x', aliases: ['/mfe-b'] }] }, 'collides with /mfe-b (mfe-a@2)'],
  [{ routes: [{ path: '/mfe-b/:tab?' }] }, 'collides with /mfe-b/:tab?'],
  [{ routes: [{ path: '/x/:id' }, { path: '/x/:name' }] }, 'collides with /x/:id'],
  [{ routes: ['/x', '/y'].map((path) => ({ name: 'Stock', path })) }, 'are both named Stock'],
  [{ routes: [{ path: '/docs/mine' }] }, 'collides with a path of the shell or the server'],
  [{ slots: [{ slot: 'nowhere', id: 'x', order: 1 }] }, 'fills the unknown slot nowhere'],
  [{ calls: ['getSite', 'getFuture'] }, 'calls /api/getFuture, which the server (1.0.0) does not'],
  [{ operations: ['query Ages { findings { age } }'] }, 'Ages: Cannot query field "age"'],
  [{ operations: ['{ findings { ...F } }', 'fragment F on Finding { age }'] }, 'field "age"'],
  [{ operations: ['mutation Drop { drop }'] }, 'Drop: There is no mutation type'],
  [{ operations: ['{ findings {'] }, 'Syntax Error'],
  [{ operations: ['{ nope }', '{{'] }, 'Cannot query field "nope"'],
])('refuses a remote with %j, for everyone and as a canary', async (fields, reason) => {
  const label = await platform.publish(remote('mfe-a', '2', fields));
  expect(await platform.refuse(`promote ${label} --env staging`)).toContain(reason);
  expect(await platform.refuse(`canary ${label} --env staging --percent 1`)).toContain(reason);
  expect(await staging.versions()).toBe(unchanged);
});

it('passes a remote that asks only for what is there', async () => {
  const label = await platform.publish(
    remote('mfe-a', '2', {
      usedExports: { '@zorko/shared': ['useCall'] },
      routes: [{ path: '/:section' }, { path: '/mfe-b/:id' }, { path: '/apis' }],
      slots: [{ slot: 'dashboard.blocks', id: 'x', order: 1 }],
      calls: ['getSite'],
      operations: ['{ findings { ...F } }', 'fragment F on Finding @_unmask { name }'],
    }),
  );
  await platform.succeed(`promote ${label} --env staging`);
  expect(await staging.versions()).toBe('shell@1 mfe-a@2 mfe-b@1');
});

it('keeps the sign-in page, unless another remote takes it over', async () => {
  const { publish, succeed, refuse } = platform;
  const signIn = { routes: [{ path: '/signin' }] };
  await succeed(`promote ${await publish(remote('mfe-a', '2', signIn))} --env staging`);
  expect(await refuse('promote --env staging --without mfe-a')).toContain('nobody could sign in');
  const heir = await publish(remote('mfe-b', '2', signIn));
  await succeed(`promote ${heir} --env staging --without mfe-a`);
  expect(await staging.versions()).toBe('shell@1 mfe-b@2');
});

it('gives every reason why a new shell would break the remotes that are live', async () => {
  const fields = {
    usedExports: { '@zorko/shared': ['useCall'] },
    slots: [{ slot: 'dashboard.blocks', id: 'x', order: 1 }],
  };
  const { publish, succeed, refuse } = platform;
  await succeed(`promote ${await publish(remote('mfe-a', '2', fields))} --env staging`);
  const label = await publish(shell('2', { offeredExports: {}, offeredSlots: [] }));
  expect((await refuse(`promote ${label} --env staging`)).trim().split('\n')).toEqual([
    expect.stringContaining('The gate refused the release'),
    expect.stringContaining('mfe-a@2 imports useCall'),
    expect.stringContaining('mfe-a@2 fills the unknown slot'),
  ]);
});

it.each([
  ['entry.js', undefined, 'the file entry.js is missing'],
  ['entry.js', Buffer.from('other'), 'the file entry.js was altered'],
  ['entry.js.br', brotliCompressSync('other'), 'the file entry.js.br was altered'],
  ['entry.js.br', Buffer.from('not brotli'), 'the file entry.js.br was altered'],
])('refuses a damaged %s until it is published again (%#)', async (file, content, reason) => {
  const { publish, refuse, succeed, store } = platform;
  const label = await publish(remote('mfe-a', '2'));
  const path = `remotes/mfe-a/2/${file}`;
  await (content ? store.write(path, content) : store.remove(path));
  expect(await refuse(`promote ${label} --env staging`)).toContain(reason);
  expect(await staging.versions()).toBe(unchanged);

  await succeed(`promote ${await publish(remote('mfe-a', '2'))} --env staging`);
  expect(await staging.versions()).toContain(label);
});

it.each([
  [{ ...remote('mfe-a', '2').files, 'entry.js': 'edited' }, 'entry.js was altered'],
  [remote('mfe-a', '2', { entry: 'other.js' }).files, 'other.js is missing'],
  [remote('../environments', '2').files, 'not a valid name and version'],
  [remote('mfe-a', '../2').files, 'not a valid name and version'],
  [remote('mfe-a', '2', { calls: undefined }).files, 'descriptor.json is not valid (calls'],
  [{ 'descriptor.json': '{' }, 'descriptor.json is not valid'],
])('publishes nothing of a bad build (%#)', async (files, reason) => {
  expect(await platform.refuse(`publish ${folderWith(files)}`)).toContain(reason);
  expect(await platform.store.list('remotes/mfe-a/2')).toEqual([]);
});

it('checks against its own API where no server has started, and says so', async () => {
  const { publish, refuse, run } = platform;
  const unknown = await publish(remote('mfe-a', '2', { calls: ['getFuture'] }));
  expect(await refuse(`promote ${unknown} --env production`)).toContain('/api/getFuture');
  const known = await publish(remote('mfe-a', '3', { calls: ['login'] }));
  expect(await run(`promote ${known} --env production`)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('No server of production has started'),
  });
});

it('holds a promotion until the e2e suite passes on that very release, but no rollback', async () => {
  const ZORKO_ENVIRONMENTS_DIR = folderWith({ 'production.json': '{ "requiresE2e": true }' });
  const { publish, refuse, succeed, serve } = await createPlatform({ ZORKO_ENVIRONMENTS_DIR });
  const production = await serve('production');
  const move = `${await publish(remote('mfe-a', '2'))} --env production`;
  const id = await succeed(`compose ${move}`);

  // The server's own requirement holds for a pipeline that lacks the file.
  expect(await refuse(`promote ${move}`, { ZORKO_ENVIRONMENTS_DIR: '' })).toContain(
    `has not run on ${id}. Run "npm run test:release -- ${id}"`,
  );
  await succeed(`record ${id} --e2e failed`);
  expect(await refuse(`canary ${move} --percent 5`)).toContain(`failed on ${id}`);
  await succeed(`record ${id} --e2e passed`);
  await succeed(`promote ${move}`);
  expect((await production.release()).id).toBe(id);
  await succeed('rollback --env production --remote mfe-a');
  expect(await production.versions()).toBe(unchanged);
});

it('does not read a misspelt requirement as none', async () => {
  const ZORKO_ENVIRONMENTS_DIR = folderWith({ 'staging.json': '{ "requireE2e": true }' });
  expect(await platform.refuse('status --env staging', { ZORKO_ENVIRONMENTS_DIR })).toContain(
    'staging.json is not valid (requireE2e',
  );
});
