import { priceItems, pricePeriods, priceSources } from '@zorko/shared/contract/cost-prices';
import { hoursPerMonth } from '@zorko/shared/contract/cost-settings';
import DataLoader from 'dataloader';
import { sql } from 'kysely';
import { metricNameEnum, metricUnitEnum } from '../../metrics/graph';
import { builder } from '../../platform/graph/builder';
import { perScope } from '../../projects/per-scope';
import { isAnyOf } from '../../scans/batch-sql';
import type {
  Advice,
  Configuration,
  DatedPrice,
  HostGroupFill,
  Line,
  Sizing,
} from '../engine/advice';
import { Decimal, rounded, type Money } from '../engine/money';
import { isBelowPeak } from '../engine/sizing';
import { openSavings } from '../project-advice';
import type { Billable } from '../provider-cost';
import { detailsType } from './details-type';

export type StoredAdvice = Advice & { findingId: string; subjectKind: Billable['kind'] };

/** By finding id. The caller has already been given the finding. */
export const adviceLoader = perScope(
  (scope) =>
    new DataLoader<string, StoredAdvice | undefined>(async (ids) => {
      const subjectKind = sql<Billable['kind']>`billable->>'kind'`.as('subjectKind');
      const query = scope.db.selectFrom('costAdvice').select(['findingId', 'advice', subjectKind]);
      const rows = await query.where(isAnyOf('findingId', ids)).execute();
      const byId = new Map(
        rows.map(({ advice, ...row }) => [row.findingId, { ...advice, ...row }]),
      );
      return ids.map((id) => byId.get(id));
    }),
);

export const countedIds = perScope(async (scope): Promise<Set<string>> => {
  const rows = await openSavings(scope);
  return new Set(rows.flatMap(({ counted, findingId }) => (counted ? findingId : [])));
});

const priceItemEnum = builder.enumType('PriceItem', { values: priceItems });
const periodEnum = builder.enumType('PricePeriod', { values: pricePeriods });
const sourceEnum = builder.enumType('PriceSource', { values: priceSources });
export const basisEnum = builder.enumType('SavingBasis', { values: ['list', 'bill'] as const });
const actionEnum = builder.enumType('CostAction', {
  values: ['delete', 'stop', 'resize', 'reduce', 'archive'] as const,
});

export const moneyType = builder.objectRef<Money>('Money').implement({
  fields: (t) => ({
    amount: t.exposeString('amount', { description: 'A decimal with a point' }),
    currency: t.exposeString('currency'),
  }),
});

const priceType = builder.objectRef<DatedPrice>('UnitPrice').implement({
  fields: (t) => ({
    amount: t.exposeString('price'),
    currency: t.exposeString('currency'),
    per: t.expose('per', { type: periodEnum }),
    source: t.expose('source', { type: sourceEnum }),
    date: t.exposeString('date', { description: 'YYYY-MM-DD' }),
  }),
});

const lineType = builder.objectRef<Line>('CostLine').implement({
  fields: (t) => ({
    item: t.expose('item', { type: priceItemEnum }),
    key: t.exposeString('key', { description: 'The flavour, platform, disk type or class' }),
    region: t.exposeString('region'),
    quantity: t.exposeFloat('quantity', { description: 'Cores, GB or pieces, as the item says' }),
    price: t.expose('price', { type: priceType, nullable: true }),
    monthly: t.exposeString('monthly', {
      nullable: true,
      description: 'Quantity × price, × the hours of a month if it is hourly. Before the discount',
    }),
  }),
});

const configurationType = builder.objectRef<Configuration>('CostConfiguration').implement({
  fields: (t) => ({
    name: t.exposeString('name', { nullable: true }),
    cores: t.exposeFloat('cores', { nullable: true }),
    coreFraction: t.exposeInt('coreFraction', { nullable: true }),
    memoryGb: t.exposeFloat('memoryGb', { nullable: true }),
    count: t.exposeInt('count', { nullable: true, description: 'Hosts, nodes or replicas' }),
    storageGb: t.exposeFloat('storageGb', { nullable: true }),
    storageType: t.exposeString('storageType', { nullable: true }),
  }),
});

