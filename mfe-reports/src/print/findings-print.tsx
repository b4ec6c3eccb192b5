import { useLingui } from '@lingui/react/macro';
import { useFormat, useQueryState } from '@zorko/shared';
import { query, useGraph, type ResultOf } from '@zorko/shared/graph';
import { Severity } from '@zorko/shared/kit';
import { printColumnOf, useAllRows, type PrintColumn } from '@zorko/shared/kit/print';
import { readTablePosition } from '@zorko/shared/kit/table';
import { useMemo, type ReactNode } from 'react';
import { extraColumns } from '../report/columns';
import { findingTitle } from '../report/finding-title';
import { findingsQuery } from '../report/findings-query';
import type { Report } from '../report/report';
import { readView } from '../report/report-query';
import { useFolderLabel } from '../use-folder-label';
import { scopeQuery, useDescription } from './findings-scope';
import { PrintPage } from './print-page';

type Row = ResultOf<typeof findingsQuery>['findings']['items'][number];

interface Props {
  title: string;
  report: Report;
  /** The ids of the table's visible columns. */
  columns: string[];
}

export function FindingsPrint({ title, report, columns }: Props): ReactNode {
  const address = useQueryState().query;
  // A filter such as "last day" moves with the clock, and must not make the rows load again.
  const { filter, sort } = useMemo(
    () => report.list(readView(report, address).filter, readTablePosition(address, report.table)),
    [report, address],
  );
  const rows = useAllRows(['findings', filter, sort], async (paging, projectId) => {
    const { findings } = await query(findingsQuery, { filter, sort, ...paging }, projectId);
    return findings;
  });
  const { t } = useLingui();
  const known = usePrintColumns();
  function onPaper(id: string): PrintColumn<Row> | [] {
    const own = [...report.columns, ...extraColumns].find((column) => column.id === id);
    if (!own || (known[id] && !own.text)) return known[id] ?? [];
    const cell = (row: Row): ReactNode => (own.text ?? own.cell)({ ...row, index: 0 }, report);
    return printColumnOf({ ...own, header: t(own.header), cell, sortBy: undefined });
  }
  return (
    <PrintPage
      title={title}
      controlTypes={filter.controlTypes ?? []}
      rows={rows}
      columns={columns.flatMap(onPaper)}
      scope={useGraph(scopeQuery, {
        filter,
        byCause: Boolean(filter.gapCauses?.length),
        byStandard: Boolean(filter.standardId),
        asExcluded: { ...filter, excluded: true },
        listsOpen: !filter.excluded && Boolean(filter.statuses?.includes('open')),
      })}
      describe={useDescription(filter)}
    />
  );
}

/** By the ids of the table's columns. Paper gets dates where the screen says "3 hours ago". */
function usePrintColumns(): Record<string, PrintColumn<Row>> {
  const { t } = useLingui();
  const format = useFormat();
  const folder = useFolderLabel();
  return {
    severity: {
      header: t`Severity`,
      share: 13,
      cell: ({ riskLevel }) => <Severity level={riskLevel} />,
    },
    control: { header: t`Control`, share: 30, cell: findingTitle },
    resource: {
      header: t`Resource`,
      share: 26,
      cell: ({ resource, details }) => (
        <>
          {resource.name}
          <small>{details?.path ?? resource.typeName}</small>
        </>
      ),
    },
    service: { header: t`Service`, share: 10, cell: ({ control }) => control.service },
    category: { header: t`Category`, share: 14, cell: ({ control }) => control.categoryName },
    account: {
      header: t`Account or cluster`,
      share: 14,
      cell: ({ resource }) => resource.cloudName,
    },
    region: { header: t`Region`, share: 10, cell: ({ resource }) => resource.region },
    namespace: { header: t(folder), share: 13, cell: ({ resource }) => resource.namespace },
    connection: {
      header: t`Connection`,
      share: 13,
      cell: ({ resource }) => resource.connectionName,
    },
    firstSeen: {
      header: t`First seen`,
      share: 11,
      cell: ({ firstSeenAt }) => format.date(firstSeenAt),
    },
    fixedAt: {
      header: t({ message: 'Fixed', context: 'when' }),
      share: 11,
      cell: ({ fixedAt }) => fixedAt && format.date(fixedAt),
    },
    scannedAt: {
      header: t`Last report`,
      share: 11,
      cell: ({ details }) => details?.scannedAt && format.date(details.scannedAt),
    },
    reason: { header: t`Why it was not checked`, share: 28, cell: ({ gap }) => gap?.text },
  };
}
