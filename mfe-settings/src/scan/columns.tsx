import { Trans, useLingui } from '@lingui/react/macro';
import { startCheck, useAction, useFormat } from '@zorko/shared';
import type { ConnectionScanSettings } from '@zorko/shared/contract/scan-settings';
import { Badge, ButtonLink, IconButton, Link, Row, Text, TimeAgo } from '@zorko/shared/kit';
import type { Column } from '@zorko/shared/kit/table';
import { paths } from '@zorko/shared/paths';
import { Pencil, RefreshCw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ProviderIcon } from '../connections/providers/provider-icon';
import { scheduleName } from './schedule';

type CellProps = { connection: ConnectionScanSettings };

export function useColumns(): Column<ConnectionScanSettings>[] {
  const { t } = useLingui();
  return [
    {
      id: 'name',
      header: t`Connection`,
      wrap: true,
      sortBy: ({ description }) => description,
      cell: ({ accId, provider, description }) => (
        <Row gap="3">
          <ProviderIcon code={provider} />
          <Link to={paths.scanSettings({ accId })} look="quiet" fontWeight="medium" data-row-link>
            {description}
          </Link>
        </Row>
      ),
    },
    {
      id: 'schedule',
      header: t`Schedule`,
      width: 190,
      sortBy: ({ intervalHours }) => intervalHours ?? Number.MAX_SAFE_INTEGER,
      cell: (connection) => t(scheduleName(connection)),
    },
    {
      id: 'leftOut',
      header: t`Left out`,
      wrap: true,
      cell: (connection) => <LeftOut connection={connection} />,
    },
    {
      id: 'checked',
      header: t`Last check`,
      width: 190,
      descendingFirst: true,
      sortBy: ({ lastCheckTime }) => lastCheckTime ?? 0,
      cell: ({ lastCheckTime: time }) => (time === null ? t`Not yet` : <TimeAgo moment={time} />),
    },
    {
      id: 'next',
      header: t`Next check`,
      width: 190,
      sortBy: ({ nextCheckTime }) => nextCheckTime ?? Number.MAX_SAFE_INTEGER,
      cell: (connection) => <NextCheck key={connection.nextCheckTime} connection={connection} />,
    },
    {
      id: 'actions',
      header: t`Actions`,
      hideHeader: true,
      width: 92,
      align: 'end',
      cell: (connection) => <Actions connection={connection} />,
    },
  ];
}

function LeftOut({ connection }: CellProps): ReactNode {
  const { t } = useLingui();
  const names = [...connection.skippedRegions, ...connection.skippedServices];
  if (names.length === 0) return <Text color="muted">{t`Nothing is left out`}</Text>;
  return (
    <Row flexWrap="wrap" gap="1">
      {names.map((name) => (
        <Badge key={name}>{name}</Badge>
      ))}
    </Row>
  );
}

function NextCheck({ connection: { scanning, nextCheckTime } }: CellProps): ReactNode {
  const { t } = useLingui();
  const format = useFormat();
  const [now] = useState(Date.now);
  if (scanning) {
    return (
      <Badge tone="accent">
        <Trans>Running now</Trans>
      </Badge>
    );
  }
  if (nextCheckTime === null) return <Text color="muted">{t`Not scheduled`}</Text>;
  return nextCheckTime <= now ? t`Within a minute` : format.dateTime(nextCheckTime);
}

function Actions({
  connection: { accId, provider, description: name, scanning },
}: CellProps): ReactNode {
  const { t } = useLingui();
  const check = useAction(() => startCheck(accId));
  return (
    <Row justifyContent="end" gap="1">
      {provider !== 'import' && (
        <IconButton
          icon={RefreshCw}
          label={t`Check ${name} now`}
          loading={check.running}
          disabledReason={scanning ? t`Running now` : undefined}
          onClick={() => check.run()}
        />
      )}
      <ButtonLink
        to={paths.scanSettings({ accId })}
        look="ghost"
        icon={Pencil}
        w="8"
        px="0"
        aria-label={t`Scan settings of ${name}`}
        title={t`Edit`}
      />
    </Row>
  );
}
