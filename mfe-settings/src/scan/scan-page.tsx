import { Trans, useLingui } from '@lingui/react/macro';
import { useCall, useQueryState } from '@zorko/shared';
import {
  listScanSettings,
  type ConnectionScanSettings,
} from '@zorko/shared/contract/scan-settings';
import { Blank, BlankPage, ButtonLink, Page, PageSkeleton } from '@zorko/shared/kit';
import { DataTable, useTableState } from '@zorko/shared/kit/table';
import { paths } from '@zorko/shared/paths';
import { Plug, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useColumns } from './columns';
import { FeedsCard } from './feeds-card';
import { ScanForm } from './scan-form';

function pollEvery(connections: ConnectionScanSettings[] | undefined): number {
  return connections?.some(({ scanning }) => scanning) ? 2000 : 30_000;
}

export default function ScanPage(): ReactNode {
  const { t } = useLingui();
  const reading = useCall(listScanSettings, {}, { allProjects: true, pollEvery });
  const table = useTableState({ sort: { column: 'name', descending: false } });
  const columns = useColumns();
  const chosenId = useQueryState().query.get('accId');

  if (chosenId && (reading.data || !reading.error)) {
    const chosen = reading.data?.find(({ accId }) => accId === chosenId);
    if (chosen) return <ScanForm key={chosenId} connection={chosen} onSaved={reading.reload} />;
    if (!reading.data) return <PageSkeleton />;
    return (
      <BlankPage
        icon={SearchX}
        title={t`There is no such connection`}
        action={<ButtonLink to={paths.scanSettings()}>{t`Scan settings`}</ButtonLink>}
      />
    );
  }

  return (
    <Page
      title={t`Scan settings`}
      description={t`When each connection is scanned, and what its scans leave out.`}
    >
      <DataTable
        label={t`Scan settings`}
        reading={reading}
        select={(all) => all}
        itemId={({ accId }) => accId}
        columns={columns}
        state={table}
        empty={
          <Blank
            icon={Plug}
            title={t`There is nothing to scan yet`}
            action={
              <ButtonLink to={paths.chooseProvider()} look="primary">
                <Trans>Add a connection</Trans>
              </ButtonLink>
            }
          />
        }
      />
      <FeedsCard />
    </Page>
  );
}
