import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import * as v from 'valibot';
import { createEvaluator } from '../../engine/evaluate';
import { describeWithData, publishedPath, publishedText } from '../../testing/published-data';
import { readControlFolders } from '../control-folders';
import { fieldsOfSchema, readVendorTypes, unknownFields } from '../testing/field-names';
import { kinds, subscriptionChildren } from './answers/kinds';
import { query } from './collect/graph';
import { azure } from './index';
import { metricsSchema, pointsOf } from './metrics';
import { normaliseTenant } from './normalise/normalise';
import { skuSchema } from './shapes';
import { estateOf } from './testing/examples';

const bodiesOf = (file) => JSON.parse(publishedText(`recorded/azure/${file}.json`));
const itemsOf = (file) => (file ? bodiesOf(file).flatMap((body) => body.value ?? body) : []);

/** For each answer that we parse: the vendor's package and type, and the recording. */
const sources = {
  virtualMachines: ['compute VirtualMachine', 'compute.virtualMachines'],
  disks: ['compute Disk', 'compute.disks'],
  snapshots: ['compute Snapshot', 'compute.snapshots'],
  images: ['compute Image_2'],
  clusters: ['containerservice ManagedCluster', 'containerservice.managedClusters'],
  registries: ['containerregistry Registry', 'containerregistry.registries'],
  sites: ['appservice Site', 'web.sites'],
  'sites.web': ['appservice SiteConfigResource', 'web.sites.config'],
  interfaces: ['network NetworkInterface', 'network.networkInterfaces'],
  addresses: ['network PublicIPAddress', 'network.publicIPAddresses'],
  securityGroups: ['network NetworkSecurityGroup', 'network.networkSecurityGroups'],
  networks: ['network VirtualNetwork'],
  routeTables: ['network RouteTable'],
  balancers: ['network LoadBalancer'],
  gateways: ['network ApplicationGateway'],
  watchers: ['network NetworkWatcher'],
  flowLogs: ['network FlowLog'],
  storageAccounts: ['storage StorageAccount', 'storage.storageAccounts'],
  blobService: ['storage BlobServiceProperties'],
  'storageAccounts.containers': [
    'storage ListContainerItem',
    'storage.storageAccounts.blobServices.containers',
  ],
  blobLogs: ['monitor DiagnosticSettingsResource'],
  logs: ['monitor DiagnosticSettingsResource'],
  vaults: ['keyvault Vault', 'keyvault.vaults'],
  keys: ['keyvault Key'],
  secrets: ['keyvault Secret'],
  sqlServers: ['sql Server', 'sql.servers'],
  'sqlServers.firewallRules': ['sql FirewallRule', 'sql.servers.firewallRules'],
  auditing: ['sql ServerBlobAuditingPolicy'],
  administrators: ['sql ServerAzureADAdministrator'],
  protector: ['sql EncryptionProtector'],
  sqlDatabases: ['sql Database', 'sql.servers.databases'],
  encryption: ['sql LogicalDatabaseTransparentDataEncryption'],
  // One schema reads all four kinds of server.
  postgresql: ['mysql-flexible Server', 'dbforpostgresql.flexibleServers'],
  mysql: ['mysql-flexible Server', 'dbformysql.flexibleServers'],
  singlePostgresql: ['mysql-flexible Server', 'dbforpostgresql.servers'],
  singleMysql: ['mysql-flexible Server', 'dbformysql.servers'],
  'singlePostgresql.firewallRules': ['', 'dbforpostgresql.servers.firewallRules'],
  firewallRules: ['mysql-flexible FirewallRule'],
  parameters: ['mysql-flexible Configuration'],
  cosmosAccounts: ['', 'documentdb.databaseAccounts'],
  caches: ['rediscache RedisResource', 'cache.redis'],
  'caches.firewallRules': ['', 'cache.redis.firewallRules'],
  identities: ['compute UserAssignedIdentitiesValue Resource'],
  alerts: ['monitor ActivityLogAlertResource'],
  groups: ['compute Resource'],
  assignments: ['authorization RoleAssignment', 'authorization.roleAssignments'],
  roles: ['authorization RoleDefinition', 'authorization.roleDefinitions'],
  denials: ['authorization DenyAssignment'],
  pricings: ['security Pricing'],
  contacts: ['contacts SecurityContact'],
  skus: ['compute ResourceSku'],
  metrics: ['monitor Response', 'insights.metrics'],
};

