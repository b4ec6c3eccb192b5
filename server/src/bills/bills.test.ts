import { listBills, removeBill } from '@zorko/shared/contract/bills';
import { addAccount, listAccounts } from '@zorko/shared/contract/connections';
import {
  costPresets,
  defaultCostSettings,
  updateCostoptSettings,
} from '@zorko/shared/contract/cost-settings';
import { addExclusion } from '@zorko/shared/contract/exclusions';
import { addProject, listProjects } from '@zorko/shared/contract/projects';
import { updateScanSettings } from '@zorko/shared/contract/scan-settings';
import { check } from '@zorko/shared/contract/scans';
import { addUpMoney, Decimal } from '../cost/engine/money';
import { connector } from '../providers/sample/connector';
import { addGrantedUser } from '../testing/granted-user';
import { describeWithData, publishedFiles, publishedText } from '../testing/published-data';
import { startTestServer } from '../testing/test-server';
import { push, report } from '../workloads/testing/reports';
import { dayMs, dayOf } from './bill';

const { collect } = connector;
const money = 'economy { amount currency }';
const sumOf = (rows, field) => Decimal.sum(...rows.map((row) => row[field])).toFixed();
let server, owner;

beforeAll(async () => {
  server = await startTestServer();
  owner = await server.addUser('owner');
  await owner.call(addAccount, { provider: 'sample', description: 'Sample', resources: 300 });
  await server.waitForJobs();
});
afterAll(() => {
  connector.collect = collect;
  return server.stop();
});

async function spendOf(user, month = '') {
  const parts = '{ id name billedCost }';
  const { spend } = await user.graph(`{ spend(month: "${month}") { months isSample currencies {
    currency billedCost effectiveCost listCost days ${parts} services ${parts} accounts ${parts}
  } } }`);
  return spend;
}

async function adviceOn(name) {
  const { costAdvice } = await owner.graph(`{ costAdvice(search: "${name}") { items {
    id resource { id nativeId cloudId } costOptimization { basis ${money} }
  } } }`);
  return costAdvice.items[0];
}

/** Each charge is `[account, resource, cost]`, for ten days from `start`. */
function billOf(start, charges) {
  const [from, to] = [dayOf(start), dayOf(start + 10 * dayMs)];
  return [
    'SubAccountId,ResourceId,BilledCost,EffectiveCost,BillingCurrency,BillingPeriodStart,BillingPeriodEnd,ChargePeriodStart,ChargePeriodEnd',
    ...charges.map(([account, id, cost]) =>
      [account, id, cost, cost, 'RUB', from, to, from, to].join(),
    ),
  ].join('\n');
}

describeWithData('published bills', () => {
  it.each(publishedFiles('focus'))('totals $path to the last digit', async ({ path, expected }) => {
    const user = await server.addOrganisation();
    const { BilledCost, EffectiveCost, ListCost } = expected.by_currency.USD;
    const text = publishedText(path);
    await push(server, user, text);
    expect((await push(server, user, text)).data).toMatchObject({
      format: 'focus',
      spend: [{ currency: 'USD', billedCost: BilledCost }],
    });
    expect(await user.call(listProjects)).toMatchObject([{ provider: 'import', showsCost: true }]);
    expect(sumOf(await user.call(listBills), 'rowCount')).toBe(String(expected.rows));

    const months = [];
    for (const month of (await spendOf(user)).months) {
      months.push(...(await spendOf(user, month)).currencies);
    }
    expect(['billedCost', 'effectiveCost', 'listCost'].map((cost) => sumOf(months, cost))).toEqual([
      BilledCost,
      EffectiveCost,
      ListCost,
    ]);
    for (const part of ['days', 'services', 'accounts']) {
      expect(
        sumOf(
          months.flatMap((month) => month[part]),
          'billedCost',
        ),
      ).toBe(BilledCost);
    }
  });
});

