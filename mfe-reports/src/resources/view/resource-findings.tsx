import { Trans, useLingui } from '@lingui/react/macro';
import { useProject, useQueryState } from '@zorko/shared';
import { Blank, Link, Row, Severity, TimeAgo } from '@zorko/shared/kit';
import {
  ChoiceFilter,
  DataTable,
  usePosition,
  useTableState,
  type Column,
} from '@zorko/shared/kit/table';
import { paths, withQuery } from '@zorko/shared/paths';
import { CircleDashed, CircleHelp, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Markers } from '../../finding/markers';
import { findingTitle } from '../../report/finding-title';
import {
  sortOf,
  useFindings,
  type FindingFilter,
  type FindingRow,
} from '../../report/findings-query';
import type { Resource } from './resource-query';

const views = ['open', 'unknown', 'excluded', 'fixed'] as const;
type View = (typeof views)[number];

const filterOf = (view: View): FindingFilter =>
  view === 'excluded' ? { excluded: true, statuses: ['open', 'unknown'] } : { statuses: [view] };

export function ResourceFindings({ resource }: { resource: Resource }): ReactNode {
  const { t } = useLingui();
  const { query, change } = useQueryState();
  const usual = resource.removedAt === null ? 'open' : 'fixed';
  const view = views.find((known) => known === query.get('status')) ?? usual;
  const table = useTableState({
    nested: 'findings',
    sort: { column: 'severity', descending: true },
    sortable: ['severity', 'control'],
  });
  const { onScrollTo, ...position } = usePosition(table);
  const filter = { ...filterOf(view), resourceId: resource.id };
  const findings = useFindings(
    { filter, sort: sortOf(table.sort, ['severity', 'control']), ...position },
    { keepPrevious: true },
  );
  const names = { open: t`Open`, unknown: t`Not checked`, excluded: t`Excluded`, fixed: t`Fixed` };
  return (
    <>
      <Row>
        <ChoiceFilter
          label={t`Status`}
          options={views.map((value) => ({
            value,
            label: names[value],
            count: value === 'fixed' ? undefined : resource.results[value],
          }))}
          value={view}
          onChange={(status) => change({ status, 'findings.page': undefined }, { replace: true })}
        />
      </Row>
      <DataTable
        label={t`Findings`}
        reading={findings}
        select={(rows) => rows}
        itemId={({ id }) => id}
        columns={useColumns(view)}
        state={table}
        onScrollTo={onScrollTo}
        empty={<NoFindings resource={resource} view={view} />}
      />
    </>
  );
}

function useColumns(view: View): Column<FindingRow>[] {
  const { t } = useLingui();
  const project = useProject()?.projectId;
  const control = (finding: FindingRow): ReactNode => (
    <>
      <Link
        data-row-link
        look="plain"
        to={withQuery(paths.finding('all', finding.id), { project })}
      >
        {findingTitle(finding)}
      </Link>{' '}
      <Markers finding={finding} />
    </>
  );
  const last: Column<FindingRow> =
    view === 'unknown'
      ? {
          id: 'reason',
          header: t`Why it was not checked`,
          cell: ({ gap }) => gap?.text,
          minWidth: 260,
          wrap: true,
        }
      : {
          id: 'time',
          header: view === 'fixed' ? t({ message: 'Fixed', context: 'when' }) : t`First seen`,
          cell: ({ fixedAt, firstSeenAt }) => <TimeAgo moment={fixedAt ?? firstSeenAt} />,
          width: 160,
        };
  return [
    {
      id: 'severity',
      header: t`Severity`,
      cell: ({ riskLevel }) => <Severity level={riskLevel} />,
      sortBy: 'server',
      descendingFirst: true,
      width: 144,
      markOnPhone: true,
    },
    {
      id: 'control',
      header: t`Control`,
      cell: control,
      sortBy: 'server',
      minWidth: 220,
      wrap: true,
    },
    last,
  ];
}

function NoFindings({
  resource: { results, gap },
  view,
}: {
  resource: Resource;
  view: View;
}): ReactNode {
  const { t } = useLingui();
  const { unknown, excluded, passed } = results;
  if (view !== 'open') return <Blank icon={CircleDashed} title={t`No findings have this status`} />;
  if (gap || unknown + excluded > 0) {
    return (
      <Blank icon={CircleHelp} tone="warning" title={t`Not everything was checked`}>
        <Trans>Nothing is open in what was checked, but the rest may have problems.</Trans>
      </Blank>
    );
  }
  if (passed > 0) return <Blank icon={ShieldCheck} tone="pass" title={t`All checks passed`} />;
  return (
    <Blank icon={CircleDashed} title={t`Nothing to check`}>
      <Trans>No control of this project applies to the resource.</Trans>
    </Blank>
  );
}