/**
 * Microsoft publishes no package for this version of Defender's contacts. These are the fields of
 * `SecurityContactProperties` in its REST specification, 2023-12-01-preview.
 */
const contactTypes = new Map(
  Object.entries({
    SecurityContact: { emails: [], phone: [], isEnabled: [], notificationsByRole: ['ByRole'] },
    ByRole: { state: [], roles: [] },
  }).map(([name, fields]) => [name, { parents: [], fields: new Map(Object.entries(fields)) }]),
);

const modules = new URL('../../../node_modules/@azure/', import.meta.url);
const fileOf = (name, path) => fileURLToPath(new URL(`arm-${name}/${path}`, modules));

/** Later packages have their declarations beside the code. */
const declarations = {
  monitor: ['', 'diagnosticsSettings/', 'activityLogAlertsApi/', 'metricsApi/'].map(
    (part) => `dist/esm/models/${part}models.d.ts`,
  ),
  rediscache: ['dist/esm/models/index.d.ts'],
};

const packages = new Map([['contacts', contactTypes]]);
function typesOf(name) {
  const paths = declarations[name] ?? [`types/arm-${name}.d.ts`];
  if (!packages.has(name)) {
    packages.set(name, readVendorTypes(...paths.map((path) => fileOf(name, path))));
  }
  return packages.get(name);
}