it("gives the sample a bill in two currencies, which its commitment's saving rests on", async () => {
  expect(await spendOf(owner)).toMatchObject({
    isSample: true,
    currencies: [{ currency: 'RUB' }, { currency: 'USD' }],
  });
  expect((await adviceOn('order-history-db')).costOptimization.basis).toBe('bill');
  expect(await owner.call(listBills)).toEqual([]);
});

it('rests a saving on the bill, replaces a period, and goes back to list prices', async () => {
  const listed = await adviceOn('orders-restore-test');
  const { cloudId, nativeId } = listed.resource;
  const start = server.clock.now() - 12 * dayMs;
  await push(
    server,
    owner,
    billOf(start, [
      [cloudId, nativeId, 700],
      [cloudId, '', 1],
    ]),
  );
  const { data } = await push(server, owner, billOf(start, [[cloudId, nativeId, 1000.5]]));
  expect(data).toMatchObject({ resources: 1, warnings: [expect.stringContaining('had 2 rows')] });
  await server.waitForJobs();
  expect((await adviceOn('orders-restore-test')).costOptimization).toEqual({
    basis: 'bill',
    economy: { amount: '3001.50', currency: 'RUB' },
  });

  const [{ id }, ...others] = await owner.call(listBills);
  expect(others).toEqual([]);
  const stranger = await server.addOrganisation();
  expect(await stranger.fail(removeBill, { id })).toMatchObject({ status: 404 });
  expect(await owner.call(listBills)).toHaveLength(1);
  await owner.call(removeBill, { id });
  await server.waitForJobs();
  expect(await adviceOn('orders-restore-test')).toEqual(listed);
});

it('shows people only the spend of their places, and lets them replace no more', async () => {
  const { cloudId, nativeId } = (await adviceOn('orders-restore-test')).resource;
  const [{ folderId }] = await server.services.db
    .selectFrom('resources')
    .innerJoin('places', 'places.id', 'placeId')
    .select('folderId')
    .where('nativeId', '=', nativeId)
    .execute();
  const start = Date.parse('2020-05-01');
  const charges = [
    [cloudId, nativeId, 1],
    [folderId, '', 20],
    [cloudId, '', 300],
    ['other', '', 4000],
  ];
  await push(server, owner, billOf(start, charges));
  const totalFor = async (user) => (await spendOf(user, '2020-05')).currencies[0]?.billedCost;
  async function userOf(role, name, places) {
    const { projectId } = await owner.call(addProject, { name, ...places });
    return addGrantedUser(server, owner, role, [projectId]);
  }

  expect(await totalFor(owner)).toBe('4321');
  expect(
    await totalFor(await userOf('viewer', 'Folder', { folders: [`${cloudId}/${folderId}`] })),
  ).toBe('21');
  expect(await totalFor(await addGrantedUser(server, owner, 'viewer', []))).toBeUndefined();
  const editor = await userOf('editor', 'Cloud', { clouds: [cloudId] });
  expect(await totalFor(editor)).toBe('321');
  expect(await push(server, editor, billOf(start, [[cloudId, '', 5]]))).toMatchObject({
    status: 403,
  });
  expect(await totalFor(owner)).toBe('4321');
});

it('imports a bill, and no report, while workload scanning is off', async () => {
  const user = await server.addOrganisation();
  const allow = (workloadScanning) =>
    server.services.db.updateTable('operatorSettings').set({ workloadScanning }).execute();
  await allow(false);
  const bill = await push(server, user, billOf(Date.parse('2020-05-01'), [['lab', '', 7]]));
  const other = await push(server, user, [report({ id: 'web' }, { checks: [] })]);
  await allow(true);
  expect(bill.data).toMatchObject({ spend: [{ currency: 'RUB', billedCost: '7' }] });
  expect(other).toMatchObject({ status: 403, message: expect.stringContaining('scanning off') });
});

