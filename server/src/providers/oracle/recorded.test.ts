import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { createEvaluator } from '../../engine/evaluate';
import { describeWithData, publishedPath, publishedText } from '../../testing/published-data';
import { builtInControls } from '../controls';
import { configFieldsOf, fieldsIn, fieldsOfSchema } from '../testing/field-names';
import { readVendorTypes, unknownFields } from '../testing/field-names';
import { schemas } from './answers/schemas';
import { parseItems } from './api/reader';
import { compartmentTree } from './collect/scope';
import { readMetrics } from './metrics';
import { fromExample, listingOf, scanWith } from './testing/examples';

const require = createRequire(import.meta.url);
const controls = builtInControls().filter(({ provider }) => provider === 'oracle');

/** The SDK's type of each operation's answer, by package. */
const vendorTypes = {
  'oci-identity': {
    tenancy: 'Tenancy',
    regions: 'RegionSubscription',
    compartments: 'Compartment',
    domains: 'DomainSummary',
    authenticationPolicy: 'AuthenticationPolicy',
    users: 'User',
    user: 'User',
    apiKeys: 'ApiKey',
    authTokens: 'AuthToken',
    secretKeys: 'CustomerSecretKeySummary',
    groups: 'Group',
    memberships: 'UserGroupMembership',
    dynamicGroups: 'DynamicGroup',
    dynamicGroup: 'DynamicGroup',
    policies: 'Policy',
  },
  'oci-core': {
    instances: 'Instance',
    vnicAttachments: 'VnicAttachment',
    vnic: 'Vnic',
    publicIps: 'PublicIp',
    privateIp: 'PrivateIp',
    vcns: 'Vcn',
    subnets: 'Subnet',
    routeTables: 'RouteTable',
    gateways: 'InternetGateway',
    securityLists: 'SecurityList',
    securityGroups: 'NetworkSecurityGroup',
    securityRules: 'SecurityRule',
    volumes: 'Volume',
    bootVolumes: 'BootVolume',
    backupAssignments: 'VolumeBackupPolicyAssignment',
  },
  'oci-objectstorage': {
    buckets: 'BucketSummary',
    bucket: 'Bucket',
    sharedLinks: 'PreauthenticatedRequestSummary',
  },
  'oci-containerengine': { clusters: 'ClusterSummary', cluster: 'Cluster' },
  'oci-logging': { logGroups: 'LogGroupSummary', logs: 'LogSummary' },
  'oci-monitoring': { metrics: 'MetricData' },
  'oci-resourcesearch': { search: 'ResourceSummary' },
  'oci-cloudguard': { cloudGuard: 'Configuration' },
};

describe('field names', () => {
  it.each(Object.entries(vendorTypes))('are those that %s declares', (name, roots) => {
    const models = join(dirname(require.resolve(name)), 'lib/model');
    const files = readdirSync(models).filter((file) => file.endsWith('.d.ts'));
    const types = readVendorTypes(...files.map((file) => join(models, file)));
    const unknown = Object.entries(roots).flatMap(([operation, root]) =>
      unknownFields(fieldsOfSchema(schemas[operation]), { types, root }).map(
        (path) => `${root}.${path}`,
      ),
    );

    expect(unknown).toEqual([]);
  });

  it('are checked for every answer that has any', () => {
    const checked = Object.values(vendorTypes).flatMap(Object.keys);

    expect(Object.keys(schemas).filter((name) => !checked.includes(name))).toEqual(['namespace']);
  });

  it.each(controls)('in $id are ones that the normaliser gives', async (control) => {
    const { config } = await fromExample(control.resource, {});
    const given = fieldsIn(config);

    expect(configFieldsOf(control).filter((path) => !given.includes(path))).toEqual([]);
  });
});

const itemsOf = (name) => JSON.parse(publishedText(`recorded/oracle/${name}.json`)).flat();

describeWithData('recorded Oracle answers', () => {
  const kinds = ['instances', 'vcns', 'subnets', 'users', 'groups', 'buckets'];
  const evaluator = createEvaluator(controls, (_control, error) => {
    throw error;
  });

  /** Recorded ids are placeholders, so each item moves into the example's compartment. */
  function normaliseRecorded(kind, { compartmentId: _recorded, lifecycleState, ...item }) {
    const type = Object.keys(listingOf).find((one) => listingOf[one] === kind);
    const state = lifecycleState === 'TERMINATED' ? 'STOPPED' : lifecycleState;
    const details = { ...(kind === 'buckets' && { bucket: item }), user: item };
    return fromExample(type, { ...item, lifecycleState: state, with: details });
  }

  it('are all used', () => {
    const others = ['compartments', 'regionSubscriptions', 'metrics', 'search'];

    expect(readdirSync(publishedPath('recorded/oracle')).sort()).toEqual(
      [...kinds, ...others].map((name) => `${name}.json`).sort(),
    );
  });

  it.each(kinds)('give %s on which no control is unknown', async (kind) => {
    const resources = await Promise.all(itemsOf(kind).map((one) => normaliseRecorded(kind, one)));
    const results = resources.flatMap((one) => evaluator.evaluate(one, new Date('2026-06-01')));

    expect(resources).not.toEqual([]);
    expect(resources.flatMap(({ unread }) => unread)).toEqual([]);
    expect(results.filter(({ status }) => status === 'unknown')).toEqual([]);
  });

  it('show a public bucket with both kinds of tag', async () => {
    expect(await normaliseRecorded('buckets', itemsOf('buckets')[0])).toMatchObject({
      facts: { exposure: { open: true } },
      tags: { Project: 'CNCF', 'Oracle-Tags.CreatedBy': 'user@example.com' },
    });
  });

  it('give an instance’s CPU series', async () => {
    const recorded = parseItems('metrics', itemsOf('metrics'));
    const resource = { nativeId: recorded[0].dimensions.resourceId, place: {} };
    const list = async (_name, { body }) => (body.query.startsWith('Cpu') ? recorded : []);
    const request = { resource, since: new Date('2023-07-13') };
    const { series } = await readMetrics({ list }, request, new Date('2023-07-14'));

    expect(series.map(({ metric }) => metric)).toEqual(['cpu']);
    expect(series[0].points).toHaveLength(recorded[0].aggregatedDatapoints.length);
    expect(series[0].points[0]).toEqual({
      time: Date.parse('2023-07-13T14:51Z'),
      average: 1,
      maximum: 1,
    });
  });

  it('count only the kinds that are not checked', async () => {
    const found = itemsOf('search').flatMap(({ items }) => items);
    const database = { ...found[0], resourceType: 'AutonomousDatabase' };
    const search = [...found, database, { ...database, lifecycleState: 'TERMINATED' }];
    const region = (await scanWith({ search })).find(({ type }) => type === 'oracle.region');

    expect(region.facts.uncheckedKinds).toEqual({ AutonomousDatabase: 1 });
  });

  it('give the regions and the compartment tree', () => {
    const [compartment] = parseItems('compartments', itemsOf('compartments'));
    const tree = compartmentTree({ id: compartment.compartmentId, name: 'example' }, [compartment]);

    expect(tree.map(({ path }) => path)).toEqual(['example (root)', 'Cloud-Custodian-Test1']);
    expect(parseItems('regions', itemsOf('regionSubscriptions'))).toContainEqual({
      regionName: 'us-ashburn-1',
      isHomeRegion: true,
      status: 'READY',
    });
  });
});
