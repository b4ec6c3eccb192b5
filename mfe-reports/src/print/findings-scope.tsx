import { useLingui } from '@lingui/react/macro';
import { useFormat } from '@zorko/shared';
import { graphql, type ResultOf } from '@zorko/shared/graph';
import { Row, Severity, type Property } from '@zorko/shared/kit';
import type { FindingFilter } from '../report/findings-query';
import { useFolderLabel } from '../use-folder-label';
import { chosenLabels } from './print-page';

export const scopeQuery = graphql(`
  query PrintedScope(
    $filter: FindingFilter!
    $byCause: Boolean!
    $byStandard: Boolean!
    $asExcluded: FindingFilter!
    $listsOpen: Boolean!
  ) {
    excluded: findings(filter: $asExcluded) @include(if: $listsOpen) {
      total
    }
    standards @include(if: $byStandard) {
      value: id
      label: name
    }
    findings(filter: $filter) {
      total
      gapCauses @include(if: $byCause) {
        text
      }
      facets {
        statuses {
          value
          label
          count
        }
        riskLevels {
          value
          label
          count
        }
        services {
          value
          label
        }
        categories {
          value
          label
        }
        controlIds {
          value
          label
        }
        resourceTypes {
          value
          label
        }
        cloudIds {
          value
          label
        }
        regions {
          value
          label
        }
        namespaces {
          value
          label
        }
      }
    }
  }
`);

/** Says what a printed report holds, and how much of the same scope is unchecked or excluded. */
export function useDescription(
  filter: FindingFilter,
): (scope: ResultOf<typeof scopeQuery>) => Property[] {
  const { t } = useLingui();
  const format = useFormat();
  const folder = useFolderLabel();
  return ({ standards = [], excluded, findings: { total, facets, gapCauses } }) => {
    const chosen = (name: keyof typeof facets): string => chosenLabels(facets[name], filter[name]);
    const chosenLevels: string[] = filter.riskLevels ?? [];
    const levels = facets.riskLevels.filter(
      ({ value }) => chosenLevels.length === 0 || chosenLevels.includes(value),
    );
    const unknown = facets.statuses.find(({ value }) => value === 'unknown')?.count;
    const totals = (
      <Row flexWrap="wrap" columnGap="5">
        <strong>{format.number(total)}</strong>
        {levels.map(({ value, count }) => (
          <Row key={value} gap="1">
            <Severity level={value} /> {format.number(count)}
          </Row>
        ))}
      </Row>
    );
    return [
      { name: filter.excluded ? t`Excluded` : chosen('statuses'), value: totals },
      {
        name: t`Not checked`,
        value: unknown && !filter.statuses?.includes('unknown') ? format.number(unknown) : '',
      },
      ...(excluded?.total ? [{ name: t`Excluded`, value: format.number(excluded.total) }] : []),
      { name: t`Why it was not checked`, value: gapCauses?.map(({ text }) => text).join('; ') },
      { name: t`Exclusions`, value: filter.exclusionId && t`Only the chosen one` },
      { name: t`Action`, value: filter.actionId && t`Only the chosen action` },
      { name: t`Search`, value: filter.search },
      { name: t`Severity`, value: chosen('riskLevels') },
      { name: t`Service`, value: chosen('services') },
      { name: t`Category`, value: chosen('categories') },
      { name: t`Control`, value: chosen('controlIds') },
      {
        name: t`Standard`,
        value: filter.standardId && chosenLabels(standards, [filter.standardId]),
      },
      { name: t`Requirement`, value: filter.requirementId },
      { name: t`Resource type`, value: chosen('resourceTypes') },
      { name: t`Account or cluster`, value: chosen('cloudIds') },
      { name: t`Region`, value: chosen('regions') },
      { name: t(folder), value: chosen('namespaces') },
      {
        name: t`First seen since`,
        value: filter.firstSeenSince ? format.dateTime(filter.firstSeenSince) : '',
      },
    ];
  };
}
