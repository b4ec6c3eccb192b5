import { Trans, useLingui } from '@lingui/react/macro';
import { useFormat, type Reading } from '@zorko/shared';
import { removeAgentToken, type AgentToken } from '@zorko/shared/contract/agents';
import { Blank, Text, TimeAgo } from '@zorko/shared/kit';
import { DataTable, useTableState } from '@zorko/shared/kit/table';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { RevokeButton } from '../tokens/revoke-button';
import { TokenName } from '../tokens/token-name';
import type { Fleet } from './coverage-figures';

export interface TokensTableProps {
  fleet: Reading<Fleet>;
  onRevoked(id: string): void;
}

export function TokensTable({ fleet, onRevoked }: TokensTableProps): ReactNode {
  const { t } = useLingui();
  const format = useFormat();
  const sort = { column: 'created', descending: true };
  const table = useTableState({ sort, nested: 'agentTokens' });

  async function revoked(id: string): Promise<void> {
    onRevoked(id);
    await fleet.reload();
  }

  return (
    <DataTable<AgentToken, Fleet>
      label={t`Agent tokens`}
      reading={fleet}
      select={({ tokens }) => tokens}
      itemId={({ id }) => id}
      state={table}
      columns={[
        {
          id: 'name',
          header: t`Name`,
          wrap: true,
          sortBy: ({ name }) => name,
          cell: (token) => <TokenName prefix="zkg" {...token} />,
        },
        { id: 'connection', header: t`Connection`, wrap: true, cell: (row) => row.connectionName },
        {
          id: 'created',
          header: t`Created`,
          width: 140,
          sortBy: ({ createdAt }) => createdAt,
          cell: ({ createdAt }) => format.date(createdAt),
        },
        {
          id: 'used',
          header: t`Last used`,
          width: 220,
          cell: ({ lastUsedAt }) =>
            lastUsedAt ? (
              <TimeAgo moment={lastUsedAt} />
            ) : (
              <Text color="muted">{t`Not used yet`}</Text>
            ),
        },
        {
          id: 'actions',
          header: t`Actions`,
          hideHeader: true,
          width: 120,
          align: 'end',
          cell: (token) => (
            <RevokeButton token={token} through={removeAgentToken} onRevoked={revoked} />
          ),
        },
      ]}
      empty={
        <Blank icon={KeyRound} title={t`No agent tokens`}>
          <Trans>
            An agent’s token can only send results to one connection. It can read nothing.
          </Trans>
        </Blank>
      }
    />
  );
}
