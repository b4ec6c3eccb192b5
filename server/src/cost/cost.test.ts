import { listAuditLog } from '@zorko/shared/contract/audit';
import { addAccount, listAccounts } from '@zorko/shared/contract/connections';
import * as prices from '@zorko/shared/contract/cost-prices';
import * as calls from '@zorko/shared/contract/cost-settings';
import { addExclusion, removeExclusion } from '@zorko/shared/contract/exclusions';
import { listProjects } from '@zorko/shared/contract/projects';
import { updateScanSettings } from '@zorko/shared/contract/scan-settings';
import { check } from '@zorko/shared/contract/scans';
import { parse } from 'csv-parse/sync';
import { connector } from '../providers/sample/connector';
import { startTestServer } from '../testing/test-server';
import { addUpMoney } from './engine/money';

const hourMs = 3_600_000;
const totals = 'economy { amount currency } count unpriced';
const { collect, metrics } = connector;
let server, owner, accId;

const total = async () => (await owner.graph(`{ cost { ${totals} } }`)).cost;
const adviceOn = async (name) =>
  (
    await owner.graph(`{ costAdvice(search: "${name}") { items {
      id gap { reason } control { id } resource { id }
      costOptimization { counted economy { amount } currentLines { price { source date } } }
    } } }`)
  ).costAdvice.items;

async function change(call, body) {
  await owner.call(call, body);
  await server.waitForJobs();
}

beforeAll(async () => {
  server = await startTestServer();
  owner = await server.addUser('owner');
  ({ accId } = await owner.call(addAccount, {
    provider: 'sample',
    description: 'Sample',
    resources: 300,
    history: false,
  }));
  await server.waitForJobs();
});
afterEach(() => Object.assign(connector, { collect, metrics }));
afterAll(() => server.stop());

it('gives totals that are the sums of their rows, from every Yandex control', async () => {
  const { cost, costAdvice } = await owner.graph(`{
    cost {
      ${totals} hidden isSample
      controls { control { id } ${totals} } topControls { ${totals} } allTheRest { ${totals} }
      topResources { id } topAccounts { ${totals} } topProjects { id ${totals} }
    }
    costAdvice(pageSize: 1000) { items { costOptimization { counted economy { amount currency } } } }
  }`);
  const sumOf = (parts) => addUpMoney(parts.flatMap(({ economy }) => economy));
  const rows = costAdvice.items.map((item) => item.costOptimization);

  expect(cost).toMatchObject({ hidden: false, isSample: true, unpriced: 0, count: rows.length });
  expect(cost.economy).toMatchObject([{ currency: 'RUB' }]);
  for (const parts of [
    rows.filter(({ counted }) => counted),
    cost.controls,
    [...cost.topControls, cost.allTheRest],
    cost.topAccounts,
    cost.topProjects,
  ]) {
    expect(sumOf(parts)).toEqual(cost.economy);
  }
  expect([cost.topControls.length, cost.topResources.length]).toEqual([3, 5]);
  const failing = cost.controls.filter(({ count }) => count > 0).map(({ control }) => control.id);
  expect(failing.filter((id) => id.startsWith('yc.'))).toHaveLength(13);
  expect(failing).toContain('k8s.workload.requests-oversized');
});

it('counts an idle machine once, though it is under-used too', async () => {
  expect(await adviceOn('old-wiki')).toMatchObject([
    { control: { id: 'yc.compute.idle' }, costOptimization: { counted: true } },
    { control: { id: 'yc.compute.under-used' }, costOptimization: { counted: false } },
  ]);
});

it('takes excluded advice out of the savings at once, and counts the next best', async () => {
  const before = await total();
  const [idle, smaller] = await adviceOn('old-wiki');
  const added = await owner.call(addExclusion, { findingIds: [idle.id], description: 'Archive' });
  const [left, after] = [await adviceOn('old-wiki'), await total()];
  await owner.call(removeExclusion, added);

  expect(left).toMatchObject([{ id: smaller.id, costOptimization: { counted: true } }]);
  const amountOf = ({ costOptimization }) => Number(costOptimization.economy.amount);
  expect(before.economy[0].amount - after.economy[0].amount).toBeCloseTo(
    amountOf(idle) - amountOf(smaller),
  );
  expect(await total()).toEqual(before);
});

