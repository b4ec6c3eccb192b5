import { listAuditLog } from '@zorko/shared/contract/audit';
import { addNotificationChannel } from '@zorko/shared/contract/channels';
import {
  addExclusion,
  getExclusionChoices,
  getExclusionPreview,
  listExclusions,
  removeExclusion,
  updateExclusion,
} from '@zorko/shared/contract/exclusions';
import { addNotification } from '@zorko/shared/contract/notifications';
import { addProject, removeProject, updateProject } from '@zorko/shared/contract/projects';
import { startReceiver } from '@zorko/tools/stand-ins/receiver';
import { sql } from 'kysely';
import fc from '../testing/fast-check';
import { announceFindings } from '../notifications/announce-findings';
import { listFindings, summaryOf, totalOf } from '../scans/testing/queries';
import { database, holder, plainDatabase } from '../scans/testing/sample-resources';
import { addStoredCloud, startTestServer } from '../scans/testing/stored-server';
import { encryptionControl } from '../scans/testing/test-controls';
import { addGrantedUser } from '../testing/granted-user';
import { flaw, fullReport, push, report } from '../workloads/testing/reports';
import { lapseExclusions } from './lapse';

let server, owner, cloud;
beforeAll(async () => (server = await startTestServer()));
beforeEach(async () => {
  owner = await server.addOrganisation();
  cloud = await addStoredCloud(server, owner);
});
afterEach(expectRecount);
afterAll(() => server.stop());

async function expectRecount() {
  const { rows } = await sql`
    with counted as (
      select place_id, control_id, risk_level, status, excluded_by is not null, count(*)::integer
      from findings group by 1, 2, 3, 4, 5
    ), kept as (table rollups except select * from rollups where status = 'passed'), history as (
      select place_id, control_id, risk_level, status, excluded, sum(change)::integer
      from rollup_history where status <> 'passed' group by 1, 2, 3, 4, 5 having sum(change) <> 0
    )
    (table counted except table kept) union all (table kept except table counted)
    union all (table counted except table history) union all (table history except table counted)
  `.execute(server.services.db);
  expect(rows).toEqual([]);
}

const inSeconds = (seconds) => Math.floor(server.clock.now() / 1000) + seconds;
const tagged = (name, tags, options) => ({ ...plainDatabase(name, options), tags });

async function exclude(conditions, user = owner) {
  return (await user.call(addExclusion, { description: 'Accepted', ...conditions }))
    .exclusionIds[0];
}

const refusalOf = (body, user = owner) => user.fail(addExclusion, { description: 'No', ...body });

async function excludedNames() {
  const findings = await listFindings(owner, { excluded: true });
  return findings.map(({ resource }) => resource.name).sort();
}

async function runJob(job) {
  await server.services.jobs.enqueue(job, {});
  await server.waitForJobs();
}

it('excludes only tagged resources when it is for every control, and follows the tags', async () => {
  const other = tagged('live', { env: 'prod' });
  await cloud.store([tagged('try', { env: 'test' }), other, plainDatabase('bare')]);
  const before = await summaryOf(owner);
  await exclude({ tags: { env: 'test' } });
  expect(await excludedNames()).toEqual(['try']);
  const after = await summaryOf(owner);
  expect(after).toMatchObject({ open: 2, excluded: 1 });
  expect(after.score).toBeGreaterThan(before.score);

  await cloud.store([tagged('try', { env: 'prod' }), other, tagged('new', { env: 'test' })]);
  expect(await excludedNames()).toEqual(['new']);
});

it('lists the findings that one exclusion holds, as many as it is said to', async () => {
  await cloud.store(['a1', 'a2', 'b1', 'c1'].map((name) => plainDatabase(name)));
  await exclude({ resourceName: 'b*' });
  const exclusionId = await exclude({ resourceName: 'a*' });
  const held = await listFindings(owner, { excluded: true, exclusionId });
  expect(held.map(({ resource }) => resource.name)).toEqual(['a1', 'a2']);
  expect(await totalOf(owner, { excluded: true, exclusionId })).toBe(2);
  expect(await owner.call(listExclusions)).toContainEqual(
    expect.objectContaining({ exclusionId, excludedCount: 2 }),
  );
});

