import { useLingui } from '@lingui/react/macro';
import { useFormat, useQueryState } from '@zorko/shared';
import type { Delivery } from '@zorko/shared/contract/deliveries';
import { Link, Stack, Text } from '@zorko/shared/kit';
import type { Column } from '@zorko/shared/kit/table';
import { paths } from '@zorko/shared/paths';
import { DeliveryBadge, ResendButton } from './delivery-parts';

export function useColumns(): Column<Delivery>[] {
  const { t } = useLingui();
  const format = useFormat();
  const { hrefWith } = useQueryState();
  return [
    {
      id: 'message',
      header: t`Message`,
      minWidth: 260,
      cell: ({ id, message: { title } }) => (
        <Link to={hrefWith({ delivery: id })} look="plain" title={title} data-row-link>
          {title}
        </Link>
      ),
    },
    {
      id: 'channel',
      header: t`Channel`,
      width: 210,
      cell: ({ channel }) => (
        <Link to={paths.channel(channel.id)} look="quiet" title={channel.name}>
          {channel.name}
        </Link>
      ),
    },
    {
      id: 'status',
      header: t`Status`,
      width: 280,
      cell: ({ status, note }) => (
        <Stack alignItems="start">
          <DeliveryBadge status={status} />
          {note && (
            <Text color="muted" textStyle="small" maxW="full" title={note} truncate>
              {note}
            </Text>
          )}
        </Stack>
      ),
    },
    {
      id: 'time',
      header: t`Time`,
      width: 180,
      cell: ({ createdAt }) => format.dateTime(createdAt),
    },
    {
      id: 'actions',
      header: t`Actions`,
      hideHeader: true,
      width: 150,
      align: 'end',
      cell: (delivery) => <ResendButton delivery={delivery} />,
    },
  ];
}
