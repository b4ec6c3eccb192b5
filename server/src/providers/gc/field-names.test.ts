import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { network } from '@zorko/tools/stand-ins/google-estate';
import * as v from 'valibot';
import { createEvaluator } from '../../engine/evaluate';
import { describeWithData, publishedPath, publishedText } from '../../testing/published-data';
import { readControlFolders } from '../control-folders';
import { fieldsOfSchema, unknownFields } from '../testing/field-names';
import { google } from './index';
import { timeSeriesSchema } from './metrics';
import { normalise } from './normalise/normalise';
import { skuSchema } from './prices';
import * as access from './schemas/access';
import { assetKinds } from './schemas/asset-kinds';
import * as compute from './schemas/compute';
import { assetOf, exampleAnswers } from './testing/example-estate';

// A normaliser sees only what its schema keeps, and a control that names any other field faults on
// its examples. So it is the schemas that are compared with Google's own types.

const apis = join(dirname(createRequire(import.meta.url).resolve('googleapis')), 'apis');
const schemas = {
  ...Object.fromEntries(Object.entries(assetKinds).map(([kind, { schema }]) => [kind, schema])),
  ...access,
  ...compute,
  sku: skuSchema,
  timeSeries: timeSeriesSchema,
};

const vendorTypes = {
  'apikeys/v2': { apiKey: 'V2Key' },
  'artifactregistry/v1': { repository: 'Repository' },
  'bigquery/v2': { dataset: 'Dataset' },
  'cloudasset/v1': { asset: 'Asset' },
  'cloudbilling/v1': { sku: 'Sku' },
  'cloudfunctions/v1': { cloudFunction: 'CloudFunction' },
  'cloudkms/v1': { kmsKey: 'CryptoKey', keyRing: 'KeyRing' },
  'cloudresourcemanager/v3': {
    organization: 'Organization',
    folder: 'Folder',
    project: 'Project',
    policy: 'Policy',
  },
  'compute/v1': {
    address: 'Address',
    backendService: 'BackendService',
    computeProject: 'Project',
    disk: 'Disk',
    effectiveFirewalls: 'RegionNetworkFirewallPoliciesGetEffectiveFirewallsResponse',
    firewall: 'Firewall',
    forwardingRule: 'ForwardingRule',
    image: 'Image',
    instance: 'Instance',
    machineType: 'MachineType',
    network: 'Network',
    route: 'Route',
    snapshot: 'Snapshot',
    sslPolicy: 'SslPolicy',
    subnet: 'Subnetwork',
    targetInstance: 'TargetInstance',
    targetPool: 'TargetPool',
    tlsProxy: 'TargetHttpsProxy',
  },
  'container/v1': { cluster: 'Cluster' },
  'dataproc/v1': { dataproc: 'Cluster' },
  'dns/v1': { dnsZone: 'ManagedZone', dnsPolicy: 'Policy', dnsRecord: 'ResourceRecordSet' },
  'iam/v1': {
    role: 'Role',
    serviceAccount: 'ServiceAccount',
    serviceAccountKey: 'ServiceAccountKey',
  },
  'logging/v2': { logMetric: 'LogMetric', logSink: 'LogSink' },
  'monitoring/v3': { alertPolicy: 'AlertPolicy', timeSeries: 'TimeSeries' },
  'pubsub/v1': { topic: 'Topic' },
  'redis/v1': { redis: 'Instance' },
  'run/v1': { runService: 'Service' },
  'secretmanager/v1': { secret: 'Secret' },
  'sqladmin/v1beta4': { sqlInstance: 'DatabaseInstance' },
  'storage/v1': { bucket: 'Bucket' },
};

it('knows the vendor’s type of every schema', () => {
  expect(Object.values(vendorTypes).flatMap(Object.keys).sort()).toEqual(
    Object.keys(schemas).sort(),
  );
});

it.each(Object.entries(vendorTypes))('reads only fields that %s has', (api, roots) => {
  const types = typesOf(api);
  const unknown = Object.entries(roots).flatMap(([name, root]) =>
    unknownFields([...fieldsOfSchema(schemas[name]), 'misspelt'], {
      types,
      root: `Schema$${root}`,
    }).map((field) => `${name}.${field}`),
  );
  expect(unknown).toEqual(Object.keys(roots).map((name) => `${name}.misspelt`));
});

