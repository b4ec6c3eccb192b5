import type { download } from '@zorko/shared';
import type { ExportFormat } from '@zorko/shared/contract/download';
import { riskLevels, type RiskLevel } from '@zorko/shared/contract/vocabulary';
import type { Column } from '@zorko/shared/kit/table';
import type { ReactNode } from 'react';
import { readSearch } from '../report/report-query';

export interface ListSort<Field> {
  by: Field;
  direction: 'increase' | 'decrease';
}

/** A filter that takes one of its options, or none. */
export interface ListChoice {
  parameter: string;
  label: string;
  options: { value: string; label: string }[];
}

/** What tells the lists of CVEs, VMs and images apart. */
export interface List<Row, Field extends string> {
  /** Its columns are remembered under this name. */
  name: string;
  title: string;
  searchLabel: string;
  columns: Column<Row>[];
  /** The first is the usual order, from the largest. */
  sortable: readonly [Field, ...Field[]];
  /** Beside search and severity, which every list has. */
  choices: ListChoice[];
  /** What `read` and `download` narrow the list by. */
  filter: object;
  read(
    part: { sort: ListSort<Field>; page: number; pageSize: number },
    projectId?: string,
  ): Promise<{ total: number; items: Row[] }>;
  download(
    body: { format: ExportFormat; sort: Record<string, unknown> },
    options: Parameters<typeof download>[2],
  ): Promise<void>;
  /** Set when it lists only these. */
  only?: 'vms' | 'images';
  /** Shown for no rows when no filter is set. */
  empty: ReactNode;
}

export function readListFilter(query: URLSearchParams): {
  search?: string;
  riskLevels: RiskLevel[];
} {
  return {
    search: readSearch(query) || undefined,
    riskLevels: riskLevels.filter((level) => level === query.get('severity')),
  };
}

/** Undefined unless the parameter is `yes` or `no`. */
export function readAnswer(query: URLSearchParams, parameter: string): boolean | undefined {
  const value = query.get(parameter);
  return value === 'yes' || value === 'no' ? value === 'yes' : undefined;
}
