import { Trans, useLingui } from '@lingui/react/macro';
import { useParams, useProject } from '@zorko/shared';
import { graphql, useGraph } from '@zorko/shared/graph';
import {
  Blank,
  ButtonLink,
  Card,
  Page,
  PageSkeleton,
  ReadFailure,
  Surface,
  Text,
} from '@zorko/shared/kit';
import { paths } from '@zorko/shared/paths';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { ControlKind } from '../finding/finding-header';
import { reportOf } from '../sections';
import { forControl } from './one-control';
import { ReportPage } from './report-page';

const controlQuery = graphql(`
  query Control($id: ID!) {
    control(id: $id) {
      name
      description
      riskLevel
      categoryName
      service: serviceName
    }
  }
`);

export default function ControlPage(): ReactNode {
  const { t } = useLingui();
  const { section, id = '' } = useParams();
  const project = useProject()?.projectId;
  const { data, error, reload } = useGraph(controlQuery, { id });
  const report = reportOf(section);
  const list = paths.report(report.section, { project, group: 'control' });
  const trail = [{ title: t(report.title), to: list }];
  if (!data && !error) return <PageSkeleton />;

  const control = data?.control;
  if (control) {
    return (
      <ReportPage
        key={`${section} ${id}`}
        report={forControl(report, id)}
        title={control.name}
        trail={trail}
      >
        <Card gap="1.5">
          <ControlKind riskLevel={control.riskLevel} control={control} />
          <Text maxW="56rem">{control.description}</Text>
        </Card>
      </ReportPage>
    );
  }
  const back = (
    <ButtonLink to={list}>
      <Trans>Open the report</Trans>
    </ButtonLink>
  );
  return (
    <Page title={t`Control`} trail={trail}>
      <Surface>
        {data ? (
          <Blank icon={SearchX} title={t`This project has no such control`} action={back}>
            <Trans>It may have been removed, or left out of the project’s ruleset.</Trans>
          </Blank>
        ) : (
          <ReadFailure error={error} onRetry={reload} />
        )}
      </Surface>
    </Page>
  );
}
