import { Trans, useLingui } from '@lingui/react/macro';
import { ButtonLink, Page } from '@zorko/shared/kit';
import { DataTable, useTableState } from '@zorko/shared/kit/table';
import { paths } from '@zorko/shared/paths';
import { History, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useColumns } from './columns';
import { KindCards } from './kind-cards';
import { useChannels } from './use-channels';

export default function ChannelsPage(): ReactNode {
  const { t } = useLingui();
  const channels = useChannels();
  const table = useTableState();
  const columns = useColumns();
  if (channels.data?.length === 0) {
    return (
      <Page
        title={t`Channels`}
        description={t`There are no channels yet. Choose where notifications should go.`}
      >
        <KindCards />
      </Page>
    );
  }
  return (
    <Page
      title={t`Channels`}
      description={t`Where notifications go. The status is how the last attempt to send ended.`}
      actions={
        <>
          <ButtonLink to={paths.deliveries()} icon={History}>
            <Trans>Delivery log</Trans>
          </ButtonLink>
          <ButtonLink to={paths.chooseChannel()} look="primary" icon={Plus}>
            <Trans>Add a channel</Trans>
          </ButtonLink>
        </>
      }
    >
      <DataTable
        label={t`Channels`}
        reading={channels}
        select={(all) => all}
        itemId={({ id }) => id}
        columns={columns}
        state={table}
        empty={null}
      />
    </Page>
  );
}
