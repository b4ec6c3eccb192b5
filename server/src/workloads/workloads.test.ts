import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { listAccounts, removeAccount } from '@zorko/shared/contract/connections';
import { addProject } from '@zorko/shared/contract/projects';
import { updateScanSettings } from '@zorko/shared/contract/scan-settings';
import { check, getCheckState } from '@zorko/shared/contract/scans';
import { sql } from 'kysely';
import { importFeeds } from '../feeds/tasks';
import { holder } from '../scans/testing/sample-resources';
import { addStoredCloud, startTestServer } from '../scans/testing/stored-server';
import { addGrantedUser } from '../testing/granted-user';
import { reportFile } from './report';
import { flaw, fullReport, key, lodash, openssl, push, report } from './testing/reports';

let server, owner;
beforeAll(async () => (server = await startTestServer()));
beforeEach(async () => (owner = await server.addOrganisation()));
afterAll(() => server.stop());

/** Whatever a test did, the counts must equal a recount of the rows. */
afterEach(async () => {
  const { rows } = await sql`
    with counted as (
      select place_id, control_id, risk_level, status, count(*)::integer from (
        select place_id, control_id, risk_level, status from findings
        union all select place_id, key, value, 'passed' from workloads, json_each_text(passes)
        union all select place_id, key, value, 'passed' from counted_passes, json_each_text(passes)
      ) as results group by 1, 2, 3, 4
    ), kept as (select place_id, control_id, risk_level, status, count from rollups)
    (table counted except table kept) union all (table kept except table counted)
  `.execute(server.services.db);
  expect(rows).toEqual([]);
});

const send = (...reports) => push(server, owner, reports);

async function findings(filter, fields = 'details { cveID }') {
  const query = `query ($filter: FindingFilter) { findings(filter: $filter) { total items { ${fields} } } }`;
  const { total, items } = (await owner.graph(query, { filter })).findings;
  expect(items).toHaveLength(total);
  return items;
}

async function cveIds(filter = {}) {
  const items = await findings({ controlIds: ['vuls.package'], ...filter });
  return items.map(({ details }) => details?.cveID).sort();
}

async function controlIds(filter) {
  return (await findings(filter, 'control { id }')).map(({ control }) => control.id).sort();
}

function machine(nativeId, facts = {}) {
  return { ...holder(), type: 'aws.ec2.instance', nativeId, name: nativeId, facts };
}

const open = { label: 'exposed', addresses: 2 ** 32, open: true };

it('turns a report into findings of every kind, in a connection of its own', async () => {
  const { data } = await send(fullReport({ id: 'web' }));
  expect(data).toEqual({ format: 'zorko', resources: 1, findings: 9, warnings: [] });
  expect(await controlIds({})).toEqual([
    ...['CC.0020', 'malware.in-file', 'patch.os-end-of-life', 'patch.security-update'],
    ...['secret.in-file', 'test.root-login', 'vuls.package', 'vuls.package', 'vuls.package'],
  ]);
  expect(await controlIds({ statuses: ['unknown'] })).toEqual(['CC.0042', 'CC.0062', 'CC.0063']);
  expect(
    await findings(
      { controlIds: ['patch.security-update'] },
      'riskLevel details { fixedVersion fixes }',
    ),
  ).toEqual([{ riskLevel: 'Critical', details: { fixedVersion: '3.0.10-1', fixes: 2 } }]);

  const clouds = '{ findings { facets { cloudIds { label } } } }';
  expect((await owner.with({ lang: 'ru' }).graph(clouds)).findings.facets.cloudIds).toEqual([
    { label: 'Импортированные отчёты' },
  ]);

  await owner.call(check);
  expect(await owner.call(getCheckState)).toMatchObject({ state: 'READY', failures: [] });
  const [connection] = await owner.call(listAccounts);
  expect(connection).toMatchObject({ provider: 'import', state: 'connected', resources: 1 });
  await owner.call(removeAccount, { accId: connection.accId });
  expect(await findings({})).toEqual([]);
});

