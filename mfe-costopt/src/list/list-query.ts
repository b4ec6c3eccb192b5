import { graphql, type ResultOf } from '@zorko/shared/graph';
import { searchMaximumLength, type Sort } from '@zorko/shared/kit/table';
import { briefFields } from '../advice/advice-fields';
import { moneyFields } from '../totals';

export const listQuery = graphql(
  `
    query CostAdviceList(
      $controlId: ID
      $cloudId: ID
      $search: String
      $order: CostAdviceOrder
      $reverse: Boolean
      $page: Int
      $pageSize: Int
    ) {
      costAdvice(
        controlId: $controlId
        cloudId: $cloudId
        search: $search
        order: $order
        reverse: $reverse
        page: $page
        pageSize: $pageSize
      ) {
        total
        count
        unpriced
        economy {
          ...MoneyFields
        }
        items {
          id
          control {
            name
          }
          resource {
            name
            cloudName
            namespace
            region
          }
          costOptimization {
            ...AdviceBrief
          }
        }
      }
    }
  `,
  [briefFields, moneyFields],
);

export const accountsQuery = graphql(`
  query CostAccounts($filter: FindingFilter) {
    findings(filter: $filter, pageSize: 1) {
      facets {
        cloudIds {
          value
          label
          count
        }
      }
    }
  }
`);

export type AdviceRow = ResultOf<typeof listQuery>['costAdvice']['items'][number];

export interface AdviceFilter {
  controlId: string | undefined;
  cloudId: string | undefined;
  search: string | undefined;
}

export const listSorting = {
  sort: { column: 'economy', descending: true },
  sortable: ['economy', 'name'],
};

export function filterOf(query: URLSearchParams, controlId: string | undefined): AdviceFilter {
  return {
    controlId,
    cloudId: query.get('account') || undefined,
    search: query.get('search')?.slice(0, searchMaximumLength) || undefined,
  };
}

/** The server puts the largest saving first, and names from A. */
export function orderOf(sort: Sort = listSorting.sort): {
  order: 'economy' | 'name';
  reverse: boolean;
} {
  return sort.column === 'name'
    ? { order: 'name', reverse: sort.descending }
    : { order: 'economy', reverse: !sort.descending };
}

/** The same rows, in the terms of findings. */
export function findingFilterOf({
  controlId,
  cloudId,
  search,
}: Partial<AdviceFilter>): ReturnType<typeof graphql.scalar<'FindingFilter'>> {
  return {
    controlTypes: ['cost'],
    controlIds: controlId ? [controlId] : undefined,
    cloudIds: cloudId ? [cloudId] : undefined,
    search,
  };
}