/** A package's mappers say which fields it names otherwise than the wire does. */
function renamesOf(name) {
  const file = fileOf(name, 'src/models/mappers.ts');
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  return [...text.matchAll(/ (\w+): \{\s+serializedName: "(\w+)"/g)]
    .filter(([, own, onWire]) => own !== onWire)
    .map(([, own, onWire]) => [onWire, own]);
}

/** The columns that our own query makes. */
const ownColumns = [...query.matchAll(/extend (\w+) =/g)].map(([, name]) => name);

function unknownIn(name, schema) {
  const [vendor, file] = sources[name] ?? sources[name.split('.')[1]];
  const [library, ...roots] = vendor.split(' ');
  const types = library ? typesOf(library) : undefined;
  const sharing = Object.keys(kinds).filter((kind) => kinds[kind].schema === schema);
  const recorded =
    name === 'metrics'
      ? bodiesOf(file)
      : [file, ...sharing.map((kind) => sources[kind][1])].flatMap(itemsOf);
  const known = { recorded, types, flattened: ['properties'] };
  const unknown = [undefined, ...roots].reduce(
    (fields, root) => unknownFields(fields, { ...known, root }),
    fieldsOfSchema(schema).filter((field) => !ownColumns.includes(field)),
  );
  if (unknown.length === 0) return [];
  const renames = renamesOf(library);
  return unknown.filter(
    (field) =>
      !renames.some(
        ([onWire, own]) =>
          field.endsWith(`.${onWire}`) &&
          unknownFields([field.replace(/\w+$/, own)], { ...known, root: roots[0] }).length === 0,
      ),
  );
}

describeWithData('recorded Azure answers', () => {
  // A control sees only what these schemas keep, so its fields are among theirs.
  it('reads no field that neither a recording nor the vendor’s types have', () => {
    const schemas = [
      ...Object.entries(kinds).flatMap(([kind, { schema, children }]) => [
        [kind, schema],
        ...Object.entries(children).map(([name, child]) => [`${kind}.${name}`, child.schema]),
      ]),
      ...Object.entries(subscriptionChildren).map(([name, { schema }]) => [name, schema]),
      ['skus', skuSchema],
      ['metrics', metricsSchema],
    ];
    const unknown = schemas.map(([name, schema]) => [name, unknownIn(name, schema)]);

    expect(unknown.filter(([, fields]) => fields.length > 0)).toEqual([]);
  });

  it('notices a misspelt field, and a real one in the wrong place', () => {
    const properties = v.object({
      minimumTLSVersion: v.string(),
      defaultAction: v.string(),
      accessTier: v.string(),
    });
    expect(unknownIn('storageAccounts', v.object({ properties }))).toEqual([
      'properties.minimumTLSVersion',
      'properties.defaultAction',
    ]);
  });

  const recordings = Object.entries(sources).flatMap(([name, [, file]]) =>
    file ? [[file, name]] : [],
  );

  it('uses every recording', () => {
    expect(recordings.map(([file]) => `${file}.json`).sort()).toEqual(
      readdirSync(publishedPath('recorded/azure')).sort(),
    );
  });

  const parameters = [
    ...['require_secure_transport', 'log_connections', 'log_disconnections', 'log_checkpoints'],
    ...['connection_throttle.enable', 'tls_version', 'audit_log_enabled', 'audit_log_events'],
  ].map((name) => ({ name, properties: { value: 'on' } }));

  /** What a recorded row refers to was not recorded with it, so it is added. */
  const completions = {
    virtualMachines: (machine) => ({
      interfaces: machine.properties.networkProfile.networkInterfaces.map(({ id }) => ({ id })),
    }),
    assignments: ({ properties }) => ({
      roles: [{ ...itemsOf('authorization.roleDefinitions')[0], id: properties.roleDefinitionId }],
    }),
    postgresql: (server) => ({ postgresql: [{ ...server, parameters }] }),
    mysql: (server) => ({ mysql: [{ ...server, parameters }] }),
  };

  /** A child's answer is put under a bare owner. */
  function resourcesFrom(file, name) {
    const [kind, child] = name.split('.');
    const items = itemsOf(file);
    const answers = kinds[kind]?.children[child]?.isList ? [items] : items;
    const given = child
      ? answers.map((answer) => [{ [child]: answer }])
      : items.map((item) => [item]);
    return given.flatMap((rows) =>
      normaliseTenant([estateOf({ [kind]: rows, ...completions[name]?.(rows[0]) })]),
    );
  }

  const controls = readControlFolders(fileURLToPath(new URL('..', import.meta.url)), [azure]);
  const evaluator = createEvaluator(
    controls.map(({ file }) => ({ ...file, provider: 'azure', type: 'misconfig' })),
    (_control, error) => {
      throw error;
    },
  );
  const resultsOf = (resources) =>
    resources.flatMap((one) => evaluator.evaluate(one, new Date('2026-06-01')));

  it.each(recordings.filter(([, name]) => name !== 'metrics'))(
    'judges %s without unknowns',
    (file, name) => {
      const results = resultsOf(resourcesFrom(file, name));
      const unknown = results
        .filter(({ status }) => status === 'unknown')
        .map(({ control }) => control.id);

      expect(results).not.toEqual([]);
      expect(unknown).toEqual([]);
    },
  );

  it.each([
    ['network.networkSecurityGroups', 'securityGroups', 'azure.network.admin-port-open'],
    [
      'storage.storageAccounts.blobServices.containers',
      'storageAccounts.containers',
      'azure.storage.container-public',
    ],
    [
      'dbforpostgresql.servers.firewallRules',
      'singlePostgresql.firewallRules',
      'azure.database.single-server-reachable',
    ],
    ['web.sites.config', 'sites.web', 'azure.app-service.old-tls'],
    ['cache.redis', 'caches', 'azure.redis.weak-transport'],
  ])('finds what is wrong in %s', (file, name, id) => {
    const failed = resultsOf(resourcesFrom(file, name)).filter(({ status }) => status === 'fail');
    expect(failed.map(({ control }) => control.id)).toContain(id);
  });

  it('reads recorded metrics', () => {
    const [first] = bodiesOf('insights.metrics').map((body) =>
      v.parse(metricsSchema, body).value.flatMap(pointsOf),
    );
    expect(first[0]).toEqual({ time: Date.parse('2026-06-02T15:39:00Z'), average: 400 });
  });
});