it('lists CVEs, workloads, packages and statistics that agree with the findings', async () => {
  await send(fullReport({ id: 'web' }), fullReport({ id: 'shop:1', kind: 'image' }));
  const answer = await owner.graph(`{
    cves(filter: { hasFix: true }) { total items { id vms images cve { score description networkVector } } }
    workloads(filter: { kinds: [vm] }) { items {
      vulnerabilities topCves(limit: 1) { id } passedControls { id } resource { results { passed } }
      packages(search: "LODA") { items { name } }
    } }
    workloadStatistics { vulnerabilities { open resources } }
    statisticsMalware { infectedFiles scannedFiles }
    statistics { vulsHistory { open score } }
    passes(controlId: "test.umask") { total items { name } }
  }`);
  expect(answer.cves).toMatchObject({
    total: 2,
    items: [
      {
        id: 'CVE-2024-0001',
        vms: 1,
        images: 1,
        cve: { score: 9.8, description: 'Overflow', networkVector: true },
      },
      { id: 'CVE-2024-0002' },
    ],
  });
  expect(answer.workloads.items).toEqual([
    {
      ...{
        vulnerabilities: 3,
        topCves: [{ id: 'CVE-2024-0001' }],
        passedControls: [{ id: 'test.umask' }],
      },
      ...{ resource: { results: { passed: 1 } }, packages: { items: [{ name: 'lodash' }] } },
    },
  ]);
  expect(answer.workloadStatistics).toEqual({ vulnerabilities: { open: 6, resources: 2 } });
  expect(answer.statisticsMalware).toEqual({ infectedFiles: 2, scannedFiles: 240 });
  expect(answer.statistics).toEqual({ vulsHistory: [{ open: 6, score: null }] });
  expect(answer.passes).toEqual({ total: 2, items: [{ name: 'shop:1' }, { name: 'web' }] });
  expect(await cveIds({ search: 'lodash', workloadKinds: ['image'] })).toEqual(['CVE-2024-0003']);
  expect(await cveIds({ search: 'shop' })).toHaveLength(3);
});

it('changes nothing the second time, closes what a newer report lacks and passes over an older', async () => {
  const at = (scannedAt, ...ids) =>
    report({ id: 'web' }, { scannedAt, vulnerabilities: ids.map((id) => flaw(id)) });
  const first = at('2024-01-01T00:00:00Z', 'CVE-2024-0001', 'CVE-2024-0002');
  const fields = 'id firstSeenAt history { kind }';
  await send(first);
  const before = await findings({}, fields);
  await send(first);
  expect(await findings({}, fields)).toEqual(before);

  await send(at('2024-01-02T00:00:00Z', 'CVE-2024-0002'));
  expect(await cveIds({ statuses: ['fixed'] })).toEqual(['CVE-2024-0001']);
  expect((await send(first)).data.warnings).toEqual([expect.stringContaining('A newer report')]);
  expect(await cveIds()).toEqual(['CVE-2024-0002']);
});

it('keeps a finding open while another source of the same image still reports it', async () => {
  const image = (id, vulnerabilities) =>
    report({ id, kind: 'image', digests: ['sha256:aa'] }, { vulnerabilities });
  await send(image('shop:1', [flaw('CVE-2024-0001')]));
  await send(image('shop:latest', [flaw('GHSA-aaaa-bbbb-cccc', { aliases: ['CVE-2024-0001'] })]));
  expect(await cveIds()).toEqual(['CVE-2024-0001']);
  await send(image('shop:1', []));
  expect(await cveIds()).toEqual(['CVE-2024-0001']);
  await send(image('shop:latest', []));
  expect(await cveIds()).toEqual([]);
});

it('closes nothing that was not checked, and says why', async () => {
  await send(report({ id: 'web' }, { secrets: [key] }));
  const reason = { en: 'Install the engine', ru: 'Установите движок' };
  const coverage = ['secrets', 'malware'].map((aspect) => ({ aspect, checked: false, reason }));
  await send(report({ id: 'web' }, { coverage }));
  const gap = { text: expect.stringContaining('Install the engine') };
  expect(await findings({ statuses: ['open', 'unknown'] }, 'status gap { text }')).toEqual([
    { status: 'unknown', gap },
    { status: 'open', gap },
  ]);
});

it('reads packages with no advisories as not checked', async () => {
  await send(report({ id: 'web' }, { packages: [lodash] }));
  const { summary, workloadStatistics } = await owner.graph(`{
    summary { passed open } workloadStatistics { coverage(aspect: vulnerabilities) { total scanned } }
  }`);
  expect(summary).toEqual({ passed: 0, open: 0 });
  expect(workloadStatistics.coverage).toEqual({ total: 1, scanned: 0 });
});

it('closes the findings of a target that a newer listing no longer names', async () => {
  const checks = [
    {
      controlId: 'prowler.open',
      type: 'misconfig',
      status: 'fail',
      riskLevel: 'High',
      title: 'Open',
    },
  ];
  const bucket = (id) =>
    report({ id, kind: 'cloudResource', cloudId: '1' }, { checks, listing: '1' });
  await send(bucket('a'), bucket('b'));
  await send(bucket('b'));
  expect(await findings({ statuses: ['fixed'] }, 'closeReason resource { name }')).toEqual([
    { closeReason: 'resourceGone', resource: { name: 'a' } },
  ]);
  expect((await owner.graph('{ resources { total } }')).resources.total).toBe(1);
});

