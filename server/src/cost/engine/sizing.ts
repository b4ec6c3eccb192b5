import { usageDays, type CostSettings } from '@zorko/shared/contract/cost-settings';
import type { Gap } from '../../engine/resource';
import type { MetricName } from '../../metrics/series';
import { usageAt, type Usage } from '../../metrics/usage';
import type { Measured, Sizing } from './advice';

/** A shorter series could miss the one busy day of the week. */
export const enoughHours = 150;

/** Undefined when there is too little of it to advise on. */
export function findUsage(
  measured: Measured | undefined,
  metric: MetricName,
  part = '',
): Usage | undefined {
  const usage = measured?.usage.find((one) => one.metric === metric && one.part === part);
  return usage && usage.hours >= enoughHours ? usage : undefined;
}

export function tooLittleData(measured: Measured | undefined, metric: MetricName): { gap: Gap } {
  const [en, ru] = metric === 'cpu' ? ['CPU', 'процессора'] : ['memory', 'памяти'];
  const detail = {
    en: `advice needs ${en} metrics for ${enoughHours} hours of the last ${usageDays} days`,
    ru: `для рекомендации нужны метрики ${ru} за ${enoughHours} часов из последних ${usageDays} дней`,
  };
  return { gap: measured?.gap ?? { reason: 'insufficient', detail } };
}

export function loadOf(usage: Usage, { costOptBasis }: CostSettings): number {
  return costOptBasis === 'max' ? usage.hourlyMaximum : usage.average;
}

function rulesFor(
  { metric }: Usage,
  settings: CostSettings,
): Pick<Sizing, 'percentile' | 'headroom'> {
  return metric === 'cpu'
    ? { percentile: settings.costOptCpuPercentile, headroom: settings.costOptCpuHeadroom }
    : { percentile: settings.costOptMemPercentile, headroom: settings.costOptMemHeadroom };
}

/** The percentile with its headroom, in the series' unit. */
export function needOf(usage: Usage, settings: CostSettings): number {
  const { percentile, headroom } = rulesFor(usage, settings);
  return (usageAt(usage, percentile) * (100 + headroom)) / 100;
}

export function sizingOf(
  usage: Usage,
  settings: CostSettings,
  { unit = 'percent', current = 100, advised }: Partial<Sizing> & Pick<Sizing, 'advised'>,
): Sizing {
  const { metric, part, hours, peak } = usage;
  const rules = rulesFor(usage, settings);
  const atPercentile = usageAt(usage, rules.percentile);
  const load = loadOf(usage, settings);
  return { metric, part, unit, hours, load, ...rules, atPercentile, peak, current, advised };
}

/** Whether the advised size is less than what was once used. What is switched off has no size. */
export function isBelowPeak({ advised, current, peak }: Sizing): boolean {
  return advised > 0 && advised < current && advised < peak;
}
