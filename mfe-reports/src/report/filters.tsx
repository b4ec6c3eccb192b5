import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useQueryState } from '@zorko/shared';
import { riskLevels } from '@zorko/shared/contract/vocabulary';
import { SeverityMark } from '@zorko/shared/kit';
import { ChoiceFilter, ListFilter } from '@zorko/shared/kit/table';
import type { ReportQuery } from '@zorko/shared/paths';
import type { ReactNode } from 'react';
import type { FacetName } from './facets-query';
import type { ReportFilter } from './report';
import { periodStart, readPeriod, readValues } from './report-query';

interface ListDeclaration {
  parameter: keyof ReportQuery;
  /** The list of the server's filter, and the facet that counts its options. */
  field: FacetName;
  label: MessageDescriptor;
  /** Set when the server refuses any other value. */
  allowed?: readonly string[];
  mark?(value: string): ReactNode;
  /** Its chip shows only once an address has set it. */
  isByLink?: boolean;
}

/** An address drops empty values, so this stands in it for "no region" and the like. */
const none = '-';

function listFilter({
  parameter,
  field,
  label,
  allowed,
  mark,
  isByLink,
}: ListDeclaration): ReportFilter {
  const chosen = (query: URLSearchParams): string[] =>
    readValues(query, parameter).filter((value) => allowed?.includes(value) ?? true);
  return {
    parameter,
    read(query) {
      const values = chosen(query).map((value) => (value === none ? '' : value));
      return values.length > 0 ? { [field]: values } : {};
    },
    Chip: function ListChip({ facets }): ReactNode {
      const { t } = useLingui();
      const { query, change } = useQueryState();
      if (isByLink && chosen(query).length === 0) return null;
      return (
        <ListFilter
          label={t(label)}
          reading={facets}
          select={({ findings }) =>
            findings.facets[field].map((option) => ({
              ...option,
              value: option.value || none,
              mark: mark?.(option.value),
            }))
          }
          values={chosen(query)}
          onChange={(values) => change({ [parameter]: values, page: undefined })}
        />
      );
    },
  };
}

export const bySeverity = listFilter({
  parameter: 'severity',
  field: 'riskLevels',
  label: msg`Severity`,
  allowed: riskLevels,
  mark: (level) => <SeverityMark level={level} />,
});
export const byService = listFilter({
  parameter: 'service',
  field: 'services',
  label: msg`Service`,
});
export const byCategory: ReportFilter = {
  ...listFilter({ parameter: 'category', field: 'categories', label: msg`Category` }),
  isRare: true,
};
/** Grouping is the way to choose a control. */
export const byControl = listFilter({
  parameter: 'control',
  field: 'controlIds',
  label: msg`Control`,
  isByLink: true,
});
export const byAccount = listFilter({
  parameter: 'account',
  field: 'cloudIds',
  label: msg`Account`,
});
export const byCluster = listFilter({
  parameter: 'account',
  field: 'cloudIds',
  label: msg`Cluster`,
});
export const byRegion = listFilter({ parameter: 'region', field: 'regions', label: msg`Region` });
export const byNamespace = listFilter({
  parameter: 'namespace',
  field: 'namespaces',
  label: msg`Namespace`,
});

export const byFirstSeen: ReportFilter = {
  parameter: 'firstSeen',
  read(query, now) {
    const period = readPeriod(query);
    return period ? { firstSeenSince: periodStart(period, now) } : {};
  },
  Chip: function FirstSeenChip(): ReactNode {
    const { t } = useLingui();
    const { query, change } = useQueryState();
    return (
      <ChoiceFilter
        label={t`First seen`}
        options={[
          { value: 'day', label: t`Last day` },
          { value: '3days', label: t`Last 3 days` },
          { value: 'week', label: t`Last week` },
          { value: 'month', label: t`Last month` },
          { value: '', label: t`All time` },
        ]}
        value={readPeriod(query) ?? ''}
        onChange={(firstSeen) => change({ firstSeen, page: undefined })}
      />
    );
  },
};