it('puts the idle machine that is open to the internet first, with what would close', async () => {
  const { idleAndExposed: all } = await owner.graph(`{ idleAndExposed(pageSize: 100) {
    ${money} findingCount
    items { isExposed findingCount findings { controlType } advice { resource { name } costOptimization { action ${money} } } }
  } }`);
  const advice = all.items.map((item) => item.advice.costOptimization);
  expect(all.items[0]).toMatchObject({
    isExposed: true,
    advice: { resource: { name: 'old-wiki' } },
  });
  expect(new Set(advice.map(({ action }) => action))).toEqual(new Set(['stop', 'delete']));
  expect(all.economy).toEqual(addUpMoney(advice.map(({ economy }) => economy)));
  expect(sumOf(all.items, 'findingCount')).toBe(String(all.findingCount));
  expect(all.items.flatMap(({ findings }) => findings)).not.toContainEqual({
    controlType: 'cost',
  });
});

it('counts advice that was followed, and none that lapsed, was excluded or was undone', async () => {
  async function achieved() {
    await server.waitForJobs();
    const { savingsAchieved: all } = await owner.graph(`{ savingsAchieved {
      ${money} months { ${money} } items { resourceName outcome ${money} }
    } }`);
    expect(addUpMoney(all.months.flatMap(({ economy }) => economy))).toEqual(all.economy);
    return Object.fromEntries(
      all.items.map((one) => [one.resourceName, `${one.outcome} ${one.economy.amount}`]),
    );
  }
  async function rescan(changes) {
    connector.collect = async (...given) => {
      const all = await collect(...given);
      const resources = all.resources
        .filter(({ name }) => changes[name] !== null)
        .map((one) => ({ ...one, config: { ...one.config, ...changes[one.name] } }));
      return { ...all, resources };
    };
    await owner.call(check);
    return achieved();
  }
  const story = await achieved();
  expect(story).toEqual({
    'elastic-data-old': 'deleted 9600.00',
    'summer-sale': 'deleted 432.00',
    'perf-lab': 'deleted 13824.00',
    'before-region-move': expect.stringContaining('deleted'),
  });

  await owner.call(updateCostoptSettings, {
    ...costPresets.maxPerformance,
    costOptCpuHeadroom: 100,
  });
  expect(await achieved()).toEqual(story);
  await owner.call(updateCostoptSettings, defaultCostSettings);
  await server.waitForJobs();
  const { resource } = await adviceOn('search-index-old');
  await owner
    .with({ projectId: 'default.sample' })
    .call(addExclusion, { resourceId: resource.id, description: 'Kept on purpose' });

  const lasting = {
    'search-index-old': null,
    'old-mail-relay': { used: true },
    // Smaller, though not as small as advised.
    'erp-connector': { resources: { cores: 24, memory: 96 * 2 ** 30, coreFraction: 100 } },
  };
  const kept = { ...story, 'erp-connector': 'reduced 13824.00' };
  expect(await rescan({ ...lasting, 'old-wiki': { status: 'STOPPED' } })).toEqual({
    ...kept,
    'old-wiki': 'stopped 6912.00',
  });
  expect(await rescan(lasting)).toEqual(kept);
});

it('offers the cost pages in an AWS project once a bill has its charges', async () => {
  const { cloudId } = await server.services.db
    .selectFrom('clouds')
    .select('cloudId')
    .where('provider', '=', 'aws')
    .executeTakeFirstOrThrow();
  const accId = (await owner.call(listAccounts)).find((one) => one.provider === 'sample').accId;
  const { projectId } = await owner.call(addProject, { name: 'AWS', clouds: [cloudId] });
  const isOffered = async () =>
    (await owner.call(listProjects)).find((one) => one.projectId === projectId).showsCost;

  // The sample's connection has Yandex too, so it is not hidden by default.
  await owner.call(updateScanSettings, { accId, costOptimisation: false });
  const offered = [await isOffered()];
  await push(server, owner, billOf(Date.parse('2019-01-01'), [['other', '', 1]]));
  offered.push(await isOffered());
  await push(server, owner, billOf(Date.parse('2019-02-01'), [[cloudId, '', 1]]));
  offered.push(await isOffered());
  expect(offered).toEqual([false, false, true]);
});
