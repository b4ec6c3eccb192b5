import { useLingui } from '@lingui/react/macro';
import { useProject } from '@zorko/shared';
import { Badge, Blank, Link, Notice } from '@zorko/shared/kit';
import { DataTable, usePosition, useTableState, type Column } from '@zorko/shared/kit/table';
import { paths, withQuery } from '@zorko/shared/paths';
import { CircleHelp, ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  sortOf,
  useFindings,
  type FindingFilter,
  type FindingRow,
} from '../../report/findings-query';
import type { Report } from '../../report/report';
import { ImportLink } from '../import/import-link';
import { coverageOf, type Workload } from './workload';

interface Props {
  report: Report;
  workload: Workload;
  filter: FindingFilter & { resourceId: string };
}

/** One resource's rows of a report, in that report's columns. */
export function FindingsTab({ report, workload, filter }: Props): ReactNode {
  const { t } = useLingui();
  const table = useTableState({
    nested: 'found',
    sort: { column: 'severity', descending: true },
    sortable: ['severity'],
  });
  const { onScrollTo, ...position } = usePosition(table);
  const findings = useFindings(
    {
      filter: { controlTypes: report.controlTypes, ...filter },
      sort: sortOf(table.sort, ['severity']),
      ...position,
    },
    { keepPrevious: true },
  );
  const covered = report.aspect && coverageOf(workload, report.aspect);
  const empty = covered?.checked ? (
    <Blank
      icon={ListChecks}
      title={t`Nothing is open`}
    >{t`Nothing is open in what was checked.`}</Blank>
  ) : (
    <Blank icon={CircleHelp} tone="warning" title={t`Not checked`} action={<ImportLink />}>
      {covered?.reason ?? t`No report of this resource covers this.`}
    </Blank>
  );
  return (
    <>
      {covered?.reason && Boolean(findings.data?.total) && (
        <Notice tone="warning">{covered.reason}</Notice>
      )}
      <DataTable
        label={t(report.title)}
        reading={findings}
        select={(rows) => rows}
        itemId={({ id }) => id}
        columns={useColumns(report)}
        state={table}
        onScrollTo={onScrollTo}
        empty={empty}
      />
    </>
  );
}

function useColumns(report: Report): Column<FindingRow>[] {
  const { t } = useLingui();
  const project = useProject()?.projectId;
  const link = (finding: FindingRow, text = finding.control.name): ReactNode => (
    <>
      <Link
        data-row-link
        look="plain"
        to={withQuery(paths.finding(report.section, finding.id), { project })}
      >
        {text}
      </Link>{' '}
      {finding.status === 'unknown' && <Badge>{t`Not checked`}</Badge>}
    </>
  );
  return report.columns
    .filter(({ id, choice }) => id !== 'resource' && choice !== 'hidden')
    .map((column) => ({
      ...column,
      header: t(column.header),
      sortBy: column.id === 'severity' ? 'server' : undefined,
      wrap: column.id === 'control',
      cell: (finding) =>
        column.id === 'control'
          ? link(finding, column.text?.(finding))
          : column.cell(finding, report),
    }));
}
