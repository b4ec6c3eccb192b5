import { countLockedFindings, getLicense } from '@zorko/shared/contract/licence';
import { getProfile } from '@zorko/shared/contract/profile';
import { addAccount } from '@zorko/shared/contract/connections';
import { login, refresh } from '@zorko/shared/contract/session';
import { startOperator } from '../admin/testing/operator';
import { sampleResource } from '../engine/testing/samples';
import { database, placeOf } from '../scans/testing/sample-resources';
import { addStoredCloud, startTestServer } from '../scans/testing/stored-server';
import { recordAssets } from './asset-history';

const dayMs = 86_400_000;
let server, operator;

beforeAll(async () => {
  server = await startTestServer();
  operator = await startOperator(server);
});
afterAll(async () => {
  await operator.stop();
  await server.stop();
});

const machines = (count) =>
  Array.from({ length: count }, (_, index) =>
    sampleResource({ type: 'aws.ec2.instance', nativeId: `i-${index}`, place: placeOf() }),
  );

async function countToday() {
  await server.services.jobs.enqueue(recordAssets, {});
  await server.waitForJobs();
}

/** To noon on the first day of the next month. */
function startNextMonth() {
  const now = server.clock.now();
  server.clock.advance(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + 1, 1, 12) - now);
}

it("gives the operator's organisation every screen, with no end", async () => {
  const owner = await server.addUser('owner');
  expect(await owner.call(getProfile)).toMatchObject({
    license: 'advanced',
    licenseAssets: null,
    licenseEnd: null,
    licenses: [{ licenseType: 'advanced' }, { licenseType: 'unlimited' }],
    advancedLicense: true,
    vulnerabilitiesAvailable: true,
    licenseExceeded: false,
    assets: 0,
  });
});

it('keeps the licence page and the count of assets from an editor', async () => {
  const editor = await server.addUser('editor');
  expect(await editor.fail(getLicense)).toMatchObject({ status: 403 });
  expect(await editor.call(getProfile)).toMatchObject({ assets: null, advancedLicense: true });
});

it('treats a locked licence as pending until it is activated', async () => {
  const owner = await server.addOrganisation();
  await operator.run('grant-licence', owner.email, 'advanced_locked');
  expect(await owner.call(getProfile)).toMatchObject({
    license: 'advanced_locked',
    advancedLicense: false,
  });
  await operator.run('grant-licence', owner.email, 'advanced', '--assets=40', '--until=2999-12-31');
  expect((await owner.call(getProfile)).licenses).toEqual([
    { licenseType: 'advanced', assetsCount: 40, endTime: Date.UTC(2999, 11, 31, 23, 59, 59) },
    { licenseType: 'unlimited', assetsCount: null, endTime: null },
  ]);
});

it('refuses sign-in, a longer session and findings when no licence is in force', async () => {
  const owner = await server.addOrganisation();
  await operator.run('revoke-licence', owner.email, 'unlimited');
  const printed = await operator.run(
    'grant-licence',
    owner.email,
    'advanced',
    '--until=2020-01-01',
  );
  expect(printed).toContain('its users cannot sign in');

  const refusal = { status: 402, code: -12 };
  const account = { email: owner.email, password: 'Correct-horse-1' };
  expect(await server.guest.fail(login, account)).toMatchObject(refusal);
  expect(await owner.fail(refresh)).toMatchObject(refusal);
  const { errors } = await owner.graphAnswer('{ findings { total } }');
  expect(errors).toMatchObject([{ extensions: { code: -12 } }]);
  expect((await owner.call(getLicense)).licenses).toMatchObject([{ status: 'expired' }]);
});

it('takes the median of last month, warns above the licence, and leaves uncounted days empty', async () => {
  const owner = await server.addOrganisation();
  const cloud = await addStoredCloud(server, owner);
  const cluster = sampleResource({ type: 'aws.rds.cluster', nativeId: 'c', place: placeOf() });
  startNextMonth();
  for (const count of [9, 3, 1]) {
    await cloud.store([...machines(count), database('orders'), cluster]);
    await countToday();
    server.clock.advance(dayMs);
  }
  server.clock.advance(dayMs);
  const before = await owner.call(getLicense);
  expect(before.assets).toEqual({ vm: 1, dbhost: 1, total: 2 });
  expect(before.previousMonth).toBeNull();
  expect(before.history).toHaveLength(30);
  expect(before.history.slice(-6).map(({ assets }) => assets?.total ?? null)).toEqual([
    null,
    10,
    4,
    2,
    null,
    2,
  ]);

  startNextMonth();
  expect((await owner.call(getLicense)).previousMonth).toEqual({ vm: 3, dbhost: 1, total: 4 });
  const isExceeded = async () => (await owner.call(getProfile)).licenseExceeded;
  await operator.run('grant-licence', owner.email, 'advanced', '--assets=4');
  expect(await isExceeded()).toBe(false);
  await operator.run('grant-licence', owner.email, 'advanced', '--assets=3');
  expect(await isExceeded()).toBe(true);
  await operator.run('partner', owner.email, 'cloudru');
  expect(await isExceeded()).toBe(false);
});

