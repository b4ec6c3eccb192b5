import type { MessageDescriptor } from '@lingui/core';
import type { Reading } from '@zorko/shared';
import type { ControlType } from '@zorko/shared/contract/vocabulary';
import type { Column, TablePosition, TableStateOptions } from '@zorko/shared/kit/table';
import type { ComponentType, ReactNode } from 'react';
import type { Aspect } from '../workloads/coverage';
import type { FacetsAnswer } from './facets-query';
import {
  sortOf,
  type FindingFilter,
  type FindingList,
  type FindingRow,
  type SortField,
} from './findings-query';
import type { FilterParameter, Status } from './report-query';

export interface ReportColumn extends Omit<Column<FindingRow>, 'header' | 'cell' | 'sortBy'> {
  header: MessageDescriptor;
  cell(finding: FindingRow, report: Report): ReactNode;
  /** Also the column's `id`, which names it in the address. */
  sortBy?: SortField;
  hiddenIn?: Status[];
  /** Of a leading column that does not name the control: its words, without the link. */
  text?(finding: FindingRow): string;
}

export interface ReportFilter extends FilterParameter {
  Chip: ComponentType<{ facets: Reading<FacetsAnswer> }>;
  /** In a crowded bar it waits behind a button, until it is asked for or set. */
  isRare?: boolean;
}

export interface ReportDeclaration {
  /** The report is at `/reports/<section>`. */
  section: string;
  title: MessageDescriptor;
  /** Empty for findings of every type. */
  controlTypes: ControlType[];
  /** Set when the findings come from inside workloads, only some of which may be scanned. */
  aspect?: Aspect;
  columns: ReportColumn[];
  /** Beside search and status, which every report has. */
  filters: ReportFilter[];
  /** Shown only when everything was checked and nothing is open. */
  allClear: MessageDescriptor;
  /** Shown when the project has no connection that gives such findings. */
  noConnection: MessageDescriptor;
}

export interface Report extends ReportDeclaration {
  /** Set on the page of one control's findings. */
  controlId?: string;
  table: TableStateOptions;
  /** What the server is asked for, to show the report at this position. */
  list(filter: FindingFilter, position: TablePosition): FindingList;
}

export function defineReport(declaration: ReportDeclaration): Report {
  const sortable = declaration.columns.flatMap(({ sortBy }) => sortBy ?? []);
  return {
    ...declaration,
    table: { sort: { column: 'severity', descending: true }, sortable },
    list: (filter, { sort, page, pageSize }) => ({
      filter,
      sort: sortOf(sort, sortable),
      page,
      pageSize,
    }),
  };
}