it('exports rows that add up to the total', async () => {
  const answer = await fetch(`${server.url}/api/exportFindings`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ key: owner.key, format: 'json', filter: { controlTypes: ['cost'] } }),
  });
  const counted = (await answer.json()).filter((row) => row.counted);
  const amounts = counted.map(({ economy, currency }) => ({ amount: String(economy), currency }));
  expect(addUpMoney(amounts)).toEqual((await total()).economy);
});

it('exports amounts that a Russian spreadsheet adds up, and does not take for dates', async () => {
  const answer = await fetch(`${server.url}/api/exportFindings`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({
      ...{ key: owner.key, lang: 'ru', format: 'csv', filter: { controlTypes: ['cost'] } },
      columns: ['economy', 'currency', 'counted'],
    }),
  });
  const rows = parse(await answer.text(), { bom: true, delimiter: ';', fromLine: 2 });
  const amounts = rows
    .filter(([, , counted]) => counted === 'Да')
    .map(([amount, currency]) => ({ amount: amount.replace(',', '.'), currency }));
  expect(rows.filter(([amount]) => !/^\d+(,\d\d?)?$/.test(amount))).toEqual([]);
  expect(rows.some(([amount]) => amount.includes(','))).toBe(true);
  expect(addUpMoney(amounts)).toEqual((await total()).economy);
});

it("finds advice by its control's title, and gives a resource the usage that advice read", async () => {
  const levels = 'metric percentile atPercentile peak';
  const { items } = (
    await owner.graph(`{ costAdvice(search: "MACHINE is under-used", pageSize: 1) { items {
      resource { usage { ${levels} } } costOptimization { sizing { ${levels} } }
    } } }`)
  ).costAdvice;
  const [{ resource, costOptimization }] = items;
  expect(costOptimization.sizing[0]).toMatchObject({ metric: 'cpu', percentile: 0.9 });
  expect(resource.usage).toEqual(expect.arrayContaining(costOptimization.sizing));
});

it('gives a week of metrics by hours or by ten minutes', async () => {
  const [{ resource }] = await adviceOn('erp-connector');
  const { hourly, fine } = (
    await owner.graph(`{ resource(id: "${resource.id}") {
      hourly: metrics { series { metric unit times } }
      fine: metrics(period: tenMinutes, names: [cpu, idle]) { series { metric averages } }
    } }`)
  ).resource;
  expect(hourly.series).toMatchObject([{ metric: 'cpu', unit: 'percent' }, { metric: 'memory' }]);
  expect(hourly.series[0].times[1] - hourly.series[0].times[0]).toBe(hourMs);
  const [cpu, idle] = fine.series;
  expect(cpu.averages.length).toBeGreaterThan(1000);
  expect(cpu.averages[0] + idle.averages[0]).toBeCloseTo(100);
});

it('previews the very total that saving the settings then gives', async () => {
  const before = await total();
  const settings = { ...calls.costPresets.maxPerformance, costOptDiscount: 0.1 };
  const { costPreview } = await owner.graph(
    `query ($settings: CostSettingsInput!) { costPreview(settings: $settings) { ${totals} } }`,
    { settings },
  );
  expect(Number(costPreview.economy[0].amount)).toBeLessThan(0.9 * before.economy[0].amount);
  expect(await total()).toEqual(before);

  await change(calls.updateCostoptSettings, settings);
  expect(await total()).toEqual(costPreview);
  expect(calls.presetOf(await owner.call(calls.getCostoptSettings))).toBe('maxPerformance');
  const filter = { events: ['costSettings.changed'] };
  const { items } = await owner.call(listAuditLog, { filter, lang: 'ru' });
  expect(items[0].message).toContain(
    'Перцентиль процессора: P90 → P99,5; Запас процессора: 0% → 30%',
  );
  await change(calls.updateCostoptSettings, calls.defaultCostSettings);
  expect(await total()).toEqual(before);
});

it('refuses a discount in percent, and any change from a viewer', async () => {
  await expect(owner.call(calls.updateCostoptSettings, { costOptDiscount: 15 })).rejects.toThrow(
    '0.15 is 15%',
  );
  const viewer = await server.addUser('viewer');
  await expect(viewer.call(calls.updateCostoptSettings, {})).rejects.toThrow('Insufficient rights');
});

