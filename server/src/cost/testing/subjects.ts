import { defaultCostSettings } from '@zorko/shared/contract/cost-settings';
import { hourMs, joinSeries } from '../../metrics/periods';
import { periodMs } from '../../metrics/series';
import { usageOf } from '../../metrics/usage';
import { findProvider } from '../../providers/registry';
import { advise } from '../engine/advise';
import { catalogueOf, dated } from '../prices/fetch-offers';

export const now = new Date('2026-03-10T12:00:00Z');
export const daysAgo = (days) => new Date(+now - days * 24 * hourMs).toISOString();

/** A week of hourly points. `level` is a number, or gives one or a point for each hour. */
export function week(metric, level, part = '') {
  const points = Array.from({ length: 168 }, (_, hour) => {
    const value = typeof level === 'function' ? level(hour) : level;
    const point = typeof value === 'number' ? { average: value } : value;
    return { time: +now - (168 - hour) * hourMs, ...point };
  });
  return { metric, part, points };
}

export const measuredAs = (...series) => ({ usage: usageOf(joinSeries(series, periodMs), now) });

export const yandexShape = (cores, memoryGb, coreFraction = 100) => ({
  name: 'standard-v3',
  family: 'standard-v3',
  cores,
  memoryGb,
  coreFraction,
});

export const subject = (type, billable, more = {}) => ({
  provider: type.split('.')[0],
  type,
  region: 'r1',
  billable,
  ...more,
});

export const machine = (size, ...series) =>
  subject(
    'yc.compute.instance',
    { kind: 'vm', state: 'running', size, disks: [] },
    { measured: measuredAs(...series) },
  );

export const price = (item, key, amount, per = 'hour', currency = 'RUB') => ({
  ...{ item, key, region: '' },
  ...{ price: amount, per, currency },
});

export const yandexPrices = [
  price('core', 'standard-v3/100', '1.05'),
  price('core', 'standard-v3/50', '0.64'),
  price('core', 'standard-v3/20', '0.44'),
  price('memory', 'standard-v3', '0.28'),
  price('disk', 'network-ssd', '11.91', 'month'),
];

/** The results by control id. */
export function resultsOf(one, { settings = {}, prices = yandexPrices, shapes = [], table } = {}) {
  const provider = findProvider(one.provider).cost;
  const offers = { shapes, prices: dated(prices, 'api', '2026-03-10'), gaps: [] };
  const results = advise(one, {
    provider,
    catalogue: catalogueOf(provider, offers, table),
    settings: { ...defaultCostSettings, ...settings },
    now,
  });
  return Object.fromEntries(results.map((result) => [result.controlId, result]));
}
