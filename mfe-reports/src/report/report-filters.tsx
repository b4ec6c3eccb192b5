import { useLingui } from '@lingui/react/macro';
import { useQueryState } from '@zorko/shared';
import { useGraph } from '@zorko/shared/graph';
import { IconButton } from '@zorko/shared/kit';
import { ChoiceFilter, FilterBar, SearchFilter } from '@zorko/shared/kit/table';
import { ListFilter } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ActionChip } from '../actions/action-chip';
import { facetsQuery } from './facets-query';
import type { Report, ReportFilter } from './report';
import { noFilters, readSearch, statuses, type ReportView, type Status } from './report-query';

interface Props {
  report: Report;
  view: ReportView;
  hasExcluded: boolean;
}

/** In Russian, on a laptop, with room left for Reset. */
const mostInOneLine = 6;

export function ReportFilters({ report, view, hasExcluded }: Props): ReactNode {
  const { t } = useLingui();
  const { query, change, hrefWith } = useQueryState();
  const facets = useGraph(facetsQuery, { filter: view.filter }, { keepPrevious: true });
  const counts = facets.data?.findings.facets.statuses;
  const search = readSearch(query);
  const names = { open: t`Open`, unknown: t`Not checked`, fixed: t`Fixed`, excluded: t`Excluded` };
  // The facet counts the findings that are not excluded, or only those that are.
  const isCounted = (status: Status): boolean =>
    (status === 'excluded') === (view.status === 'excluded');
  const countOf = (status: Status): number | undefined =>
    counts && isCounted(status)
      ? (counts.find(({ value }) => value === (status === 'excluded' ? 'open' : status))?.count ??
        0)
      : undefined;
  const offered = statuses.filter(
    (status) => status !== 'excluded' || hasExcluded || view.status === status,
  );
  const [showsAll, setShowsAll] = useState(false);
  const rare = report.filters.filter(({ isRare }) => isRare);
  const isCrowded = rare.length > 0 && report.filters.length > mostInOneLine;
  const isSet = rare.some(({ parameter }) => query.has(parameter));
  // Otherwise clearing one would take its chip away, with the focus on it.
  if (isSet && !showsAll) setShowsAll(true);
  const chipOf = ({ parameter, Chip }: ReportFilter): ReactNode => (
    <Chip key={parameter} facets={facets} />
  );
  return (
    <FilterBar resetTo={view.isNarrowed ? hrefWith(noFilters(report)) : undefined}>
      <SearchFilter
        label={report.controlId ? t`Resource` : t`Resource or control`}
        value={search}
        // Back leaves a search in one step, however many pauses there were in typing it.
        onChange={(next) =>
          change({ search: next, page: undefined }, { replace: Boolean(search && next) })
        }
      />
      <ChoiceFilter
        label={t`Status`}
        options={offered.map((value) => ({ value, label: names[value], count: countOf(value) }))}
        value={view.status}
        onChange={(status) =>
          change({
            status: status === 'open' ? undefined : status,
            cause: undefined,
            exclusion: undefined,
            page: undefined,
          })
        }
      />
      {view.filter.exclusionId && (
        <ChoiceFilter
          label={t`Exclusions`}
          options={[
            { value: view.filter.exclusionId, label: t`Only the chosen one` },
            { value: '', label: t`All exclusions` },
          ]}
          value={view.filter.exclusionId}
          onChange={(exclusion) => change({ exclusion, page: undefined })}
        />
      )}
      {view.filter.actionId && <ActionChip id={view.filter.actionId} />}
      {report.filters.filter(({ isRare }) => !isCrowded || !isRare).map(chipOf)}
      {isCrowded && !isSet && (
        <IconButton
          icon={ListFilter}
          label={t`More filters`}
          look="secondary"
          aria-expanded={showsAll}
          onClick={() => setShowsAll(!showsAll)}
        />
      )}
      {isCrowded && showsAll && rare.map(chipOf)}
    </FilterBar>
  );
}
