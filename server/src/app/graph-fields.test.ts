import { addAccount } from '@zorko/shared/contract/connections';
import { addExclusion } from '@zorko/shared/contract/exclusions';
import { updateProject } from '@zorko/shared/contract/projects';
import { sampleResource } from '../engine/testing/samples';
import { database, denied, placeOf } from '../scans/testing/sample-resources';
import { addStoredCloud, startTestServer } from '../scans/testing/stored-server';
import { encryptionControl as ruleId } from '../scans/testing/test-controls';
import { addGrantedUser } from '../testing/granted-user';
import { flaw, fullReport, key, push, report } from '../workloads/testing/reports';

const names = '{ total items { name } }';
const namesIn = ({ items }) => items.map(({ name }) => name);
const contents = `os { family version } packages { total items { name version } }
  OSPatch { name version latest upgrade EOL EOLDate releaseDate latestReleaseDate }
  software { name version latest upgrade EOL EOLDate releaseDate latestReleaseDate }
  OSConfig { results { controlId title status riskLevel } }
  secrets { ruleId target riskLevel title category class startLine endLine lines { number text } }
  malwareScan { infectedFiles scannedFiles knownViruses }
  vulScanInfo { stat { total vulsByRisk { riskLevel count } } }`;
const nothing = {
  ...{ os: null, packages: null, OSPatch: null, software: null },
  ...{ OSConfig: null, secrets: null, malwareScan: null, vulScanInfo: null },
};

const place = placeOf({ region: 'eu-west-1' });
const stored = (type, name, more = {}) =>
  sampleResource({ type, nativeId: `id-${name}`, name, place, ...more });
const ofEngine = (name, Engine, more = {}) => database(name, { config: { Engine }, ...more });

let server, owner, connectionId;

async function instance(name, fields, user = owner) {
  const { instances } = await user.graph(
    `{ instances(search: "${name}") { items { ${fields} } } }`,
  );
  return instances.items[0];
}

beforeAll(async () => {
  server = await startTestServer();
  owner = await server.addOrganisation();
  const cloud = await addStoredCloud(server, owner);
  connectionId = cloud.id;
  await cloud.store([
    stored('aws.account', 'main', { place: placeOf(), tags: { unit: 'retail', team: 'all' } }),
    stored('aws.ec2.instance', 'web', {
      createdAt: '2025-03-01T00:00:00.000Z',
      tags: { team: 'shop' },
      config: { State: { Name: 'running' } },
      facts: {
        exposure: { label: 'exposed', addresses: 2 ** 32, open: true },
        highPrivilege: false,
      },
    }),
    stored('aws.ec2.instance', 'quiet', {
      unread: ['tags', 'facts'].map((path) => ({ path, ...denied })),
    }),
    stored('aws.ec2.instance', 'clean'),
    stored('aws.ec2.volume', 'root'),
    stored('aws.ec2.snapshot', 'nightly'),
    stored('aws.rds.cluster', 'ledger', { config: { Engine: 'aurora-postgresql' } }),
    {
      ...ofEngine('ledger-1', 'aurora-postgresql', { facts: { inCluster: true } }),
      relations: [{ kind: 'memberOf', type: 'aws.rds.cluster', nativeId: 'id-ledger' }],
    },
    database('orders', { config: { Engine: 'mysql', StorageEncrypted: false } }),
    ofEngine('wiki', 'mariadb'),
    stored('yc.mdb.cluster', 'events', { config: { engine: 'clickhouse' } }),
    stored('yc.mdb.cluster', 'carts', { config: { engine: 'mongodb' } }),
    stored('hc.rds.instance', 'crm', { config: { datastore: { type: 'MySQL' } } }),
    stored('cloudru.postgresql.cluster', 'billing'),
  ]);
  const web = fullReport({ id: 'web', nativeId: 'id-web' });
  const [worst, ...others] = web.vulnerabilities;
  await push(server, owner, [
    {
      ...web,
      scannedAt: '2025-03-02T00:00:00.000Z',
      vulnerabilities: [flaw(worst.id, { ...worst, cvss2: { score: 7.5 } }), ...others],
      secrets: [{ ...key, category: 'Keys' }],
    },
    report({ id: 'clean', nativeId: 'id-clean' }, { secrets: [] }),
  ]);
});
afterAll(() => server.stop());

