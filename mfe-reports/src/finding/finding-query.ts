import { graphql, type ResultOf } from '@zorko/shared/graph';
import { cveFields, detailFields } from '../workloads/fragments';

export const findingQuery = graphql(
  `
    query Finding($id: ID!) {
      finding(id: $id) {
        id
        status
        riskLevel
        marker
        firstSeenAt
        fixedAt
        closeReason
        consoleLink
        exclusion {
          id
          reason
          createdBy
          createdAt
          changedBy
          expiresAt
        }
        standards {
          id
          name
          isCustom
          requirements {
            id
            title
          }
        }
        gap {
          text
        }
        evidence {
          path
          value
          offending
        }
        guide {
          text
          cli
          terraform
        }
        history {
          kind
          at
          closeReason
        }
        details {
          ...DetailFields
          packageType
          ruleId
          secretCategory
          endLine
          commit
          sha256
          url
          lines {
            number
            text
          }
          cve {
            ...CveFields
          }
        }
        control {
          id
          name
          description
          categoryName
          service: serviceName
          condition
          appliesWhen
          type
        }
        resource {
          id
          removedAt
          name
          nativeId
          typeName
          cloudName
          region
          namespace
          connectionName
        }
      }
    }
  `,
  [cveFields, detailFields],
);

export type FindingAnswer = ResultOf<typeof findingQuery>;
export type Finding = NonNullable<FindingAnswer['finding']>;
