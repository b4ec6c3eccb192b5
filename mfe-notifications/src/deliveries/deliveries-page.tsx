import { Trans, useLingui } from '@lingui/react/macro';
import { call, useQueryState, useReading } from '@zorko/shared';
import { deliveryStatuses, listDeliveries } from '@zorko/shared/contract/deliveries';
import { Blank, Page } from '@zorko/shared/kit';
import {
  ChoiceFilter,
  DataTable,
  FilterBar,
  readRows,
  usePosition,
  useTableState,
  type FilterOption,
} from '@zorko/shared/kit/table';
import { paths } from '@zorko/shared/paths';
import { History, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useChannels } from '../channels/use-channels';
import { useNotifications } from '../notifications/use-notifications';
import { useColumns } from './columns';
import { DeliveryPanel } from './delivery-panel';
import { statuses } from './delivery-parts';

function optionsOf(named: { id: string; name: string }[] = []): FilterOption[] {
  return named.map(({ id, name }) => ({ value: id, label: name }));
}

export default function DeliveriesPage(): ReactNode {
  const { t } = useLingui();
  const { query, change } = useQueryState();
  const table = useTableState({ sortable: [] });
  const { onScrollTo, ...position } = usePosition(table);
  const columns = useColumns();
  const filter = {
    channelId: query.get('channel') || undefined,
    notificationId: query.get('notification') || undefined,
    status: deliveryStatuses.find((status) => status === query.get('status')),
  };
  const isFiltered = Object.values(filter).some(Boolean);
  const openId = query.get('delivery') ?? undefined;
  const deliveries = useReading(
    [listDeliveries.name, filter, position],
    () =>
      readRows(position, (part) =>
        call(listDeliveries, { ...filter, ...part }, { projectId: null, background: true }),
      ),
    {
      allProjects: true,
      keepPrevious: true,
      pollEvery: (rows) => (rows?.items.some(({ status }) => status === 'queued') ? 2000 : 60_000),
    },
  );
  const filters = [
    { name: 'channel', label: t`Channel`, options: optionsOf(useChannels().data) },
    { name: 'notification', label: t`Notification`, options: optionsOf(useNotifications().data) },
    {
      name: 'status',
      label: t`Status`,
      options: statuses.map(({ value, name }) => ({ value, label: t(name) })),
    },
  ];

  return (
    <Page
      title={t`Delivery log`}
      description={t`Every message of the last 90 days, and what became of it.`}
      trail={[{ title: t`Channels`, to: paths.channels() }]}
    >
      <FilterBar resetTo={isFiltered ? paths.deliveries() : undefined}>
        {filters.map(({ name, label, options }) => (
          <ChoiceFilter
            key={name}
            label={label}
            options={[{ value: '', label: t`All` }, ...options]}
            value={query.get(name) ?? ''}
            onChange={(value) => change({ [name]: value, page: undefined })}
          />
        ))}
      </FilterBar>
      <DataTable
        label={t`Delivery log`}
        reading={deliveries}
        select={(rows) => rows}
        itemId={({ id }) => id}
        columns={columns}
        state={table}
        currentId={openId}
        onScrollTo={onScrollTo}
        empty={
          isFiltered ? (
            <Blank icon={SearchX} title={t`No message matches the filters`} />
          ) : (
            <Blank icon={History} title={t`Nothing has been sent yet`}>
              <Trans>Messages appear here when a notification fires or a channel is tested.</Trans>
            </Blank>
          )
        }
      />
      {openId && <DeliveryPanel id={openId} />}
    </Page>
  );
}