it('describes a resource, with the tags of what holds it', async () => {
  const fields = `name resourceId resourceType createdAt provider region status isManaged exposed
    highPriv info tags { key value } enriched_tags { key value } parent { name parent { name } }
    cloud { id name } cluster { id } connection { id name provider }`;
  expect(await instance('web', fields)).toEqual({
    ...{ name: 'web', resourceId: 'id-web', resourceType: 'aws.ec2.instance', provider: 'aws' },
    ...{ createdAt: Date.UTC(2025, 2, 1), region: 'eu-west-1', status: 'running' },
    ...{ isManaged: false, exposed: true, highPriv: false, cluster: null },
    info: expect.objectContaining({ config: { State: { Name: 'running' } } }),
    tags: [{ key: 'team', value: 'shop' }],
    enriched_tags: [
      { key: 'team', value: 'shop' },
      { key: 'unit', value: 'retail' },
    ],
    parent: { name: 'main', parent: null },
    cloud: { id: '111', name: 'Account 111' },
    connection: { id: connectionId, name: 'Stored', provider: 'aws' },
  });
});

it('shows what is inside a machine', async () => {
  const undated = { EOLDate: null, releaseDate: null, latestReleaseDate: null };
  expect(await instance('web', contents)).toMatchObject({
    os: { family: 'debian', version: '9' },
    packages: { total: 2, items: [{ name: 'lodash' }, { name: 'openssl', version: '3.0.1-1' }] },
    OSPatch: { name: 'debian', version: '9', latest: null, upgrade: null, EOL: true, ...undated },
    software: [
      { name: 'openssl', version: '3.0.1-1', latest: '3.0.10-1', upgrade: true, EOL: null },
    ],
    OSConfig: {
      results: [
        { controlId: 'test.root-login', title: 'Root may sign in', status: 'fail' },
        { controlId: 'test.umask', riskLevel: 'High', status: 'pass' },
      ],
    },
    secrets: [
      {
        ...{ ruleId: 'private-key', target: '/srv/id_rsa', riskLevel: 'High', class: 'secret' },
        ...{ title: 'Private key', category: 'Keys', startLine: 1, endLine: 1 },
        lines: [{ number: 1, text: '********' }],
      },
    ],
    malwareScan: { infectedFiles: 1, scannedFiles: 120, knownViruses: 7 },
    vulScanInfo: { stat: { total: 3, vulsByRisk: [1, 0, 1, 1, 0].map((count) => ({ count })) } },
  });
});

it('gives null for what nobody checked, and an empty list only for what is clean', async () => {
  expect(
    await instance('quiet', `${contents} exposed highPriv status enriched_tags { key }`),
  ).toEqual({
    ...nothing,
    ...{ exposed: null, highPriv: null, status: null, enriched_tags: null },
  });
  expect(await instance('clean', contents)).toEqual({ ...nothing, secrets: [] });
  const elsewhere =
    '{ statisticsMalware(filter: { regions: ["none"] }) { infectedFiles updated } }';
  expect(await owner.graph(elsewhere)).toEqual({
    statisticsMalware: { infectedFiles: null, updated: null },
  });
});

it('lists machines, disks, and databases by their engine', async () => {
  const lists = ['instances', 'disks', 'rds', 'mySQL', 'postgreSQL', 'mongoDB', 'clickHouse'];
  const answer = await owner.graph(`{
    ${lists.map((list) => `${list} ${names}`).join(' ')}
    second: mySQL(page: 2, pageSize: 1) ${names}
    member: rds(search: "ledger-1") { items { parent { name } } }
  }`);
  expect(Object.fromEntries(lists.map((list) => [list, namesIn(answer[list])]))).toEqual({
    instances: ['clean', 'quiet', 'web'],
    disks: ['root'],
    rds: ['crm', 'ledger', 'ledger-1', 'orders', 'wiki'],
    mySQL: ['crm', 'orders'],
    postgreSQL: ['billing', 'ledger'],
    mongoDB: ['carts'],
    clickHouse: ['events'],
  });
  expect(answer.second).toEqual({ total: 2, items: [{ name: 'orders' }] });
  expect(answer.member.items).toEqual([{ parent: { name: 'ledger' } }]);
});

