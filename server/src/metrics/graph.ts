import type { Gap } from '../engine/resource';
import { builder, type GraphBuilder } from '../platform/graph/builder';
import type { Scope } from '../platform/scope';
import { UserError } from '../platform/user-error';
import { loadResources, type StoredResource } from '../resources/loaders';
import { gapType, resourceType } from '../resources/resource-type';
import { mostRetentionDays } from '../retention/kinds';
import { readRetention } from '../retention/read-retention';
import { hourMs, joinSeries, type FullPoint, type FullSeries } from './periods';
import { periodMs } from './series';
import { readSeries, tidyPoint } from './store';
import { usageStart } from './usage';

export const metricNameEnum = builder.enumType('MetricName', {
  values: ['cpu', 'memory', 'idle'] as const,
});
export const metricUnitEnum = builder.enumType('MetricUnit', {
  values: ['percent', 'cores', 'bytes'] as const,
});
const periodEnum = builder.enumType('MetricPeriod', { values: ['tenMinutes', 'hour'] as const });

type ShownSeries = Omit<FullSeries, 'metric'> & { metric: FullSeries['metric'] | 'idle' };

interface Metrics {
  from: Date;
  to: Date;
  periodMs: number;
  series: ShownSeries[];
  gap: Gap | undefined;
}

const seriesType = builder.objectRef<ShownSeries>('MetricSeries').implement({
  description: 'Three lists of one length, oldest first. A period without data is absent',
  fields: (t) => ({
    metric: t.expose('metric', { type: metricNameEnum }),
    part: t.exposeString('part', { description: 'The container; empty for a machine' }),
    unit: t.field({
      type: metricUnitEnum,
      resolve: ({ metric, part }) => (part ? (metric === 'cpu' ? 'cores' : 'bytes') : 'percent'),
    }),
    times: t.floatList({ resolve: ({ points }) => points.map(({ time }) => time) }),
    averages: t.floatList({ resolve: ({ points }) => points.map(({ average }) => average) }),
    maxima: t.floatList({
      nullable: true,
      description: 'Null for `idle`, of which only averages are known',
      resolve: ({ metric, points }) =>
        metric === 'idle' ? null : points.map(({ maximum }) => maximum),
    }),
  }),
});

const metricsType = builder.objectRef<Metrics>('Metrics').implement({
  fields: (t) => ({
    from: t.expose('from', { type: 'Moment' }),
    to: t.expose('to', { type: 'Moment' }),
    periodMs: t.exposeInt('periodMs'),
    retentionDays: t.int({
      resolve: async (_metrics, _args, { scope }) =>
        (await readRetention(scope.db)).metrics ?? mostRetentionDays,
    }),
    series: t.expose('series', { type: [seriesType] }),
    gap: t.expose('gap', {
      type: gapType,
      nullable: true,
      description: 'Why the last scan could not read them',
    }),
  }),
});

/** The share of the CPU that went unused. Only averages are stored of it. */
function idleOf(all: FullSeries[]): ShownSeries[] {
  const unused = ({ time, average }: FullPoint): FullPoint => {
    const share = Math.max(0, 100 - average);
    return { time, average: share, maximum: share };
  };
  return all
    .filter(({ metric, part }) => metric === 'cpu' && !part)
    .map(({ points }) => ({ metric: 'idle', part: '', points: points.map(unused) }));
}

async function readMetrics(
  scope: Scope,
  resource: StoredResource,
  range: Pick<Metrics, 'from' | 'to' | 'periodMs'>,
  names: ShownSeries['metric'][],
): Promise<Metrics | null> {
  const subject = await scope.db
    .selectFrom('costSubjects')
    .select('body')
    .where('resourceId', '=', resource.id)
    .executeTakeFirst();
  const { measured, members } = subject?.body ?? {};
  const memberIds = (members ?? []).flatMap((member) => (member.measured ? member.id : []));
  if (!measured && memberIds.length === 0) return null;

  // A group that has no series of its own shows the mean of its machines.
  const sources = measured?.lastAt ? [resource] : await loadResources(scope, memberIds);
  const stored = await readSeries(
    scope.db,
    sources.map(({ id }) => id),
    range.from,
  );
  const isInRange = ({ time }: FullPoint): boolean => time >= +range.from && time <= +range.to;
  const joined = joinSeries(
    [...stored.values()].flat().map((one) => ({ ...one, points: one.points.filter(isInRange) })),
    range.periodMs,
  );
  const series = [...joined, ...idleOf(joined)]
    .filter(({ metric }) => names.includes(metric))
    .map((one) => ({ ...one, points: one.points.map(tidyPoint) }))
    .sort((a, b) => a.part.localeCompare(b.part) || a.metric.localeCompare(b.metric));
  return { ...range, series, gap: measured?.gap };
}

export function addMetricsGraph(graph: GraphBuilder): void {
  graph.objectField(resourceType, 'metrics', (t) =>
    t.field({
      type: metricsType,
      nullable: true,
      description: 'Null for a resource that is not measured',
      args: {
        from: t.arg({ type: 'Moment', description: 'A week before `to` unless given' }),
        to: t.arg({ type: 'Moment', description: 'Now unless given' }),
        period: t.arg({ type: periodEnum, defaultValue: 'hour' }),
        names: t.arg({ type: [metricNameEnum], description: 'CPU and memory unless given' }),
      },
      resolve(resource, args, { scope }) {
        const to = args.to ?? scope.services.clock.now();
        const from = args.from ?? usageStart(to);
        if (from > to) {
          throw new UserError(
            {
              en: 'from must not be later than to',
              ru: 'Начало (from) не может быть позже конца (to)',
            },
            { field: 'from' },
          );
        }
        const range = { from, to, periodMs: args.period === 'tenMinutes' ? periodMs : hourMs };
        return readMetrics(scope, resource, range, args.names ?? ['cpu', 'memory']);
      },
    }),
  );
}
