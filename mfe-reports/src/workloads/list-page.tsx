import { Trans, useLingui } from '@lingui/react/macro';
import { useProject, useQueryState, useReading } from '@zorko/shared';
import { riskLevels } from '@zorko/shared/contract/vocabulary';
import { useGraph } from '@zorko/shared/graph';
import { Blank, ButtonLink, Page, PartFailure, severityName } from '@zorko/shared/kit';
import { DownloadMenu } from '@zorko/shared/kit/overlay';
import {
  ChoiceFilter,
  ColumnChooser,
  DataTable,
  FilterBar,
  readRows,
  SearchFilter,
  useColumnChoice,
  usePosition,
  useTableState,
} from '@zorko/shared/kit/table';
import { isPrint, paths, printFlag, withQuery } from '@zorko/shared/paths';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { CoverageNotice, coverageOfKind, coverageQuery } from './coverage';
import { readListFilter, type List, type ListSort } from './list';
import { ListPrint } from './list-print';

/** The list of CVEs, of VMs or of images. */
export function ListPage<Row extends { id: string }, Field extends string>({
  list,
}: {
  list: List<Row, Field>;
}): ReactNode {
  const { t } = useLingui();
  const project = useProject()?.projectId;
  const { query, change, hrefWith } = useQueryState();
  const { name, title, sortable, choices } = list;
  const table = useTableState({
    sort: { column: sortable[0], descending: true },
    sortable: [...sortable],
  });
  const columns = useColumnChoice(name, list.columns);
  const sort: ListSort<Field> = {
    by: sortable.find((field) => field === table.sort?.column) ?? sortable[0],
    direction: table.sort?.descending ? 'decrease' : 'increase',
  };
  const { onScrollTo, ...position } = usePosition(table);
  const reading = useReading(
    [name, list.filter, sort, position],
    (projectId) => readRows(position, (part) => list.read({ sort, ...part }, projectId)),
    { keepPrevious: true },
  );
  const coverage = useGraph(coverageQuery, { aspect: 'vulnerabilities' });
  const covered = coverage.data?.workloadStatistics;

  const { search = '' } = readListFilter(query);
  const bySeverity = {
    parameter: 'severity',
    label: t`Severity`,
    options: riskLevels.map((value) => ({ value, label: t(severityName(value)) })),
  };
  const filters = [bySeverity, ...choices].map((choice) => ({
    ...choice,
    chosen: choice.options.find(({ value }) => value === query.get(choice.parameter)),
  }));
  if (isPrint(query)) {
    const described = filters.map(({ label, chosen }) => ({ name: label, value: chosen?.label }));
    return (
      <ListPrint
        list={list}
        sort={sort}
        columns={columns.shown}
        coverage={coverage}
        filters={[{ name: t`Search`, value: search }, ...described]}
      />
    );
  }

  const parameters = ['search', 'page', ...filters.map(({ parameter }) => parameter)];
  const resetTo =
    search || filters.some(({ chosen }) => chosen)
      ? hrefWith(Object.fromEntries(parameters.map((parameter) => [parameter, undefined])))
      : undefined;
  const actions = (
    <>
      <ButtonLink to={paths.report('vuls', { project })}>{t`Findings`}</ButtonLink>
      <ColumnChooser columns={columns} />
      <DownloadMenu
        empty={reading.data?.total === 0}
        printTo={withQuery(hrefWith({}), printFlag)}
        onDownload={(format, options) => list.download({ format, sort: { ...sort } }, options)}
      />
    </>
  );
  const noMatch = resetTo && (
    <Blank
      icon={SearchX}
      title={t`Nothing matches these filters`}
      action={<ButtonLink to={resetTo}>{t`Reset the filters`}</ButtonLink>}
    >
      <Trans>Change the search or remove a filter.</Trans>
    </Blank>
  );
  return (
    <Page title={title} actions={actions}>
      {coverage.error !== undefined && <PartFailure onRetry={coverage.reload} />}
      <CoverageNotice
        coverage={covered && list.only ? coverageOfKind(covered, list.only) : covered}
      />
      <FilterBar resetTo={resetTo}>
        <SearchFilter
          label={list.searchLabel}
          value={search}
          onChange={(next) =>
            change({ search: next, page: undefined }, { replace: Boolean(search && next) })
          }
        />
        {filters.map(({ parameter, label, options, chosen }) => (
          <ChoiceFilter
            key={parameter}
            label={label}
            options={[...options, { value: '', label: t`All` }]}
            value={chosen?.value ?? ''}
            onChange={(value) => change({ [parameter]: value, page: undefined })}
          />
        ))}
      </FilterBar>
      <DataTable
        label={title}
        reading={reading}
        select={(rows) => rows}
        itemId={({ id }) => id}
        columns={columns.shown}
        state={table}
        onScrollTo={onScrollTo}
        empty={noMatch || list.empty}
      />
    </Page>
  );
}
