import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { resourceKinds, type ResourceKind } from '@zorko/shared/contract/vocabulary';
import { readTablePosition, type TableStateOptions } from '@zorko/shared/kit/table';
import type { Query, ResourcesQuery } from '@zorko/shared/paths';
import { readSearch, readValues } from '../../report/report-query';
import { folderOrNamespace } from '../../use-folder-label';
import type { ResourceFilter, ResourceSort } from './resources-query';

export interface ListFilterDeclaration {
  parameter: keyof ResourcesQuery;
  /** The list of the server's filter, and the facet that counts its options. */
  field: Exclude<keyof ResourceFilter, 'kinds' | 'search'>;
  label: MessageDescriptor;
}

export const listFilters: ListFilterDeclaration[] = [
  { parameter: 'type', field: 'types', label: msg`Type` },
  { parameter: 'account', field: 'cloudIds', label: msg`Account` },
  { parameter: 'region', field: 'regions', label: msg`Region` },
  { parameter: 'namespace', field: 'namespaces', label: folderOrNamespace },
  { parameter: 'exposure', field: 'exposures', label: msg`Exposure` },
  { parameter: 'privilege', field: 'privileges', label: msg`Privileges` },
];

/** An address drops empty values, so this stands in it for "no region" and the like. */
export const none = '-';

export const noFilters: Query = Object.fromEntries(
  ['search', 'page', ...listFilters.map(({ parameter }) => parameter)].map((name) => [
    name,
    undefined,
  ]),
);

const sortFields = ['name', 'type', 'account', 'region', 'namespace'] as const;

export const tableOptions: TableStateOptions = {
  sort: { column: 'name', descending: false },
  sortable: [...sortFields],
};

export interface ListView {
  kind: ResourceKind | undefined;
  filter: ResourceFilter;
  sort: ResourceSort;
  /** The address narrows the list by more than its kind. */
  isNarrowed: boolean;
}

/** What an address asks the list to show. Junk asks for nothing. */
export function readListView(query: URLSearchParams): ListView {
  const kind = resourceKinds.find((known) => known === query.get('kind'));
  const search = readSearch(query);
  const narrowing: ResourceFilter = search ? { search } : {};
  for (const { parameter, field } of listFilters) {
    const values = readValues(query, parameter).map((value) => (value === none ? '' : value));
    if (values.length > 0) narrowing[field] = values;
  }
  const { sort } = readTablePosition(query, tableOptions);
  return {
    kind,
    filter: { ...narrowing, kinds: kind ? [kind] : [] },
    sort: {
      by: sortFields.find((field) => field === sort?.column) ?? 'name',
      direction: sort?.descending ? 'decrease' : 'increase',
    },
    isNarrowed: Object.keys(narrowing).length > 0,
  };
}
