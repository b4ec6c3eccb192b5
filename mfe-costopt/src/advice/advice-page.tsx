import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { Slot, useParams } from '@zorko/shared';
import { useGraph } from '@zorko/shared/graph';
import {
  Badge,
  ButtonLink,
  Card,
  Facts,
  Grid,
  Link,
  Missing,
  Page,
  PageSkeleton,
  Properties,
  ReadFailure,
  Surface,
  Text,
} from '@zorko/shared/kit';
import { paths } from '@zorko/shared/paths';
import { ExternalLink } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { SettingsLink } from '../area/settings-link';
import { LargeTotal, totalsOfOne } from '../totals';
import { UsageCharts } from '../usage/usage-charts';
import { useMonthName } from '../use-month-name';
import { useProjectQuery } from '../use-project-query';
import { AdviceNotices } from './advice-notices';
import { adviceQuery, type Advice, type CostFinding } from './advice-query';
import { HostGroup } from './host-group';
import { useSizeTexts } from './sizes';
import { SizingTable } from './sizing-table';
import { Working } from './working';

export default function AdvicePage(): ReactNode {
  const { t } = useLingui();
  const { id = '' } = useParams();
  const inProject = useProjectQuery();
  const { data, error, reload } = useGraph(adviceQuery, { id });
  const slotProps = useMemo(() => ({ findingId: id }), [id]);
  const index = { title: t`Cost optimisation`, to: paths.cost(inProject) };
  if (!data && !error) return <PageSkeleton />;

  const finding = data?.finding;
  const advice = finding?.costOptimization;
  if (!finding || !advice) {
    return (
      <Page title={t`Recommendation`} trail={[index]} width="wide">
        {data ? (
          <Missing title={t`This project has no such recommendation`} list={index} />
        ) : (
          <Surface>
            <ReadFailure error={error} onRetry={reload} />
          </Surface>
        )}
      </Page>
    );
  }

  const { control, resource, consoleLink } = finding;
  return (
    <Page
      title={resource.name}
      width="wide"
      trail={[index, { title: control.name, to: paths.costControl(control.id, inProject) }]}
      description={
        <>
          <Facts>
            {resource.removedAt === null ? (
              <Link to={paths.resource(resource.id, inProject)} look="inline">
                {resource.typeName}
              </Link>
            ) : (
              resource.typeName
            )}
            {resource.cloudName}
            {resource.namespace ?? resource.region}
          </Facts>{' '}
          {resource.isSample && <Badge>{t`sample`}</Badge>}
        </>
      }
      actions={
        <>
          <Slot name="finding.actions" props={slotProps} />
          <SettingsLink />
          {consoleLink && (
            <ButtonLink external to={consoleLink} icon={ExternalLink}>
              <Trans>Open in cloud</Trans>
            </ButtonLink>
          )}
        </>
      }
    >
      <AdviceNotices finding={finding} advice={advice} />
      <Gist finding={finding} advice={advice} />
      {advice.sizing.length > 0 && (
        <>
          <UsageCharts resourceId={resource.id} until={resource.scannedAt} levels={advice.sizing} />
          <SizingTable sizing={advice.sizing} />
        </>
      )}
      {advice.hostGroup && <HostGroup fill={advice.hostGroup} />}
      <Working advice={advice} />
    </Page>
  );
}

function Gist({ finding, advice }: { finding: CostFinding; advice: Advice }): ReactNode {
  const { t } = useLingui();
  const sizes = useSizeTexts();
  const monthName = useMonthName();
  const { days, billMonth } = advice;
  const month = billMonth && monthName(billMonth, 'inSentence');
  return (
    <Grid gridTemplateColumns={{ md: '2fr 3fr' }}>
      <Card title={t`Monthly saving`}>
        <Text textStyle="figure">
          <LargeTotal totals={totalsOfOne(advice.economy)} />
        </Text>
        <Properties
          items={[
            { name: t`Now`, value: sizes.current(advice) },
            { name: t`Advised`, value: sizes.advised(advice) },
            {
              name: t`Age or time stopped`,
              value: days !== null && <Plural value={days} one="# day" other="# days" />,
            },
            {
              name: t`Rests on`,
              value: advice.basis === 'list' ? t`list prices` : month && t`the bill for ${month}`,
            },
          ]}
        />
      </Card>
      <Card title={finding.control.name}>
        <Text color="muted">{finding.control.description}</Text>
        <Text>{finding.guide.text}</Text>
      </Card>
    </Grid>
  );
}