it('describes a finding and its control, whose query lists what fails it', async () => {
  const filter = `filter: { controlIds: ["${ruleId}"] }`;
  const { findings, controls } = await owner.graph(`{
    findings(${filter}) { items {
      emitter { accountName cloud { name } region } connection { id } guide { text }
      resource { name namespace enriched_tags { key } } costOptimization { action }
    } }
    controls(${filter}) { total items {
      id name group riskLevel category type severity serviceType query description economy { amount }
    } }
  }`);
  expect(findings.items).toMatchObject([
    {
      emitter: { accountName: 'Stored', cloud: { name: 'Account 111' }, region: 'eu-west-1' },
      connection: { id: connectionId },
      guide: { text: expect.stringContaining('console') },
      resource: { name: 'orders', namespace: null, enriched_tags: { length: 2 } },
      costOptimization: null,
    },
  ]);
  expect(controls).toMatchObject({ total: 1 });
  expect(controls.items[0]).toMatchObject({
    ...{
      id: ruleId,
      group: 'Amazon Web Services',
      riskLevel: 'High',
      severity: 700,
      category: 'Security',
    },
    ...{ type: 'misconfig', serviceType: 'RDS', economy: null },
    description: expect.stringMatching(/\w+ \w+/),
  });
  expect(namesIn((await owner.graph(controls.items[0].query)).resources)).toEqual(['orders']);
});

it('gives the statistics, and the licence’s assets only to those who may see them', async () => {
  const query = `{
    statistics {
      alertHistory(filter: { controlIds: ["${ruleId}"] }) { open } vulsHistory { open }
      assetsHistory(days: 2) { vm dbhost total }
    }
    statisticsMalware { infectedFiles knownViruses scannedFiles scannedInstances updated }
    cves(pageSize: 1) { items { id type score scoreV2 scoreV3 POCs CISAAdded } }
  }`;
  const answer = await owner.graph(query);
  expect(answer).toEqual({
    statistics: {
      alertHistory: [{ open: 1 }],
      vulsHistory: [{ open: 3 }],
      assetsHistory: [
        { vm: null, dbhost: null, total: null },
        { vm: 3, dbhost: 5, total: 8 },
      ],
    },
    statisticsMalware: {
      ...{ infectedFiles: 1, knownViruses: 7, scannedFiles: 120, scannedInstances: 1 },
      updated: Date.UTC(2025, 2, 2),
    },
    cves: {
      items: [
        {
          ...{ id: 'CVE-2024-0001', type: 'os', score: 9.8, scoreV2: 7.5, scoreV3: 9.8 },
          ...{ POCs: null, CISAAdded: null },
        },
      ],
    },
  });
  const viewer = await addGrantedUser(server, owner, 'viewer', ['default.aws']);
  expect((await viewer.graph(query)).statistics).toEqual({
    ...answer.statistics,
    assetsHistory: null,
  });
});

it('leaves out what is excluded, and knows nothing of what the ruleset skips', async () => {
  const { resourceId } = await instance('web', 'resourceId');
  await owner.call(addExclusion, {
    resourceId,
    ruleId: 'secret.in-file',
    description: 'A test key',
  });
  await owner.call(updateProject, {
    projectId: 'default.aws',
    skippedControls: ['malware.in-file'],
  });
  await server.waitForJobs();
  expect(await instance('web', contents, owner.with({ projectId: 'default.aws' }))).toMatchObject({
    secrets: [],
    malwareScan: null,
  });
});

it('shows nothing of workloads without the advanced licence', async () => {
  await server.services.db
    .deleteFrom('licences')
    .where('organisationId', '=', owner.organisationId)
    .where('type', '=', 'advanced')
    .execute();
  expect(await instance('web', contents)).toEqual(nothing);
  for (const field of [
    'images { total }',
    'pods(imageId: "any") { total }',
    'statisticsMalware { infectedFiles }',
    'statistics { vulsHistory { open } }',
  ]) {
    const { errors } = await owner.graphAnswer(`{ ${field} }`);
    expect(errors).toMatchObject([{ extensions: { code: -12 } }]);
  }
});