it('works advice out again from an uploaded table', async () => {
  const file = btoa('item;key;price;per;currency\ndisk;network-ssd;10,5;month;RUB');
  const { rows } = await owner.call(prices.parsePricelist, { file });
  await change(prices.updatePricelist, { provider: 'yc', date: '2026-01-31', rows });

  expect((await adviceOn('search-index-old'))[0].costOptimization).toMatchObject({
    economy: { amount: '10752.00' },
    currentLines: [{ price: { source: 'table', date: '2026-01-31' } }],
  });
  const { priceList, table } = await owner.call(prices.getPricelist, { provider: 'yc' });
  expect(table.rows).toEqual(rows);
  expect(new Set(priceList.map(({ source }) => source))).toEqual(new Set(['sample', 'table']));
  expect(await owner.call(prices.getHostTypes, {})).toMatchObject([
    { cores: 108, cost: { amount: '129600.00' } },
  ]);
});

it('asks only for new metrics, and keeps the working of advice whose resource is gone', async () => {
  const [disk] = await adviceOn('search-index-old');
  expect(await adviceOn('old-mail-relay')).toHaveLength(1);
  const asked = [];
  connector.metrics = (credentials, requests, context) => {
    asked.push(...requests.filter(({ resource }) => resource.name === 'erp-connector'));
    return metrics(credentials, requests, context);
  };
  connector.collect = async (...given) => {
    const all = await collect(...given);
    const isKept = ({ name }) => !['search-index-old', 'erp-connector-boot'].includes(name);
    const released = (one) => (one.name === 'old-mail-relay' ? { ...one, config: {} } : one);
    return { ...all, resources: all.resources.filter(isKept).map(released) };
  };
  server.clock.advance(hourMs);
  await change(check, {});

  expect(server.clock.now() - asked[0].since).toBeLessThan(3 * hourMs);
  expect(await adviceOn('search-index-old')).toEqual([]);
  expect(await adviceOn('old-mail-relay')).toEqual([]);
  const { db } = server.services;
  expect(
    await db.selectFrom('costAdvice').selectAll().where('findingId', '=', disk.id).execute(),
  ).toMatchObject([{ amount: '10752.00', closedAt: expect.any(Date), billableAfter: null }]);
  const { passes, cost } = await owner.graph(`{
    passes(controlId: "yc.compute.disk-unattached", pageSize: 1000) { total items { id } }
    cost { controls { control { id } passed } }
  }`);
  expect(passes.items).toHaveLength(passes.total);
  expect(cost.controls).toContainEqual({
    control: { id: 'yc.compute.disk-unattached' },
    passed: passes.total,
  });
});

it('calls the connection disabled when its metrics are refused, and closes no advice', async () => {
  const gap = { reason: 'denied', permission: 'monitoring.viewer' };
  connector.metrics = async (_, requests) => requests.map(({ resource }) => ({ resource, gap }));
  server.clock.advance(48 * hourMs);
  await change(check, {});

  expect(await owner.call(listAccounts)).toMatchObject([
    { state: 'disabled', costNote: expect.stringContaining('monitoring.viewer') },
  ]);
  expect(await adviceOn('erp-connector')).toMatchObject([{ gap: { reason: 'denied' } }]);
});

it('shows AWS only when switched on, nothing when switched off, and never moves the score', async () => {
  const read = () =>
    owner.graph(`{
      summary { score }
      cost { hidden economy { currency } }
      results: summary(filter: { controlTypes: [cost] }) { open passed unknown }
    }`);
  await change(updateScanSettings, { accId, costOptimisation: true });
  const on = await read();
  expect(on.cost.economy).toEqual([{ currency: 'RUB' }, { currency: 'USD' }]);
  expect(await owner.call(listProjects)).toMatchObject([{ showsCost: true }]);
  expect(await owner.call(listAccounts)).toMatchObject([{ state: 'connected' }]);

  const { db } = server.services;
  const storedDays = async () =>
    (await db.selectFrom('metricDays').select('day').distinct().execute()).length;
  expect(await storedDays()).toBeGreaterThan(0);

  await change(updateScanSettings, { accId, costOptimisation: false });
  expect(await read()).toEqual({
    summary: on.summary,
    cost: { hidden: true, economy: [] },
    results: { open: 0, passed: 0, unknown: 0 },
  });
  expect(await owner.call(listAccounts)).toMatchObject([{ state: 'disabled' }]);
  expect(await owner.call(listProjects)).toMatchObject([{ showsCost: false }]);
  expect(await storedDays()).toBe(0);
});
