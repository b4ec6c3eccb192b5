import { Trans, useLingui } from '@lingui/react/macro';
import { useQueryState } from '@zorko/shared';
import { graphql, useGraph, type ResultOf } from '@zorko/shared/graph';
import {
  Blank,
  Card,
  chakra,
  Notice,
  Skeleton,
  Stack,
  Tabs,
  Text,
  WhenLoaded,
} from '@zorko/shared/kit';
import { TimeChart, type ChartLimit } from '@zorko/shared/kit/chart';
import { Activity } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAmounts } from '../amounts';
import { periodsOf, spread } from './periods';
import { inShownUnit, percentileName, useSeriesWords } from './units';

const metricsQuery = graphql(`
  query ResourceMetrics($id: ID!, $period: MetricPeriod!, $to: Moment) {
    resource(id: $id) {
      metrics(period: $period, to: $to) {
        from
        to
        periodMs
        gap {
          text
        }
        series {
          metric
          part
          unit
          times
          averages
          maxima
        }
      }
    }
  }
`);

type Metrics = NonNullable<NonNullable<ResultOf<typeof metricsQuery>['resource']>['metrics']>;

/** What is drawn across a series. They are the engine's own figures, whatever the period. */
export interface Levels {
  metric: string;
  part: string;
  percentile: number;
  atPercentile: number;
  peak: number;
  advised?: number;
  current?: number;
}

interface Props {
  resourceId: string;
  /** The end of the week: the scan that the levels come from. */
  until: number | null;
  levels: Levels[];
}

export function UsageCharts({ resourceId: id, until, levels }: Props): ReactNode {
  const { t } = useLingui();
  const period = useQueryState().query.get('period') === 'tenMinutes' ? 'tenMinutes' : 'hour';
  const reading = useGraph(metricsQuery, { id, period, to: until }, { keepPrevious: true });
  const periods = [
    { id: 'hour', title: t`1 hour`, content: null },
    { id: 'tenMinutes', title: t`10 minutes`, content: null },
  ];
  return (
    <Card
      title={t`Load over 7 days`}
      aria-busy={reading.loading}
      action={<Tabs label={t`Period`} parameter="period" look="chips" tabs={periods} />}
    >
      <WhenLoaded reading={reading} skeleton={<Skeleton h="28rem" bg="border/50" />}>
        {({ resource }) => <Charts metrics={resource?.metrics} levels={levels} />}
      </WhenLoaded>
    </Card>
  );
}

function Charts({ metrics, levels }: { metrics?: Metrics | null; levels: Levels[] }): ReactNode {
  const { t } = useLingui();
  if (!metrics?.series.length) {
    const unmeasured = t`Its metrics are not read: cost is hidden for its connection, or the connection has no source of them.`;
    return (
      <Blank icon={Activity} title={t`No metrics`}>
        {metrics ? (metrics.gap?.text ?? t`The cloud has no points for this week.`) : unmeasured}
      </Blank>
    );
  }
  return (
    <>
      {metrics.gap && <Notice tone="warning">{metrics.gap.text}</Notice>}
      {metrics.series.map((series) => (
        <SeriesChart
          key={`${series.part} ${series.metric}`}
          series={series}
          periods={periodsOf(metrics)}
          levels={levels.find(
            ({ metric, part }) => metric === series.metric && part === series.part,
          )}
        />
      ))}
      {!metrics.series.some(({ metric }) => metric === 'memory') && (
        <Text color="muted">
          <Trans>There are no memory metrics, so a smaller size keeps all the memory.</Trans>
        </Text>
      )}
    </>
  );
}

interface SeriesProps {
  series: Metrics['series'][number];
  periods: number[];
  levels: Levels | undefined;
}

function SeriesChart({ series, periods, levels }: SeriesProps): ReactNode {
  const { t } = useLingui();
  const { number } = useAmounts();
  const words = useSeriesWords();
  const { unit, times } = series;
  const title = `${words.title(series)}, ${words.unit(unit)}`;
  const valuesOf = (values: number[]): (number | null)[] =>
    spread(
      periods,
      times,
      values.map((value) => inShownUnit(value, unit)),
    );
  const line = (name: string, value: number, colour: ChartLimit['colour']): ChartLimit => ({
    name: `${name}: ${words.value(value, unit)}`,
    value: inShownUnit(value, unit),
    colour,
  });
  const { advised = 0, current = 0 } = levels ?? {};
  const limits = levels && [
    line(percentileName(levels.percentile, number), levels.atPercentile, 'text'),
    line(t`Peak`, levels.peak, 'high'),
    ...(advised > 0 && advised < current ? [line(t`Advised size`, advised, 'pass')] : []),
  ];
  return (
    <Stack gap="1">
      <chakra.h3 color="muted">{title}</chakra.h3>
      <TimeChart
        label={title}
        days={periods}
        withinDays
        series={[
          { name: t`Maximum`, colour: 'unknown', values: valuesOf(series.maxima ?? []) },
          { name: t`Average`, colour: 'accent', values: valuesOf(series.averages) },
        ]}
        limit={limits}
        formatValue={(value) => words.shown(value, unit)}
      />
    </Stack>
  );
}
