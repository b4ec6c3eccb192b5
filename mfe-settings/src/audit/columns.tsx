import { useLingui } from '@lingui/react/macro';
import { useQueryState } from '@zorko/shared';
import type { AuditEntry } from '@zorko/shared/contract/audit';
import { Badge, Link, Row, Stack, Text } from '@zorko/shared/kit';
import type { Column } from '@zorko/shared/kit/table';
import type { ReactNode } from 'react';
import { EntryResult, EntryTime } from './entry-parts';

export function useColumns(): Column<AuditEntry>[] {
  const { t } = useLingui();
  const { hrefWith } = useQueryState();
  return [
    {
      id: 'time',
      header: t`Time`,
      width: 196,
      sortBy: 'server',
      descendingFirst: true,
      cell: (entry) => <EntryTime entry={entry} />,
    },
    {
      id: 'event',
      header: t`Event`,
      minWidth: 210,
      cell: ({ id, eventName }) => (
        <Link to={hrefWith({ entry: id })} look="plain" title={eventName} data-row-link>
          {eventName}
        </Link>
      ),
    },
    {
      id: 'result',
      header: t`Result`,
      width: 96,
      besideOnPhone: true,
      cell: (entry) => <EntryResult entry={entry} />,
    },
    {
      id: 'object',
      header: t`Object and details`,
      minWidth: 220,
      cell: ({ resourceName, message }) => <TwoLines first={resourceName} second={message} />,
    },
    {
      id: 'user',
      header: t`User`,
      width: 200,
      cell: ({ userName, userEmail, tokenName }) => (
        <Row justifyContent="space-between">
          <TwoLines first={userName} second={userEmail === userName ? '' : userEmail} />
          {tokenName !== null && <Badge title={tokenName}>API</Badge>}
        </Row>
      ),
    },
    {
      id: 'address',
      header: t`IP address`,
      width: 136,
      cell: ({ ipAddress }) => (
        <Text color="muted" title={ipAddress} truncate>
          {ipAddress || '—'}
        </Text>
      ),
    },
  ];
}

function TwoLines({ first, second }: { first: string; second: string }): ReactNode {
  if (!first || !second) {
    return (
      <Text color={first ? undefined : 'muted'} title={first || second} truncate>
        {first || second || '—'}
      </Text>
    );
  }
  return (
    <Stack>
      <Text title={first} lineHeight="1.125rem" truncate>
        {first}
      </Text>
      <Text color="muted" textStyle="small" title={second} truncate>
        {second}
      </Text>
    </Stack>
  );
}