it("attaches to a cloud's VM, and follows its exposure and its removal", async () => {
  const cloud = await addStoredCloud(server, owner);
  const closed = { exposure: { label: 'private', addresses: 0, open: false }, highPrivilege: true };
  await cloud.store([holder(), machine('i-1', closed), machine('i-2')]);
  const vulnerabilities = [flaw('CVE-2024-0001', { knownExploited: true })];
  await send(report({ id: 'web', nativeId: 'i-1' }, { vulnerabilities, secrets: [] }));
  expect(await owner.call(listAccounts)).toHaveLength(1);
  const risks = () => controlIds({ resourceTypes: ['workload.vm'] });
  expect(await risks()).toEqual(['CC.0020', 'CC.0062']);

  await cloud.store([holder(), machine('i-1', { ...closed, exposure: open }), machine('i-2')]);
  expect(await risks()).toEqual(['CC.0020', 'CC.0042', 'CC.0062', 'CC.0063']);
  server.clock.advance(3 * 86_400_000);
  const { workloadStatistics } = await owner.graph(
    '{ workloadStatistics { coverage { total scanned stale } } }',
  );
  expect(workloadStatistics.coverage).toEqual({ total: 2, scanned: 1, stale: 1 });

  await cloud.store([holder()]);
  expect(await findings({ controlTypes: ['vuls'] })).toEqual([]);
  expect(
    (await owner.graph('{ summary(filter: { controlTypes: [secret] }) { passed } }')).summary
      .passed,
  ).toBe(0);
});

it('rates an image by the pods that run it', async () => {
  const cloud = await addStoredCloud(server, owner);
  const pod = (name, facts) => ({
    ...machine(name, { images: ['docker.io/library/shop'], ...facts }),
    type: 'k8s.workload',
  });
  const hidden = { label: 'private', addresses: 0, open: false };
  await cloud.store([
    holder(),
    pod('a', { exposure: open, highPrivilege: false }),
    pod('b', { exposure: hidden, highPrivilege: true }),
  ]);
  await send(
    report({ id: 'shop:latest', kind: 'image' }, { vulnerabilities: [flaw('CVE-2024-0001')] }),
  );
  expect(await controlIds({ resourceTypes: ['workload.image'] })).toEqual(['MSK.0099', 'MSK.0102']);
});

describe('with pods in two namespaces', () => {
  const digest = `sha256:${'a'.repeat(64)}`;
  const place = (folderId) => ({ ...holder().place, cloudId: 'prod', folderId, region: '' });
  const pod = (namespace, name, facts) => ({
    ...machine(name, { exposure: { ...open, open: false }, highPrivilege: false, ...facts }),
    ...{ provider: 'k8s', type: 'k8s.workload', place: place(namespace) },
  });
  const image = (id, target, vulnerabilities = []) =>
    report({ id, kind: 'image', cloudId: 'prod', ...target }, { vulnerabilities });
  const store = async (...pods) =>
    (await addStoredCloud(server, owner)).store([
      { ...holder(), provider: 'k8s', place: place('') },
      ...pods,
    ]);

  async function coverage(user, asked = 'aspect: vulnerabilities') {
    const query = `{ workloadStatistics { coverage(${asked}) { scanned total unreportedImages } } }`;
    return (await user.graph(query)).workloadStatistics.coverage;
  }

  it('counts the images that run and have no report in the project', async () => {
    await store(
      pod('shop', 'web', { images: ['web:1', 'proxy:1'] }),
      pod('mail', 'relay', { images: ['docker.io/library/proxy:1', 'relay:1'] }),
    );
    expect(await coverage(owner)).toEqual({ scanned: 0, total: 0, unreportedImages: 3 });

    await send(image('web:1', { namespace: 'shop' }), image('proxy:1'));
    expect(await coverage(owner)).toEqual({ scanned: 2, total: 2, unreportedImages: 1 });
    expect(await coverage(owner, 'kinds: [vm]')).toMatchObject({ unreportedImages: 0 });
    expect(await coverage(owner, 'aspect: checks')).toMatchObject({ unreportedImages: 0 });

    const project = { name: 'Shop', clouds: ['prod'], folders: ['shop'] };
    const shop = owner.with(await owner.call(addProject, project));
    expect(await coverage(shop)).toEqual({ scanned: 1, total: 1, unreportedImages: 1 });
    const { standards } = await shop.graph('{ standards { coverage { aspect scanned total } } }');
    expect(standards.flatMap((standard) => standard.coverage)).toContainEqual({
      aspect: 'vulnerabilities',
      scanned: 1,
      total: 2,
    });
  });

  it('finds a pod by its digest when it runs the image under another tag', async () => {
    await store(
      pod('shop', 'web', { images: ['web:1'], pulledImages: [`web:1@${digest}`] }),
      pod('mail', 'edge', {
        ...{ images: ['web:stable'], pulledImages: [`web:stable@${digest}`], exposure: open },
      }),
    );
    await send(image('web:1', { digests: [digest] }, [flaw('CVE-2024-0001')]));

    expect(await coverage(owner)).toEqual({ scanned: 1, total: 1, unreportedImages: 0 });
    expect(await controlIds({ resourceTypes: ['workload.image'] })).toContain('MSK.0099');
    const { images } = await owner.graph('{ images { items { id } } }');
    const { pods } = await owner.graph(`{ pods(imageId: "${images.items[0].id}") { total } }`);
    expect(pods.total).toBe(2);
  });
});