describe('with feeds, a cluster and prices', () => {
  let user;
  beforeAll(async () => {
    user = await server.addOrganisation();
    await user.call(addAccount, {
      provider: 'sample',
      description: 'Sample',
      resources: 100,
      history: false,
    });
    await server.waitForJobs();
  });

  it('rates a CVE, dates a system and rates a standard', async () => {
    const { cve, standard } = await user.graph(`{
      cve(id: "SAMPLE-2025-0001") { title riskLevel POCs CISAAdded vector hasFix }
      standard(id: "pod-security") {
        name description rating instanceCount statistics { passedControls failedControls rating }
      }
    }`);
    expect(cve).toEqual({
      title: 'Remote code execution in libsample-tls (invented)',
      ...{ riskLevel: 'Critical', hasFix: true, CISAAdded: Date.UTC(2025, 0, 14) },
      POCs: ['https://example.com/exploits/SAMPLE-2025-0001'],
      vector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H',
    });
    expect(await instance('jenkins', 'OSPatch { latest EOL EOLDate }', user)).toEqual({
      OSPatch: { latest: '20.04.6', EOL: true, EOLDate: Date.UTC(2025, 4, 31) },
    });
    const { passedControls, failedControls, rating } = standard.statistics;
    expect(Math.min(passedControls, failedControls, standard.instanceCount)).toBeGreaterThan(0);
    expect(rating).toBe(standard.rating);
    expect(rating).toBeCloseTo(0.5, 0);
  });

  it('finds the pods that run an image', async () => {
    const { images } = await user.graph('{ images(search: "checkout-api:") { items { id } } }');
    const { pods } = await user.graph(`{ pods(imageId: "${images.items[0].id}") { items {
      name namespace cluster { id } cloud { id } parent { name resourceType }
    } } }`);
    expect(pods.items).toMatchObject([
      {
        ...{ name: 'checkout-api', namespace: 'checkout', cluster: pods.items[0].cloud },
        parent: { name: 'checkout', resourceType: 'k8s.namespace' },
      },
    ]);
    expect(await user.graph(`{ pods(imageId: "none") { total } }`)).toEqual({ pods: { total: 0 } });
  });

  it('lists cost controls with their findings', async () => {
    const { costControls } = await user.graph(`{ costControls {
      control { id economy { amount currency } }
      findings { items { costOptimization {
        economy { amount currency }
        details { cpu ram storage ip recommendedCores hosts nodes bucketSize }
      } } }
    } }`);
    const { control, findings } = costControls.find(
      (one) => one.control.id === 'yc.compute.snapshot-old',
    );
    const economy = { amount: '84.00', currency: 'RUB' };
    const none = { cpu: null, ram: null, ip: null, hosts: null, nodes: null, bucketSize: null };
    expect(control.economy).toEqual([economy]);
    expect(findings.items).toEqual([
      { costOptimization: { economy, details: { ...none, storage: 24, recommendedCores: null } } },
    ]);
  });

  it('gives metrics by id, over a range, in either period', async () => {
    const { id } = await instance('teamcity', 'id', user);
    const to = Math.floor(server.clock.now().getTime() / 3_600_000 - 2) * 3_600_000;
    const metrics = (period) => `${period}: metrics(
      from: ${to - 3_600_000}, to: ${to - 1}, period: ${period}, names: [cpu, memory, idle]
    ) { series { metric averages maxima } }`;
    const { resource } = await user.graph(
      `{ resource(id: "${id}") { ${metrics('tenMinutes')} ${metrics('hour')} } }`,
    );
    const [cpu, idle] = resource.hour.series;
    expect(resource.tenMinutes.series[0].averages).toHaveLength(6);
    expect(idle).toEqual({
      metric: 'idle',
      averages: [expect.closeTo(100 - cpu.averages[0], 1)],
      maxima: null,
    });
  });
});
