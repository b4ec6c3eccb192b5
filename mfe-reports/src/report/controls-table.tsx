import { useLingui } from '@lingui/react/macro';
import { useAddress } from '@zorko/shared';
import { graphql, useGraph } from '@zorko/shared/graph';
import { DataTable, useTableState } from '@zorko/shared/kit/table';
import { paths, withQuery } from '@zorko/shared/paths';
import type { ReactNode } from 'react';
import { controlFields, useControlColumns } from './control-columns';
import type { ReportTableProps } from './findings-table';
import { controlParameters } from './one-control';
import { ReportBlank } from './report-blank';
import { explained } from './use-report-state';

const controlsQuery = graphql(
  `
    query FindingsByControl($filter: FindingFilter!) {
      findings(filter: $filter) {
        total
        byControl {
          count
          control {
            ...ControlFields
          }
        }
      }
    }
  `,
  [controlFields],
);

const dropped = Object.fromEntries(
  ['group', 'sort', 'page', 'size', ...controlParameters].map((name) => [name, undefined]),
);

/** A report grouped by control. A row leads to its findings, under the same filters. */
export function ControlsTable({ report, view, state }: ReportTableProps): ReactNode {
  const { t } = useLingui();
  const { search } = useAddress();
  const groups = useGraph(controlsQuery, { filter: view.filter }, { keepPrevious: true });
  const table = useTableState({ sort: report.table.sort });
  const columns = useControlColumns(
    view.status === 'unknown' ? t`Not checked` : t`Findings`,
    (id) => withQuery(paths.controlFindings(report.section, id) + search, dropped),
  );
  return (
    <DataTable
      label={t(report.title)}
      reading={explained(groups, groups.data?.findings.total, state)}
      select={({ findings }) => findings.byControl}
      itemId={({ control }) => control.id}
      columns={columns}
      state={table}
      empty={state.data && <ReportBlank report={report} view={view} {...state.data} />}
    />
  );
}
