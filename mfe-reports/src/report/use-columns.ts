import { useLingui } from '@lingui/react/macro';
import { useColumnChoice, type Column, type ColumnChoice } from '@zorko/shared/kit/table';
import { extraColumns, statusColumns } from './columns';
import type { FindingRow } from './findings-query';
import type { Report } from './report';
import type { Status } from './report-query';

/** The title also names the resource there, so it takes all that the box and the mark leave. */
const restOfPhone = 292;

export function useColumns(report: Report, status: Status): ColumnChoice<Column<FindingRow>> {
  const { t } = useLingui();
  const columns = [...report.columns, ...extraColumns, ...statusColumns[status]]
    .filter(({ hiddenIn }) => !hiddenIn?.includes(status))
    .map((column): Column<FindingRow> => ({
      ...column,
      header: t(column.header),
      cell: (finding) => column.cell(finding, report),
      sortBy: column.sortBy && 'server',
      phoneWidth: column.choice === 'always' ? restOfPhone : undefined,
    }));
  return useColumnChoice(`reports.${report.section}${report.controlId ? '.control' : ''}`, columns);
}