it('counts 1 and sends 1 when 17 of 18 new findings are excluded', async () => {
  const receiver = await startReceiver();
  await cloud.store([holder()]);
  const hook = { name: 'Hook', type: 'webhook', url: receiver.url };
  const { id } = await owner.call(addNotificationChannel, hook);
  await owner.call(addNotification, { name: 'All', channels: [id] });
  await exclude({ resourceName: 'noise-*' });

  const noise = Array.from({ length: 17 }, (_, index) => plainDatabase(`noise-${index}`));
  await cloud.store([holder(), plainDatabase('orders'), ...noise]);
  await announceFindings(server.services, owner.organisationId);
  await server.waitForJobs();
  receiver.stop();
  expect(await summaryOf(owner)).toMatchObject({ open: 1, excluded: 17 });
  expect(receiver.requests.map(({ body }) => body)).toEqual([expect.stringContaining('orders')]);
});

it('matches by every field, as its preview says', async () => {
  await cloud.store([
    tagged('a_1', { team: 'data', constructor: 'x' }, { folderId: 'f1' }),
    tagged('ab1', { team: 'web' }, { cloudId: '222', config: { MultiAZ: false } }),
  ]);
  const [digest, fileHash] = ['a', 'b'].map((digit) => digit.repeat(64));
  const image = { kind: 'image', id: 'shop:1', cloudId: 'c1', namespace: 'shop' };
  const malware = [{ file: '/tmp/miner', signature: 'Miner', sha256: fileHash }];
  await push(server, owner, [
    report(
      { ...image, digests: [`sha256:${digest}`] },
      { vulnerabilities: [flaw('CVE-2024-0009', { riskLevel: 'Low' })] },
    ),
    { ...fullReport({ id: 'web' }), malware },
  ]);
  const [first] = await listFindings(owner, { search: 'a_1' });
  const cases = [
    [{ ruleId: encryptionControl }, 2],
    [{ ruleId: encryptionControl, cloudId: '222' }, 1],
    [{ type: 'secret' }, 1],
    [{ type: 'hostConfig' }, 1],
    [{ serviceName: (await owner.call(getExclusionChoices)).serviceName.find(isRds).value }, 3],
    [{ resourceId: first.resource.id, resourceName: 'an old name' }, 1],
    [{ resourceId: 'arn:db:ab1' }, 2],
    [{ resourceName: 'a_1' }, 1],
    [{ resourceName: '%' }, 0],
    [{ resourceType: 'aws.rds.instance' }, 3],
    [{ accountId: cloud.id }, 3],
    [{ folderId: 'f1' }, 1],
    [{ tags: { team: '*' } }, 3],
    [{ tags: { team: 'data', size: '*' } }, 0],
    [{ tags: { constructor: 'x' } }, 1],
    [{ clusterId: 'c1' }, 1],
    [{ namespace: 'sh*' }, 1],
    [{ namespace: '*' }, 1],
    [{ namespace: 'f1' }, 0],
    [{ imageName: 'shop:*' }, 1],
    [{ imageName: 'web' }, 0],
    [{ target: 'web' }, 9],
    [{ sha256: `sha256:${digest}` }, 1],
    [{ sha256: fileHash.toUpperCase() }, 1],
    [{ cveId: 'cve-2024-0001' }, 1],
    [{ packageName: 'lodash' }, 1],
    [{ packagePath: 'app' }, 1],
    [{ file: '/srv/*' }, 1],
    [{ path: '*p*' }, 2],
    [{ findingIds: [first.id] }, 1],
  ];
  const open = await totalOf(owner);
  for (const [conditions, count] of cases) {
    const { total } = await owner.call(getExclusionPreview, conditions);
    const id = await exclude(conditions);
    const [{ excludedCount, matchesNothing }] = await owner.call(listExclusions);
    const hidden = open - (await totalOf(owner));
    expect([conditions, total, excludedCount, hidden]).toEqual([conditions, count, count, count]);
    expect(matchesNothing).toBe(count === 0);
    await owner.call(removeExclusion, { exclusionIds: [id] });
  }
  expect(await totalOf(owner)).toBe(open);
});

const isRds = ({ value }) => /rds/i.test(value);

it('holds at later imports, and lets go of an image whose digest changes', async () => {
  const image = (digit) =>
    report(
      { kind: 'image', id: 'shop:1', digests: [`sha256:${digit.repeat(64)}`] },
      { vulnerabilities: [flaw('CVE-2024-0009', { riskLevel: 'Low' })] },
    );
  const listed = async () => (await owner.graph('{ cves { total } }')).cves.total;
  await exclude({ sha256: 'a'.repeat(64) });
  await push(server, owner, [image('a')]);
  expect([await excludedNames(), await listed()]).toEqual([['shop:1'], 0]);
  await push(server, owner, [image('b')]);
  expect([await excludedNames(), await listed()]).toEqual([[], 1]);
});

