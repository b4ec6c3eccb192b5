import { useContext } from 'react';
import * as v from 'valibot';
import { RouteName } from '../../navigation/route-name';
import { useQueryState } from '../../navigation/use-address';
import type { Query } from '../../query';
import { remembered } from '../../state/remembered';

export const pageSizes = [10, 25, 50, 100, 'all'] as const;
export type PageSize = (typeof pageSizes)[number];

export interface Sort {
  column: string;
  descending: boolean;
}

export interface TablePosition {
  sort: Sort | undefined;
  /** From 1. */
  page: number;
  pageSize: PageSize;
  /** The query parameters that lead to another page. */
  pageQuery(page: number): Query;
}

export interface TableState extends TablePosition {
  setSort(sort: Sort): void;
  setPageSize(size: PageSize): void;
  pageHref(page: number): string;
}

export interface TableStateOptions {
  sort?: Sort;
  /** The columns that the address may sort by. Any other falls back to `sort`. */
  sortable?: string[];
  /** Names one of several tables on a page. It has 10 rows, and its parameters start with this. */
  nested?: string;
}

const pageSizeSchema = v.picklist(pageSizes);

function keysOf({ nested }: TableStateOptions): Record<'sort' | 'page' | 'size', string> {
  const prefix = nested ? `${nested}.` : '';
  return { sort: `${prefix}sort`, page: `${prefix}page`, size: `${prefix}size` };
}

/** What a table shows at an address. A panel reads it to step through the list beneath. */
export function readTablePosition(
  query: URLSearchParams,
  options: TableStateOptions,
  usualSize: PageSize = options.nested ? 10 : 25,
): TablePosition {
  const keys = keysOf(options);
  const sortText = query.get(keys.sort) ?? '';
  const column = sortText.replace(/^-/, '');
  const canSort = options.sortable?.includes(column) ?? column !== '';
  const page = Number(query.get(keys.page));
  const size = pageSizes.find((option) => String(option) === query.get(keys.size));
  const pageSize = size ?? usualSize;
  return {
    sort: canSort ? { column, descending: sortText.startsWith('-') } : options.sort,
    page: Number.isInteger(page) && page > 0 && page <= 1_000_000 ? page : 1,
    pageSize,
    // A page number means the same rows to a colleague only together with its size.
    pageQuery: (to) => ({
      [keys.page]: to > 1 ? to : undefined,
      [keys.size]: to > 1 ? pageSize : size,
    }),
  };
}

/**
 * Sort, page and page size, kept in the address as `sort=-name&page=2&size=50`. The size is also
 * remembered under the name of the page's route.
 */
export function useTableState(options: TableStateOptions = {}): TableState {
  const { query, hrefWith, change } = useQueryState();
  const keys = keysOf(options);
  const savedSize = remembered('session', `${useContext(RouteName)}.${keys.size}`, pageSizeSchema);
  const position = readTablePosition(query, options, savedSize.read());
  return {
    ...position,
    setSort: ({ column, descending }) =>
      change({ [keys.sort]: `${descending ? '-' : ''}${column}`, [keys.page]: undefined }),
    setPageSize(next) {
      savedSize.write(next);
      change({ [keys.size]: next, [keys.page]: undefined });
    },
    pageHref: (to) => hrefWith(position.pageQuery(to)),
  };
}