const sizingType = builder.objectRef<Sizing>('CostSizing').implement({
  description: "The last week of one of the resource's series. Its values are in `unit`",
  fields: (t) => ({
    metric: t.expose('metric', { type: metricNameEnum }),
    part: t.exposeString('part', { description: 'The container; empty for a machine' }),
    unit: t.expose('unit', { type: metricUnitEnum }),
    hours: t.exposeInt('hours', { description: 'How many hours had data' }),
    load: t.exposeFloat('load', { description: 'The average, or that of hourly maxima' }),
    percentile: t.exposeFloat('percentile', { description: 'A fraction, such as 0.95' }),
    atPercentile: t.exposeFloat('atPercentile'),
    headroom: t.exposeInt('headroom', { description: 'In percent' }),
    peak: t.exposeFloat('peak'),
    current: t.exposeFloat('current'),
    advised: t.exposeFloat('advised', { description: 'What is left; 0 when it is switched off' }),
    belowPeak: t.boolean({ resolve: isBelowPeak }),
  }),
});

type PricedFill = HostGroupFill & { cost: Money | null };

/** The share of the group's cost that its allocated, or its free, cores stand for. */
function costOfCores(fill: PricedFill, part: 'allocated' | 'unallocated'): Money | null {
  if (!fill.cost) return null;
  const total = new Decimal(fill.cost.amount);
  const allocated = total.times(fill.allocatedCores).div(fill.totalCores).toDecimalPlaces(2);
  return rounded(part === 'allocated' ? allocated : total.minus(allocated), fill.cost.currency);
}

const fillType = builder.objectRef<PricedFill>('HostGroupFill').implement({
  fields: (t) => ({
    totalCores: t.exposeFloat('totalCores'),
    allocatedCores: t.exposeFloat('allocatedCores'),
    unallocatedCores: t.float({ resolve: (fill) => fill.totalCores - fill.allocatedCores }),
    totalMemoryGb: t.exposeFloat('totalMemoryGb'),
    allocatedMemoryGb: t.exposeFloat('allocatedMemoryGb'),
    unallocatedMemoryGb: t.float({
      resolve: (fill) => fill.totalMemoryGb - fill.allocatedMemoryGb,
    }),
    totalCost: t.expose('cost', { type: moneyType, nullable: true }),
    allocatedCost: t.field({
      type: moneyType,
      nullable: true,
      resolve: (fill) => costOfCores(fill, 'allocated'),
    }),
    unallocatedCost: t.field({
      type: moneyType,
      nullable: true,
      resolve: (fill) => costOfCores(fill, 'unallocated'),
    }),
  }),
});

export const adviceType = builder.objectRef<StoredAdvice>('CostOptimization').implement({
  description: 'A saving with its working. Amounts are for a month, and null means "no price"',
  fields: (t) => ({
    economy: t.expose('economy', { type: moneyType, nullable: true }),
    counted: t.boolean({
      description: 'False when larger advice on the same resource is in the totals in its place',
      resolve: async ({ findingId }, _, { scope }) => (await countedIds(scope)).has(findingId),
    }),
    action: t.expose('action', { type: actionEnum }),
    current: t.expose('current', { type: configurationType }),
    advised: t.expose('advised', { type: configurationType, nullable: true }),
    details: t.field({ type: detailsType, resolve: (advice) => advice }),
    currentCost: t.expose('currentCost', { type: moneyType, nullable: true }),
    advisedCost: t.expose('advisedCost', { type: moneyType, nullable: true }),
    currentLines: t.expose('currentLines', { type: [lineType] }),
    advisedLines: t.expose('advisedLines', { type: [lineType] }),
    basis: t.expose('basis', { type: basisEnum }),
    billMonth: t.exposeString('billMonth', {
      nullable: true,
      description: 'Of the bill that the saving rests on, as `YYYY-MM`',
    }),
    discount: t.exposeFloat('discount', { description: 'The fraction taken off the lines' }),
    hoursPerMonth: t.int({ resolve: () => hoursPerMonth }),
    sizing: t.field({ type: [sizingType], resolve: ({ sizing = [] }) => sizing }),
    belowPeak: t.boolean({
      description: 'The advised size is less than what was used at the peak',
      resolve: ({ sizing = [] }) => sizing.some(isBelowPeak),
    }),
    days: t.exposeInt('days', {
      nullable: true,
      description: 'Its age, or how long it is stopped',
    }),
    hostGroup: t.field({
      type: fillType,
      nullable: true,
      resolve: ({ hostGroup, currentCost }) => hostGroup && { ...hostGroup, cost: currentCost },
    }),
  }),
});
