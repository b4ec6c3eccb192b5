import { useLingui } from '@lingui/react/macro';
import { useQueryState } from '@zorko/shared';
import { Page, PartFailure, Skeleton, Surface } from '@zorko/shared/kit';
import { isPrint } from '@zorko/shared/paths';
import type { ComponentProps, ComponentType, ReactNode } from 'react';
import { FindingsPrint } from '../print/findings-print';
import { CheckButton } from '../scan/check-button';
import { NoResults } from '../scan/no-results';
import { ScanNotices } from '../scan/scan-notices';
import { CoverageLine, CoverageNotice, hasTargets, NotScanned } from '../workloads/coverage';
import { ControlsTable } from './controls-table';
import { hasResults } from './figures-query';
import { FindingsTable } from './findings-table';
import { GapCauses } from './gap-causes';
import type { Report } from './report';
import { ReportActions } from './report-actions';
import { ReportFilters } from './report-filters';
import { ReportLine } from './report-line';
import { readView } from './report-query';
import { useColumns } from './use-columns';
import { useReportState } from './use-report-state';

/** The default export of a section's file. */
export function pageOf(report: Report): ComponentType {
  return () => <ReportPage report={report} />;
}

/** `children` stand between the title and the filters. */
type Props = { report: Report } & Partial<
  Pick<ComponentProps<typeof Page>, 'title' | 'description' | 'trail' | 'children'>
>;

export function ReportPage({ report, title, description, trail, children }: Props): ReactNode {
  const { t } = useLingui();
  const { query } = useQueryState();
  const view = readView(report, query);
  const columns = useColumns(report, view.status);
  const state = useReportState(report);
  const { figures, scans, coverage } = state.data ?? {};
  const hasFailed = !state.data && state.error !== undefined;

  const frame = {
    title: title ?? t(report.title),
    trail,
    description:
      description ??
      (figures && scans ? (
        <ReportLine report={report} figures={figures} lastCheckTime={scans.lastCheckTime} />
      ) : (
        !hasFailed && <Skeleton my="0.5" w="20rem" maxW="full" />
      )),
  };
  if (isPrint(query)) {
    return (
      <FindingsPrint
        title={frame.title}
        report={report}
        columns={columns.shown.map(({ id }) => id)}
      />
    );
  }
  if (figures && coverage?.all.scanned === 0 && !hasResults(figures)) {
    return (
      <Page {...frame} description={hasTargets(coverage) && <CoverageLine coverage={coverage} />}>
        {children}
        <Surface>
          <NotScanned />
        </Surface>
      </Page>
    );
  }
  if (figures && scans && !coverage && !hasResults(figures)) {
    return (
      <Page {...frame} actions={scans.connections.length > 0 && <CheckButton />}>
        {children}
        <Surface>
          <NoResults sources={scans} noConnection={t(report.noConnection)} />
        </Surface>
      </Page>
    );
  }

  const actions = (
    <>
      <ReportActions report={report} view={view} columns={columns} />
      <CheckButton />
    </>
  );
  const table = { report, view, state };
  return (
    <Page {...frame} actions={actions}>
      {scans && <ScanNotices status={scans} />}
      {hasFailed && <PartFailure onRetry={state.reload} />}
      {children}
      <CoverageNotice coverage={coverage} />
      <ReportFilters report={report} view={view} hasExcluded={Boolean(figures?.excluded)} />
      {view.status === 'unknown' && <GapCauses filter={view.filter} />}
      {view.isGrouped ? (
        <ControlsTable {...table} />
      ) : (
        <FindingsTable {...table} columns={columns.shown} />
      )}
    </Page>
  );
}
