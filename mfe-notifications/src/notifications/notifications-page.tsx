import { Trans, useLingui } from '@lingui/react/macro';
import { useCan } from '@zorko/shared';
import { Blank, ButtonLink, Page } from '@zorko/shared/kit';
import { DataTable, useTableState } from '@zorko/shared/kit/table';
import { paths } from '@zorko/shared/paths';
import { Bell, History, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useChannels } from '../channels/use-channels';
import { useColumns } from './columns';
import { useNotifications } from './use-notifications';

export default function NotificationsPage(): ReactNode {
  const { t } = useLingui();
  const notifications = useNotifications();
  const hasNoChannels = useChannels().data?.length === 0;
  const managesChannels = useCan('channels.manage');
  const table = useTableState();
  const columns = useColumns();
  const addChannel = managesChannels && hasNoChannels && (
    <ButtonLink to={paths.chooseChannel()}>
      <Trans>Add a channel</Trans>
    </ButtonLink>
  );
  return (
    <Page
      title={t`Notifications`}
      description={t`Rules that send findings and events to your channels.`}
      actions={
        <>
          {managesChannels && (
            <ButtonLink to={paths.deliveries()} icon={History}>
              <Trans>Delivery log</Trans>
            </ButtonLink>
          )}
          <ButtonLink to={paths.addNotification()} look="primary" icon={Plus}>
            <Trans>Create a notification</Trans>
          </ButtonLink>
        </>
      }
    >
      <DataTable
        label={t`Notifications`}
        reading={notifications}
        select={(all) => all}
        itemId={({ id }) => id}
        columns={columns}
        state={table}
        empty={
          <Blank icon={Bell} title={t`There are no notifications yet`} action={addChannel}>
            {hasNoChannels ? (
              <Trans>A notification needs a channel to send to, such as e-mail or Telegram.</Trans>
            ) : (
              <Trans>Create one to hear of a serious finding without opening the console.</Trans>
            )}
          </Blank>
        }
      />
    </Page>
  );
}
