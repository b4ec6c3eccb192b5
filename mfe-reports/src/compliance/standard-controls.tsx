import { Trans, useLingui } from '@lingui/react/macro';
import { requirementStatuses } from '@zorko/shared/contract/compliance';
import { Blank, chakra, Severity, Stack } from '@zorko/shared/kit';
import { DataTable, useTableState, type Column } from '@zorko/shared/kit/table';
import { CircleDashed } from 'lucide-react';
import type { ReactNode } from 'react';
import { ControlResults } from './control-results';
import { contains } from './search';
import type { Standard, StandardControl } from './standard-query';
import { StatusBadge } from './status';
import { NoMatch, StatusFilters, useStatusFilters } from './status-filters';

const loaded = { error: undefined, loading: false, reload: async () => undefined };

export function StandardControls({ standard }: { standard: Standard }): ReactNode {
  const { t } = useLingui();
  const { search, status } = useStatusFilters();
  const table = useTableState({ sort: { column: 'status', descending: false } });
  const found = standard.controls.filter(({ control: { id, name, service } }) =>
    contains(search, id, name, service),
  );
  const noControls = (
    <Blank icon={CircleDashed} title={t`No control covers this standard here`}>
      <Trans>A person has to check each of its requirements.</Trans>
    </Blank>
  );
  return (
    <Stack gap="4">
      <StatusFilters searchLabel={t`Control or service`} found={found} />
      <DataTable
        label={t`Controls`}
        reading={{ ...loaded, data: found }}
        select={(controls) => controls.filter((one) => !status || one.status === status)}
        itemId={({ control }) => control.id}
        columns={useColumns(standard.id)}
        state={table}
        empty={standard.controls.length > 0 ? <NoMatch /> : noControls}
      />
    </Stack>
  );
}

function useColumns(standardId: string): Column<StandardControl>[] {
  const { t } = useLingui();
  return [
    {
      id: 'severity',
      header: t`Severity`,
      cell: ({ control }) => <Severity level={control.riskLevel} />,
      sortBy: ({ control }) => control.severity,
      descendingFirst: true,
      width: 144,
      markOnPhone: true,
    },
    {
      id: 'control',
      header: t`Control`,
      cell: ({ control }) => control.name,
      sortBy: ({ control }) => control.name,
      minWidth: 260,
      wrap: true,
    },
    {
      id: 'service',
      header: t`Service`,
      cell: ({ control }) => control.service,
      sortBy: ({ control }) => control.service,
      width: 176,
    },
    {
      id: 'results',
      header: t`Results`,
      cell: (result) => (
        <chakra.span color="muted">
          <ControlResults standardId={standardId} result={result} />
        </chakra.span>
      ),
      sortBy: ({ open }) => open,
      descendingFirst: true,
      width: 272,
      wrap: true,
    },
    {
      id: 'status',
      header: t`Status`,
      cell: ({ status }) => <StatusBadge status={status} />,
      sortBy: ({ status }) => requirementStatuses.indexOf(status),
      width: 196,
    },
  ];
}
