import { startAzureStandIn } from '@zorko/tools/stand-ins/azure';
import {
  archive,
  azureApplication,
  azureEstate,
  production,
  row,
} from '@zorko/tools/stand-ins/azure-estate';
import { checkCost } from '../../commands/scan/check-cost';
import { describeConnectorContract } from '../testing/connector-contract';
import { standInContext, testPatience } from '../testing/stand-in-context';
import { operations } from './api/operations';
import { createConnector } from './connector';
import { azure } from './index';
import { billedStorage } from './sizes';

describeConnectorContract({
  provider: azure,
  createConnector,
  operations: Object.values(operations),
  start: startAzureStandIn,
  credentials: () => azureApplication,
  wrongCredentials: () => ({ ...azureApplication, clientSecret: 'another-long-enough-secret' }),
  listing: { route: 'POST /providers/Microsoft.ResourceGraph/resources', type: 'azure.compute.vm' },
});

describe('the Azure connector', () => {
  const connector = createConnector(testPatience);
  let standIn, context, resources;
  const scan = async (fields = {}, more = {}) =>
    (await connector.collect({ ...azureApplication, ...fields }, { ...context, ...more }))
      .resources;
  const named = (name, type) =>
    resources.find((one) => one.name === name && one.type === `azure.${type}`);

  beforeAll(async () => {
    standIn = await startAzureStandIn();
    context = standInContext(standIn);
    resources = await scan();
  });
  afterEach(() => {
    standIn.behave();
    standIn.estate = azureEstate();
  });
  afterAll(() => Promise.all([context.outbound.close(), standIn.stop()]));

  it.each([
    ['tenantId', 'other.example.com', /no such tenant/],
    ['tenantId', 'x'.repeat(36), /no such tenant/],
    ['applicationId', 'x'.repeat(36), /no application with this ID/],
    ['applicationId', archive, /no application with this ID/],
    ['clientSecret', archive, /Value, not its Secret ID/],
    ['scopeIds', [production, 'mistyped'], /cannot read these subscriptions: mistyped/],
  ])('points at a wrong %s', async (field, value, cause) => {
    const verifying = connector.verify({ ...azureApplication, [field]: value }, context);
    await expect(verifying).rejects.toMatchObject({ field, message: expect.stringMatching(cause) });
  });

  it('says that an application without a role sees nothing', async () => {
    standIn.estate.subscriptions = [];
    await expect(scan()).rejects.toThrow('sees no subscription');
  });

  it('reads in smaller pages when Resource Graph finds one too large', async () => {
    const description = 'x'.repeat(70_000);
    const names = Array.from({ length: 250 }, (_, index) => `bulky-${index}`);
    standIn.estate.rows.push(
      ...names.map((name) => row('Network/networkSecurityGroups', name, { description })),
    );
    const found = await scan();

    expect(standIn.calls.filter(({ status }) => status === 400)).toHaveLength(1);
    expect(found.filter(({ name }) => names.includes(name))).toHaveLength(names.length);
    expect(found.flatMap(({ unlisted }) => unlisted)).toEqual([]);
  });

  it('shows subscriptions as clouds, and resource groups as folders', async () => {
    const clouds = await connector.verify(azureApplication, context);

    expect(clouds.map(({ name, folders }) => `${name}/${folders[0].name}`)).toEqual([
      'Production/Shop',
      'Archive/Records',
    ]);
    expect(named('web', 'compute.vm').place).toMatchObject({
      folderId: clouds[0].folders[0].id,
      folderName: 'Shop',
    });
  });

  it('scans only the chosen subscriptions, resource groups and regions', async () => {
    const folders = async (fields) =>
      new Set((await scan(fields)).map(({ place }) => place.folderName));
    const elsewhere = await scan({}, { leaveOut: { regions: ['westeurope'], services: [] } });

    expect(await folders({ scopeIds: [archive.toUpperCase()] })).toEqual(new Set(['', 'Records']));
    expect(await folders({ scope: 'folder', scopeIds: ['shop'] })).toEqual(new Set(['', 'Shop']));
    expect(elsewhere.filter(({ place }) => place.region)).toEqual([]);
    await expect(scan({ scope: 'folder', scopeIds: ['shpo'] })).rejects.toThrow('shpo');
  });

  it('stores no secret and no contact', () => {
    expect(JSON.stringify(resources)).not.toMatch(/password-|@example/);
  });

  it('makes only its own type unknown when a row cannot be understood', async () => {
    standIn.estate.rows.find(({ name }) => name === 'passwords').properties.accessPolicies = 'none';
    const gaps = (await scan()).flatMap(({ unlisted }) => unlisted);

    expect(gaps).toMatchObject([{ type: 'azure.key-vault.vault', reason: 'error' }]);
  });

  it('links to the portal', () => {
    expect(azure.consoleLink(named('apps/system', 'aks.node-pool'))).toBe(
      `https://portal.azure.com/#resource/subscriptions/${production}/resourcegroups/shop/providers/microsoft.containerservice/managedclusters/apps`,
    );
  });

  it('reads load, turning free memory into used and leaving gaps empty', async () => {
    const since = new Date('2026-05-31T00:00:00Z');
    const measured = resources.filter(({ type }) => azure.resourceTypes[type].measured);
    const answers = await connector.metrics(
      azureApplication,
      measured.map((resource) => ({ resource, since })),
      context,
    );
    const seriesOf = (name) => answers.find(({ resource }) => resource.name === name).series;
    const points = [{ time: since.getTime(), average: 20, maximum: 40 }];

    expect(seriesOf('web')).toEqual([
      { metric: 'cpu', points },
      { metric: 'memory', points: [{ time: since.getTime(), average: 80, maximum: 90 }] },
    ]);
    for (const name of ['orders', 'blog', 'apps/system'])
      expect(seriesOf(name)[1]).toEqual({ metric: 'memory', points });
  });

  it('offers the sizes that the subscription may order', async () => {
    expect((await connector.shapes(azureApplication, resources, context)).items).toMatchObject([
      { name: 'Standard_D2s_v5', cores: 2, memoryGb: 8, region: 'westeurope' },
      { name: 'Standard_D4s_v5', cores: 4, memoryGb: 16 },
    ]);
  });

  it('tells each price from the rows that look like it, and invents none', async () => {
    const wanted = [
      ...['', '/windows', '/preemptible'].map((variant) => ['vm', `Standard_D4s_v5${variant}`]),
      ['vm', 'Standard_Unsold'],
      ['disk', 'P10 LRS'],
      ['disk', 'UltraSSD_LRS'],
    ].map(([item, key]) => ({ item, key, region: 'westeurope' }));
    const { items, gap } = await connector.prices(azureApplication, { wanted, resources }, context);

    expect(gap).toBeUndefined();
    expect(items.map(({ key, price, per }) => `${key} ${price} ${per}`)).toEqual([
      'Standard_D4s_v5 0.2 hour',
      'Standard_D4s_v5/windows 0.4 hour',
      'Standard_D4s_v5/preemptible 0.03 hour',
      'P10 LRS 0.15 month',
    ]);
  });

  it('turns metrics, sizes and list prices into monthly savings', async () => {
    const old = { timeCreated: '2020-01-01T00:00:00Z', diskSizeGB: 100 };
    standIn.estate.load = {
      'Percentage CPU': 25,
      'Available Memory Percentage': 75,
      node_cpu_usage_percentage: 25,
      node_memory_working_set_percentage: 25,
      cpu_percent: 25,
      memory_percent: 25,
    };
    standIn.estate.rows.push(
      row(
        'Compute/disks',
        'spare',
        { ...old, diskState: 'Unattached' },
        { sku: { name: 'Premium_LRS' } },
      ),
      row('Compute/snapshots', 'backup', old),
      row(
        'Network/publicIPAddresses',
        'reserved',
        { publicIPAllocationMethod: 'Static' },
        { sku: { name: 'Standard' } },
      ),
    );
    const { results } = await checkCost(
      { connector, credentials: azureApplication, context },
      await scan(),
      { connectionProvider: 'azure', isOffline: false, table: undefined },
    );
    const savings = [...results].flatMap(([{ name }, own]) =>
      own.flatMap(({ control, advice, status }) =>
        status === 'pass'
          ? []
          : `${name} ${control.id} ${advice?.economy?.amount ?? `${status} without a price`}`,
      ),
    );

    // A month has 720 hours. The pool loses three nodes at $0.20, and a VM's size falls by $0.10.
    expect(savings.sort()).toEqual([
      'apps/system azure.aks.node-pool-oversized 432.00',
      'backup azure.compute.snapshot-old 5.00',
      'blog azure.database.oversized fail without a price',
      'orders azure.database.oversized fail without a price',
      'reserved azure.network.address-unused 3.60',
      'spare azure.compute.disk-unattached 19.20',
      'web azure.compute.under-used 72.00',
      'worker azure.compute.under-used 72.00',
    ]);
  });

  it('describes what is paid for', () => {
    const find = (type, id) => resources.find((one) => one.type === type && one.nativeId === id);
    const describeCost = (...which) => azure.cost.describe(named(...which), { find });

    expect(describeCost('web', 'compute.vm')).toMatchObject({
      state: 'running',
      size: { name: 'Standard_D4s_v5' },
      disks: [{ type: 'P10 LRS', sizeGb: 128 }],
    });
    expect(describeCost('front', 'network.public-address')).toEqual({
      kind: 'address',
      inUse: true,
    });
    expect(describeCost('orders', 'database.flexible-server')).toMatchObject({
      engine: 'postgresql',
      hosts: 1,
      running: true,
    });
    expect(describeCost('apps/system', 'aks.node-pool')).toMatchObject({
      nodes: 5,
      autoscaled: false,
    });
    expect(billedStorage('Standard_LRS', 8)).toEqual({ type: 'S4 LRS', sizeGb: 32 });
    expect(billedStorage('Premium_ZRS', 64, 'P30')).toEqual({ type: 'P30 ZRS', sizeGb: 1024 });
  });
});
