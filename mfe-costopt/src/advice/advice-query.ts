import { graphql, type ResultOf } from '@zorko/shared/graph';
import { moneyFields } from '../totals';
import { briefFields, sizingFields } from './advice-fields';

const lineFields = graphql(`
  fragment AdviceLine on CostLine @_unmask {
    item
    key
    region
    quantity
    monthly
    price {
      amount
      currency
      per
      source
      date
    }
  }
`);

export const adviceQuery = graphql(
  `
    query CostAdviceWorking($id: ID!) {
      finding(id: $id) {
        id
        status
        excluded
        consoleLink
        control {
          id
          name
          description
          provider
        }
        guide {
          text
        }
        resource {
          id
          name
          typeName
          cloudName
          namespace
          region
          isSample
          removedAt
          scannedAt
        }
        costOptimization {
          ...AdviceBrief
          billMonth
          discount
          hoursPerMonth
          days
          currentLines {
            ...AdviceLine
          }
          advisedLines {
            ...AdviceLine
          }
          sizing {
            ...AdviceSizing
          }
          hostGroup {
            totalCores
            allocatedCores
            unallocatedCores
            totalMemoryGb
            allocatedMemoryGb
            unallocatedMemoryGb
            totalCost {
              ...MoneyFields
            }
            allocatedCost {
              ...MoneyFields
            }
            unallocatedCost {
              ...MoneyFields
            }
          }
        }
      }
    }
  `,
  [briefFields, lineFields, sizingFields, moneyFields],
);

export type CostFinding = NonNullable<ResultOf<typeof adviceQuery>['finding']>;
export type Advice = NonNullable<CostFinding['costOptimization']>;
export type Line = ResultOf<typeof lineFields>;
