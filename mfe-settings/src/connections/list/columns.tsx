import { useLingui } from '@lingui/react/macro';
import { useFormat } from '@zorko/shared';
import type { Connection } from '@zorko/shared/contract/connections';
import { Link, Row, Stack, Text, TimeAgo } from '@zorko/shared/kit';
import type { Column } from '@zorko/shared/kit/table';
import type { ReactNode } from 'react';
import { ProviderIcon } from '../providers/provider-icon';
import { findProvider } from '../providers/providers';
import { findingsPath } from '../use-connections';
import { CloudNames } from './cloud-names';
import { ConnectionActions } from './connection-actions';
import { ConnectionState } from './connection-state';

export function useColumns(): Column<Connection>[] {
  const { t } = useLingui();
  const format = useFormat();
  return [
    {
      id: 'name',
      header: t`Name`,
      minWidth: 170,
      wrap: true,
      sortBy: (connection) => connection.description,
      cell: (connection) => <Name connection={connection} />,
    },
    {
      id: 'state',
      header: t`State`,
      width: 260,
      wrap: true,
      cell: (connection) => <ConnectionState connection={connection} />,
    },
    {
      id: 'clouds',
      header: t`Accounts`,
      minWidth: 140,
      wrap: true,
      cell: (connection) => <CloudNames connection={connection} />,
    },
    {
      id: 'resources',
      header: t`Resources`,
      width: 110,
      align: 'end',
      descendingFirst: true,
      sortBy: ({ resources }) => resources ?? -1,
      cell: ({ resources }) => (resources === null ? '—' : format.number(resources)),
    },
    {
      id: 'checked',
      header: t`Last check`,
      width: 200,
      descendingFirst: true,
      sortBy: ({ lastCheckTime }) => lastCheckTime ?? 0,
      cell: ({ lastCheckTime }) => (
        <Text color="muted">
          {lastCheckTime === null ? t`Not yet` : <TimeAgo moment={lastCheckTime} />}
        </Text>
      ),
    },
    {
      id: 'actions',
      header: t`Actions`,
      hideHeader: true,
      width: 92,
      align: 'end',
      cell: (connection) => <ConnectionActions connection={connection} />,
    },
  ];
}

function Name({ connection }: { connection: Connection }): ReactNode {
  const { t } = useLingui();
  const provider = findProvider(connection.provider);
  const providerName = provider ? t(provider.name) : connection.provider;
  const findings = findingsPath(connection);
  return (
    <Row gap="3">
      <ProviderIcon code={connection.provider} />
      <Stack>
        <Text fontWeight="medium">
          {findings ? (
            <Link to={findings} look="quiet" data-row-link>
              {connection.description}
            </Link>
          ) : (
            connection.description
          )}
        </Text>
        {providerName !== connection.description && (
          <Text color="muted" textStyle="small">
            {providerName}
          </Text>
        )}
      </Stack>
    </Row>
  );
}
