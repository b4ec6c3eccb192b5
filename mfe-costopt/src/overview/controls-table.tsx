import { useLingui } from '@lingui/react/macro';
import { useFormat, type Reading } from '@zorko/shared';
import { chakra, CountLink, Link } from '@zorko/shared/kit';
import { DataTable, useTableState, type Column } from '@zorko/shared/kit/table';
import { paths } from '@zorko/shared/paths';
import type { ReactNode } from 'react';
import { Total, Unpriced } from '../totals';
import { useProjectQuery } from '../use-project-query';
import { useProviderName } from '../use-provider-name';
import type { ControlSavings, Summary } from './summary-query';

export function ControlsTable({ reading }: { reading: Reading<{ cost: Summary }> }): ReactNode {
  const { t } = useLingui();
  const format = useFormat();
  const inProject = useProjectQuery();
  const providerName = useProviderName();
  const state = useTableState();
  const counts = { width: 130, align: 'end', descendingFirst: true } as const;
  const linked = (count: number, to: string): ReactNode =>
    count > 0 ? <CountLink count={count} to={to} /> : <chakra.span color="muted">0</chakra.span>;

  const columns: Column<ControlSavings>[] = [
    {
      id: 'control',
      header: t`Control`,
      minWidth: 200,
      wrap: true,
      sortBy: ({ control }) => control.name,
      cell: ({ control }) => (
        <>
          <Link
            data-row-link
            to={paths.costControl(control.id, inProject)}
            look="quiet"
            fontWeight="medium"
          >
            {control.name}
          </Link>
          <chakra.div color="muted" textStyle="small">
            {providerName(control.provider)}
          </chakra.div>
        </>
      ),
    },
    {
      id: 'economy',
      header: t`Monthly saving`,
      width: 160,
      align: 'end',
      wrap: true,
      cell: (row) => (
        <>
          {row.count > 0 && row.economy.length + row.unpriced === 0 ? (
            <chakra.span color="muted">{t`counted elsewhere`}</chakra.span>
          ) : (
            <Total totals={row} />
          )}
          {row.unpriced > 0 && row.economy.length > 0 && (
            <chakra.div color="muted" textStyle="small">
              <Unpriced totals={row} />
            </chakra.div>
          )}
        </>
      ),
    },
    {
      ...counts,
      id: 'count',
      header: t`Resources`,
      sortBy: ({ count }) => count,
      cell: ({ count }) => format.number(count),
    },
    {
      ...counts,
      id: 'passed',
      header: t`Passed`,
      sortBy: ({ passed }) => passed,
      cell: ({ passed, control }) =>
        linked(passed, paths.passedChecks({ ...inProject, control: control.id })),
    },
    {
      ...counts,
      id: 'unknown',
      header: t`Not checked`,
      sortBy: ({ unknown }) => unknown,
      cell: ({ unknown, control }) =>
        linked(
          unknown,
          paths.controlFindings('all', control.id, { ...inProject, status: 'unknown' }),
        ),
    },
  ];
  return (
    <DataTable
      label={t`Controls`}
      reading={reading}
      select={({ cost }) => cost.controls}
      itemId={({ control }) => control.id}
      columns={columns}
      state={state}
      empty={null}
    />
  );
}
