import { useReading, type Reading } from '@zorko/shared';
import { graphql, query, type ResultOf, type VariablesOf } from '@zorko/shared/graph';
import { readRows, type Position, type Rows, type Sort } from '@zorko/shared/kit/table';
import { detailFields } from '../workloads/fragments';

export const findingsQuery = graphql(
  `
    query Findings($filter: FindingFilter!, $sort: FindingSort, $page: Int!, $pageSize: Int!) {
      findings(filter: $filter, sort: $sort, page: $page, pageSize: $pageSize) {
        total
        items {
          id
          status
          riskLevel
          marker
          firstSeenAt
          fixedAt
          standards {
            name
          }
          gap {
            text
          }
          details {
            ...DetailFields
            cve {
              score
              cisaKev
              POCs
              networkVector
              cvss2 {
                score
              }
              cvss3 {
                score
              }
            }
          }
          control {
            name
            service: serviceName
            categoryName
          }
          resource {
            name
            resourceType
            typeName
            nativeId
            isManaged
            cloudId
            cloudName
            region
            namespace
            connectionName
          }
        }
      }
    }
  `,
  [detailFields],
);

type Variables = VariablesOf<typeof findingsQuery>;
export type FindingFilter = Variables['filter'];
export type SortField = NonNullable<Variables['sort']>['by'];
export type FindingPage = Rows<ResultOf<typeof findingsQuery>['findings']['items'][number]>;
export type FindingRow = FindingPage['items'][number];

export interface FindingList extends Position {
  filter: FindingFilter;
  sort: Variables['sort'];
}

export function sortOf(sort: Sort | undefined, fields: SortField[]): Variables['sort'] {
  const by = fields.find((field) => field === sort?.column);
  return by && { by, direction: sort?.descending ? 'decrease' : 'increase' };
}

function readFindings(list: FindingList, projectId?: string): Promise<FindingPage> {
  return readRows(
    list,
    async (part) => (await query(findingsQuery, { ...list, ...part }, projectId)).findings,
  );
}

/** One page of findings. A list and the panel over it ask alike, and so share the answer. */
export function useFindings(
  list: FindingList,
  options: { pause?: boolean; keepPrevious?: boolean },
): Reading<FindingPage> {
  return useReading(['findings', list], (projectId) => readFindings(list, projectId), options);
}