it("reaches only its project's places, follows them, and goes with the project", async () => {
  await cloud.store(['111', '222'].map((cloudId) => plainDatabase(cloudId, { cloudId })));
  const { projectId } = await owner.call(addProject, { name: 'One', clouds: ['111'] });
  const editor = await addGrantedUser(server, owner, 'editor', [projectId]);
  expect(await refusalOf({ cloudId: '222' }, editor)).toMatchObject({ field: 'cloudId' });
  await exclude({ ruleId: encryptionControl }, editor);
  expect(await excludedNames()).toEqual(['111']);
  expect(await owner.with({ projectId: 'default.aws' }).call(listExclusions)).toMatchObject([
    { projectId, projectName: 'One', ruleName: 'Storage is not encrypted', excludedCount: 1 },
  ]);

  await owner.call(updateProject, { projectId, clouds: ['222'] });
  expect(await excludedNames()).toEqual(['222']);
  await owner.call(removeProject, { projectId });
  expect([await excludedNames(), await owner.call(listExclusions)]).toEqual([[], []]);
});

it('lapses on time, hands over to another that matches, and can be renewed', async () => {
  await cloud.store([plainDatabase('a'), plainDatabase('b')]);
  const expirationDateSec = inSeconds(3600);
  const exclusionId = await exclude({ resourceName: '*', expirationDateSec: inSeconds(7200) });
  await exclude({ resourceName: 'a', expirationDateSec });
  expect(await owner.call(listExclusions)).toMatchObject([
    { excludedCount: 0, matchesNothing: false },
    { excludedCount: 2 },
  ]);
  await owner.call(updateExclusion, { exclusionId, expirationDateSec: inSeconds(60) });
  await runJob(lapseExclusions);
  expect(await excludedNames()).toEqual(['a', 'b']);

  server.clock.advance(61_000);
  await runJob(lapseExclusions);
  const { findings } = await owner.graph(`{ findings(filter: { excluded: true }) {
    items { resource { name } exclusion { reason createdBy expiresAt } } } }`);
  const [{ createdBy }, lapsed] = await owner.call(listExclusions);
  const exclusion = { reason: 'Accepted', createdBy, expiresAt: expirationDateSec * 1000 };
  expect(findings.items).toEqual([{ resource: { name: 'a' }, exclusion }]);
  expect(lapsed).toMatchObject({ expired: true, excludedCount: 0 });

  await owner.call(updateExclusion, { ...lapsed, expirationDateSec: null });
  expect(await excludedNames()).toEqual(['a', 'b']);
  const { items } = await owner.call(listAuditLog, { events: ['exclusion.changed'] });
  expect(items[0].message).toBe('Project: All connections; resource name: *; no expiry');
});

it('writes the conditions to the audit log in words, in both languages', async () => {
  await cloud.store([plainDatabase('a')]);
  await exclude({
    ruleId: encryptionControl,
    type: 'misconfig',
    tags: { env: 'test' },
    packagePath: 'docs/*',
  });
  const messageIn = async (lang) => {
    const { items } = await owner.call(listAuditLog, {
      lang,
      filter: { events: ['exclusion.added'] },
    });
    return items[0].message;
  };
  expect(await messageIn('en')).toBe(
    'Project: All connections; control: Storage is not encrypted (aws.test.not-encrypted); control type: Cloud configuration; tag: env=test; package path: docs/*; no expiry',
  );
  expect(await messageIn('ru')).toBe(
    'Проект: Все подключения; проверка: Хранилище не зашифровано (aws.test.not-encrypted); тип проверки: Конфигурация облака; тег: env=test; путь пакета: docs/*; бессрочно',
  );
});

it('excludes nothing new once it has expired, even before it has been lapsed', async () => {
  await cloud.store([plainDatabase('a')]);
  await exclude({ resourceName: '*', expirationDateSec: inSeconds(60) });
  server.clock.advance(61_000);
  await cloud.store([plainDatabase('a'), plainDatabase('b')]);
  const open = await listFindings(owner, { excluded: false });
  expect(open.map(({ resource }) => resource.name)).toContain('b');
});

it('keeps what is fixed or unknown in view, and excludes what reopens', async () => {
  await cloud.store([plainDatabase('a'), database('b', { unread: ['MultiAZ'] })]);
  await exclude({ resourceName: '*' });
  await cloud.store([database('a'), database('b', { unread: ['MultiAZ'] })]);
  expect(await summaryOf(owner)).toMatchObject({ open: 0, excluded: 0, fixed: 1, unknown: 1 });
  await cloud.store([plainDatabase('a')]);
  expect(await excludedNames()).toEqual(['a']);
});