it('removes ignored vulnerabilities at once without counting them as fixed, and brings them back', async () => {
  await send(fullReport({ id: 'web' }));
  const [{ accId }] = await owner.call(listAccounts);
  async function ignore(...ignoredVulnerabilities) {
    await owner.call(updateScanSettings, { accId, ignoredVulnerabilities });
    await server.waitForJobs();
    return cveIds({ statuses: ['open', 'fixed'] });
  }
  expect(await ignore('medium', 'language')).toEqual(['CVE-2024-0001']);
  expect(await ignore('unfixed')).toEqual(['CVE-2024-0001', 'CVE-2024-0002']);
  expect(await ignore()).toHaveLength(3);
});

it('checks a file of manifests, and closes only what that file held', async () => {
  const pod = (name) =>
    JSON.stringify({
      apiVersion: 'v1',
      kind: 'Pod',
      metadata: { name },
      spec: { hostPID: true, containers: [{ name, image: 'a:1' }] },
    });
  expect((await push(server, owner, pod('a'), 'one.yaml')).data.format).toBe('kubernetes');
  await push(server, owner, pod('b'), 'two.yaml');
  await push(server, owner, pod('c'), 'one.yaml');
  const found = await findings(
    { controlIds: ['k8s.pss.baseline.host-namespaces'] },
    'resource { name }',
  );
  expect(found.map(({ resource }) => resource.name)).toEqual(['b', 'c']);
});

it('refuses a cut-off file whole, and records that', async () => {
  const file = reportFile([fullReport({ id: 'a' }), fullReport({ id: 'b' })]).slice(0, -40);
  expect(await push(server, owner, file, 'cut.json')).toMatchObject({
    status: 400,
    message: expect.stringContaining('cut.json'),
  });
  expect(await owner.call(listAccounts)).toEqual([]);
  const entries = server.services.db.selectFrom('auditEntries').select(['event', 'succeeded']);
  expect(await entries.where('organisationId', '=', owner.organisationId).execute()).toEqual([
    { event: 'file.imported', succeeded: false },
  ]);
});

it('lets an editor import only into granted projects, and a viewer into none', async () => {
  const cloud = await addStoredCloud(server, owner);
  await cloud.store([holder(), machine('i-1')]);
  const { projectId } = await owner.call(addProject, {
    name: 'Shop',
    clouds: [holder().place.cloudId],
    folders: [],
  });
  const [known, other] = ['i-1', 'i-9'].map((id) =>
    report({ id, nativeId: id }, { packages: [openssl], secrets: [key] }),
  );
  const editor = await addGrantedUser(server, owner, 'editor', [projectId]);
  const refused = [
    [await addGrantedUser(server, owner, 'viewer', [projectId]), [known]],
    [await server.addUser('editor', owner.organisationId), [known]],
    [editor, [known, other]],
  ];
  for (const [user, reports] of refused)
    expect((await push(server, user, reports)).status).toBe(403);
  expect((await push(server, { key: 'wrong' }, [known])).status).toBe(401);
  expect(await findings({ controlTypes: ['secret'] })).toEqual([]);
  expect((await push(server, editor, [known])).data.findings).toBe(1);
});

it('finds a new advisory in stored packages without another scan', async () => {
  await send(report({ id: 'web' }, { packages: [{ name: 'pear', version: '1.0', type: 'pypi' }] }));
  const ranges = [{ type: 'ECOSYSTEM', events: [{ introduced: '0' }, { fixed: '1.1' }] }];
  const affected = [{ package: { ecosystem: 'PyPI', name: 'pear' }, ranges }];
  const advisory = {
    id: 'PYSEC-2099-1',
    aliases: ['CVE-2099-0001'],
    modified: '2024-01-01T00:00:00Z',
    affected,
  };
  const folder = await mkdtemp(join(tmpdir(), 'zorko-advisories-'));
  await writeFile(join(folder, 'advisory.json'), JSON.stringify(advisory));
  await importFeeds(server.services, {
    task: 'feeds import',
    input: { paths: [folder] },
    language: 'en',
  });
  await rm(folder, { recursive: true });
  await server.waitForJobs();

  expect(await cveIds()).toEqual(['CVE-2099-0001']);
  expect(await controlIds({ controlTypes: ['vuls'], statuses: ['unknown'] })).toEqual([]);
});