/** Google declares some nested objects in place. Each gets a name here, as the shared check needs. */
function typesOf(api) {
  const types = new Map();
  const open = [];
  const text = readFileSync(join(apis, `${api}.d.ts`), 'utf8').replace(/\/\*\*[^]*?\*\//g, '');
  for (const line of text.split('\n')) {
    const [, heading] = /^\s*export interface (Schema\$\w+) \{/.exec(line) ?? [];
    const [, field, type] = (open.length > 0 && /^\s+(\w+)\?: (.*)/.exec(line)) || [];
    const inner = heading ?? (line.endsWith('{') && open.length > 0 && `${open.at(-1)}.${field}`);
    if (field) types.get(open.at(-1)).fields.set(field, inner ? [inner] : type.match(/[\w$]+/g));
    if (inner) types.set(inner, { parents: [], fields: new Map() });
    if (inner) open.push(inner);
    else if (/^\s*\}/.test(line)) open.pop();
  }
  return types;
}

/** A body is one item, a list of them, or lists by zone. */
function itemsIn(file, field) {
  return JSON.parse(publishedText(`recorded/gc/${file}.json`)).flatMap((body) => {
    const list = body[field] ?? body.items ?? [body];
    return Array.isArray(list) ? list : Object.values(list).flatMap((zone) => zone[field] ?? []);
  });
}

const recordedAssets = {
  'bigquery.datasets': ['datasets', 'dataset', 'gc.bigquery.dataset'],
  'compute.addresses': ['addresses', 'address', 'gc.vpc.address'],
  'compute.disks': ['disks', 'disk', 'gc.compute.disk'],
  'compute.firewalls': ['items', 'firewall', 'gc.vpc.firewall'],
  'compute.networks': ['items', 'network', 'gc.vpc.network'],
  'compute.snapshots': ['items', 'snapshot', 'gc.compute.snapshot'],
  'compute.subnetworks': ['subnetworks', 'subnet', 'gc.vpc.subnet'],
  'container.clusters': ['clusters', 'cluster', 'gc.gke.cluster'],
  'dns.managedZones': ['managedZones', 'dnsZone', 'gc.dns.zone'],
  'iam.serviceAccounts': ['accounts', 'serviceAccount', 'gc.iam.service-account'],
  'iam.serviceAccounts.keys': ['keys', 'serviceAccountKey', 'gc.iam.key'],
  'kms.cryptoKeys': ['cryptoKeys', 'kmsKey', 'gc.kms.key'],
  'kms.keyRings': ['keyRings', 'keyRing', 'gc.kms.key-ring'],
  'sql.instances': ['items', 'sqlInstance', 'gc.sql.instance'],
  'storage.buckets': ['items', 'bucket', 'gc.storage.bucket'],
};

describeWithData('recorded answers', () => {
  const controls = readControlFolders(fileURLToPath(new URL('..', import.meta.url)), [google]);
  const evaluator = createEvaluator(
    controls.map(({ file }) => ({ ...file, provider: 'gc', type: 'misconfig' })),
    (_control, error) => {
      throw error;
    },
  );

  /** The accounts and roles that a recording names were not recorded with it, so they are added. */
  function judge(assets, instances = [], around = {}) {
    const emails = new Set(
      JSON.stringify([assets, instances]).match(/[\w.-]+@[\w.-]+gserviceaccount\.com/g),
    );
    const accounts = [...emails, '300-compute@developer.gserviceaccount.com'].map((email) => ({
      name: email,
      email,
    }));
    const isOfAccounts = assets.some(({ assetType }) => assetType.endsWith('/ServiceAccount'));
    const answers = exampleAnswers(assets, instances, {
      ...around,
      assets: { serviceAccount: isOfAccounts ? [] : accounts },
    });
    const known = answers.roles;
    const anyRole = known.get('roles/storage.objectViewer');
    const resources = normalise({
      ...answers,
      roles: { get: (name) => known.get(name) ?? anyRole },
    });
    const results = resources.flatMap((one) => evaluator.evaluate(one, new Date('2026-08-01')));
    expect(resources.flatMap(({ unread, unlisted }) => [...unread, ...unlisted])).toEqual([]);
    expect(results.filter(({ status }) => status === 'unknown')).toEqual([]);
    const failed = results
      .filter(({ status }) => status === 'fail')
      .map(({ control }) => control.id);
    return { resources, failed };
  }

  it.each(Object.entries(recordedAssets))(
    '%s give resources and no unknown',
    (file, [field, kind, type]) => {
      const items = itemsIn(file, field);
      const count = ({ resources }) => resources.filter((one) => one.type === type).length;
      const judged = judge(items.map((item) => assetOf(kind, item)));
      expect(items).not.toEqual([]);
      expect(count(judged)).toBeGreaterThanOrEqual(items.length);
    },
  );

  it('judge VMs, once moved into the example network', () => {
    const items = itemsIn('compute.instances', 'instances').map((item) => ({
      ...item,
      selfLink: item.selfLink.replace(/zones\/[^/]+/, 'zones/europe-west1-b'),
      networkInterfaces: item.networkInterfaces.map((card) => ({ ...card, network })),
    }));
    expect(judge([], items).failed).toContain('gc.compute.public-address');
  });

  it('judge the policies of projects and buckets', () => {
    const buckets = itemsIn('storage.buckets.getIamPolicy').map(({ bindings }, index) => ({
      ...assetOf('bucket', { name: `bucket-${index}` }),
      bindings,
    }));
    const [projectPolicy] = itemsIn('resourcemanager.projects.getIamPolicy');
    expect(judge(buckets, [], { projectPolicy }).failed).toEqual(
      expect.arrayContaining(['gc.storage.public-read', 'gc.logging.data-access-logs-off']),
    );
  });

  it('show where a zone’s names lead', () => {
    const records = itemsIn('dns.rrsets', 'rrsets').map((item) => assetOf('dnsRecord', item));
    const { resources } = judge([assetOf('dnsZone', { name: 'example' }), ...records]);
    expect(resources.find(({ type }) => type === 'gc.dns.zone').config.records).toEqual([
      {
        name: 'dns-1e26cb58.com.',
        type: 'NS',
        rrdatas: expect.arrayContaining(['ns-cloud-c1.googledomains.com.']),
      },
    ]);
  });

  it('parse as time series', () => {
    const [cpu] = itemsIn('monitoring.timeSeries', 'timeSeries').map((one) =>
      v.parse(timeSeriesSchema, one),
    );
    expect(cpu.points[0].value.doubleValue).toBeCloseTo(0.0035, 4);
  });

  it('are all used', () => {
    const files = readdirSync(publishedPath('recorded/gc')).map((name) =>
      name.replace('.json', ''),
    );
    const elsewhere = /^compute\.instances|rrsets|getIamPolicy|timeSeries/;
    expect(files.filter((name) => !(name in recordedAssets) && !elsewhere.test(name))).toEqual([]);
  });
});