describe('with a sample of AWS and Kubernetes', () => {
  const total = async (user, filter = '{}') =>
    (await user.graph(`{ findings(filter: ${filter}) { total } }`)).findings.total;
  const kubernetes = '{ controlTypes: [k8sMisconfig] }';
  let owner;

  beforeAll(async () => {
    owner = await server.addOrganisation();
    await owner.call(addAccount, {
      provider: 'sample',
      description: 'Sample',
      resources: 80,
      history: false,
    });
    await server.waitForJobs();
  });

  it('counts none of it as assets', async () => {
    const { resources } = await owner.graph('{ resources(type: "aws.ec2.instance") { total } }');
    expect(resources.total).toBeGreaterThan(0);
    expect((await owner.call(getLicense)).assets.total).toBe(0);
  });

  it('withholds Kubernetes and workload findings without the advanced licence, says how many, and loses none', async () => {
    const locked = '{ controlTypes: [k8sMisconfig, vuls, secret, malware, hostConfig, patchMgt] }';
    const [all, advanced] = [await total(owner), await total(owner, locked)];
    const { findings } = await owner.graph(`{ findings(filter: ${kubernetes}) { items { id } } }`);
    expect(advanced).toBeGreaterThan(0);
    expect(await owner.call(countLockedFindings)).toEqual({ count: 0 });

    await operator.run('revoke-licence', owner.email, 'advanced');
    expect(await total(owner)).toBe(all - advanced);
    expect(await owner.call(countLockedFindings)).toEqual({ count: advanced });
    for (const field of [
      `findings(filter: ${kubernetes}) { total }`,
      `summary(filter: ${kubernetes}) { score }`,
      `finding(id: "${findings.items[0].id}") { id }`,
    ]) {
      const { errors } = await owner.graphAnswer(`{ ${field} }`);
      expect(errors).toMatchObject([{ extensions: { code: -12 } }]);
    }

    await operator.run('grant-licence', owner.email, 'advanced');
    expect(await total(owner)).toBe(all);
  });

  it('says in an export how many findings the licence left out of it', async () => {
    const download = (name, body) =>
      fetch(`${server.url}/api/${name}`, {
        method: 'POST',
        headers: { 'content-type': 'application/json', authorization: `Bearer ${owner.key}` },
        body: JSON.stringify({ format: 'json', ...body }),
      });
    const rows = async (name, body) => (await download(name, body)).json();
    const filter = { riskLevels: ['High'] };
    const whole = await rows('exportFindings', { filter });
    expect(whole[0]).not.toHaveProperty('lockedFindings');

    await operator.run('revoke-licence', owner.email, 'advanced');
    const part = await rows('exportFindings', { filter, columns: ['id'] });
    expect(part[0]).toEqual({ id: expect.any(String), lockedFindings: whole.length - part.length });
    const { count } = await owner.call(countLockedFindings);
    for (const name of ['exportResources', 'exportActions']) {
      expect((await rows(name))[0].lockedFindings).toBe(count);
    }
    const ofQuery = async (query) => (await rows('exportInsight', { query }))[0].lockedFindings;
    expect(await ofQuery('{ findings { items { id } } }')).toBe(count);
    expect(await ofQuery('{ resources { items { id } } }')).toBeUndefined();
    const csv = await download('exportFindings', { format: 'csv', lang: 'ru', columns: ['id'] });
    expect(await csv.text()).toMatch(
      new RegExp(`нужна расширенная лицензия\\)\r\n.+;${count}\r\n`),
    );

    const pods = whole.filter(({ controlId }) => controlId.startsWith('k8s.'));
    const empty = await download('exportFindings', { filter: { ids: pods.map(({ id }) => id) } });
    expect(await empty.json()).toEqual([]);
    expect(empty.headers.get('x-locked-findings')).toBe(String(pods.length));
    const [ofCloud] = await rows('exportFindings', { filter: { controlTypes: ['misconfig'] } });
    expect(ofCloud).not.toHaveProperty('lockedFindings');
    await operator.run('grant-licence', owner.email, 'advanced');
  });
});
