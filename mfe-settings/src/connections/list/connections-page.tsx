import { Trans, useLingui } from '@lingui/react/macro';
import { navigate, useQueryState } from '@zorko/shared';
import { ButtonLink, Notice, Page, PageSkeleton, RetryButton } from '@zorko/shared/kit';
import { DataTable, useTableState } from '@zorko/shared/kit/table';
import { paths } from '@zorko/shared/paths';
import { Plus } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useConnections } from '../use-connections';
import { useColumns } from './columns';
import { FirstScan } from './first-scan';
import { ManagedClusters } from './managed-clusters';
import { useScanEvents } from './use-scan-events';

export default function ConnectionsPage(): ReactNode {
  const { t } = useLingui();
  const connections = useConnections();
  const columns = useColumns();
  const table = useTableState({ sort: { column: 'name', descending: false } });
  const addedId = useQueryState().query.get('added');
  const added = connections.data?.find(({ accId }) => accId === addedId);
  useScanEvents(connections.data);

  const isEmpty = connections.data?.length === 0;
  useEffect(() => {
    if (isEmpty) navigate(paths.chooseProvider(), { replace: true });
  }, [isEmpty]);
  if (isEmpty) return <PageSkeleton />;

  return (
    <Page
      title={t`Connections`}
      description={t`The clouds and clusters that Zorko scans.`}
      actions={
        <ButtonLink to={paths.chooseProvider()} look={added ? 'secondary' : 'primary'} icon={Plus}>
          <Trans>Add a connection</Trans>
        </ButtonLink>
      }
    >
      {connections.data && Boolean(connections.error) && (
        <Notice tone="warning" action={<RetryButton onRetry={connections.reload} />}>
          <Trans>The list could not be refreshed, so it may be out of date.</Trans>
        </Notice>
      )}
      {added && <FirstScan connection={added} />}
      <DataTable
        label={t`Connections`}
        reading={connections}
        select={(all) => all}
        itemId={(connection) => connection.accId}
        columns={columns}
        state={table}
        empty={null}
      />
      {connections.data && <ManagedClusters connections={connections.data} />}
    </Page>
  );
}