it('answers 409 to what is already excluded, and refuses what would exclude too much', async () => {
  await cloud.store([plainDatabase('a')]);
  const [{ id }] = await listFindings(owner);
  await exclude({ tags: { a: '1', b: '2' } });
  const exclusionId = await exclude({ resourceName: 'a' });
  const refusals = [
    [{ tags: { b: '2', a: '1' } }, { status: 409, message: 'Already excluded' }],
    [{ findingIds: [id] }, { status: 409 }],
    [{ findingIds: ['gone'] }, { field: 'findingIds' }],
    [{ tags: {} }, { message: expect.stringContaining('at least one condition') }],
    [{ cloudId: '111', ruleID: 'x' }, { field: 'ruleID' }],
    [{ cloudId: '111', ruleName: 'x' }, { field: 'ruleName' }],
    [{ cloudId: '111', ruleId: '' }, { field: 'ruleId' }],
    [{ cloudId: '111', findingIds: [] }, { field: 'findingIds' }],
    [{ ruleId: 'no.such' }, { field: 'ruleId' }],
    [{ file: 'x', description: ' ' }, { field: 'description' }],
    [{ file: 'x', expirationDateSec: inSeconds(-1) }, { field: 'expirationDateSec' }],
    [{ file: 'x', expirationDateSec: Date.now() }, { field: 'expirationDateSec' }],
  ];
  for (const [body, refusal] of refusals) expect(await refusalOf(body)).toMatchObject(refusal);
  const twin = { exclusionId, resourceName: null, tags: { a: '1', b: '2' } };
  expect(await owner.fail(updateExclusion, twin)).toMatchObject({ status: 409 });
  expect(await owner.call(listExclusions)).toHaveLength(2);
});

it('keeps findings and rollups equal to a recount, whatever scans and exclusions bring', async () => {
  const [name, env] = [fc.constantFrom('a', 'b', 'c'), fc.constantFrom('test', 'prod')];
  const estate = fc.dictionary(
    name,
    fc.record({ env, encrypted: fc.boolean(), zones: fc.boolean() }),
    { minKeys: 2 },
  );
  const conditions = fc.oneof(
    fc.record({ resourceName: name }),
    fc.record({ tags: fc.record({ env }) }),
    fc.record({ ruleId: fc.constant(encryptionControl), tags: fc.record({ env }) }),
  );
  const step = fc.record({
    kind: fc.constantFrom('scan', 'scan', 'add', 'add', 'change', 'remove', 'wait'),
    ...{ estate, conditions, expires: fc.boolean() },
  });

  const property = fc.asyncProperty(estate, fc.array(step, { minLength: 8, maxLength: 8 }), play);
  await fc.assert(property, { numRuns: 3, endOnFailure: true });
});

async function play(first, steps) {
  owner = await server.addOrganisation();
  cloud = await addStoredCloud(server, owner);
  let scanned;
  let inForce = [];
  for (const { kind, estate, conditions, expires } of [{ kind: 'scan', estate: first }, ...steps]) {
    const expirationDateSec = expires ? inSeconds(600) : null;
    const isNew = !inForce.some(
      (one) => JSON.stringify(one.conditions) === JSON.stringify(conditions),
    );
    const [oldest] = inForce;
    if (kind === 'scan') {
      scanned = estate;
      const resources = Object.entries(estate).map(([name, { env, encrypted, zones }]) =>
        tagged(name, { env }, { config: { StorageEncrypted: encrypted, MultiAZ: zones } }),
      );
      await cloud.store(resources);
    } else if (kind === 'add' && isNew) {
      inForce.push({
        id: await exclude({ ...conditions, expirationDateSec }),
        conditions,
        expires,
      });
    } else if (kind === 'change' && isNew && oldest) {
      const changes = { ruleId: null, resourceName: null, tags: null, ...conditions };
      await owner.call(updateExclusion, { exclusionId: oldest.id, ...changes, expirationDateSec });
      Object.assign(oldest, { conditions, expires });
    } else if (kind === 'remove' && oldest) {
      await owner.call(removeExclusion, { exclusionIds: [inForce.shift().id] });
    } else if (kind === 'wait') {
      server.clock.advance(601_000);
      await lapseExclusions.run({ services: server.services });
      inForce = inForce.filter((one) => !one.expires);
    }

    await expectRecount();
    for (const excluded of [true, false]) {
      for (const { control, resource } of await listFindings(owner, { excluded })) {
        const matches = ({ conditions: { ruleId, resourceName, tags } }) =>
          (ruleId ?? control.id) === control.id &&
          (resourceName ?? resource.name) === resource.name &&
          (!tags || tags.env === scanned[resource.name].env);
        expect(inForce.some(matches)).toBe(excluded);
      }
    }
  }
}
