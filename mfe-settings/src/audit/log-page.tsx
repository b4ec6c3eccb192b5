import { Trans, useLingui } from '@lingui/react/macro';
import { download, useQueryState } from '@zorko/shared';
import { exportAuditLog } from '@zorko/shared/contract/audit';
import { Blank, ButtonLink, Notice, Page, RetryButton } from '@zorko/shared/kit';
import { DownloadMenu } from '@zorko/shared/kit/overlay';
import { DataTable, useTableState } from '@zorko/shared/kit/table';
import { ScrollText, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useColumns } from './columns';
import { EntryPanel } from './entry-panel';
import { isFiltered, noFilters, readFilter } from './log-filter';
import { LogFilters } from './log-filters';
import { useEntries } from './use-entries';

const newestFirst = { column: 'time', descending: true };

export default function LogPage(): ReactNode {
  const { t } = useLingui();
  const { query, hrefWith } = useQueryState();
  const table = useTableState({ sort: newestFirst, sortable: ['time'] });
  const columns = useColumns();
  const filter = readFilter(query);
  const order = table.sort?.descending ? 'newest' : 'oldest';
  const openId = query.get('entry') ?? undefined;
  const { reading: entries, onScrollTo } = useEntries({ filter, order }, table);

  const noMatch = (
    <Blank
      icon={SearchX}
      title={t`No entry matches the filters`}
      action={
        <ButtonLink to={hrefWith(noFilters)}>
          <Trans>Reset the filters</Trans>
        </ButtonLink>
      }
    />
  );
  const nothingYet = (
    <Blank icon={ScrollText} title={t`Nothing has been recorded yet`}>
      <Trans>Entries appear here as people sign in and make changes.</Trans>
    </Blank>
  );

  return (
    <Page
      title={t`Audit log`}
      description={t`Every sign-in and every change in your organisation, refused ones too.`}
      actions={
        <DownloadMenu
          empty={entries.data?.total === 0}
          onDownload={(format, options) =>
            download(exportAuditLog, { format, filter, order }, options)
          }
        />
      }
    >
      <LogFilters filter={filter} />
      {entries.data && Boolean(entries.error) && (
        <Notice tone="warning" action={<RetryButton onRetry={entries.reload} />}>
          <Trans>The list could not be refreshed, so it may be out of date.</Trans>
        </Notice>
      )}
      <DataTable
        label={t`Audit log`}
        reading={entries}
        select={(rows) => rows}
        itemId={({ id }) => id}
        columns={columns}
        state={table}
        currentId={openId}
        onScrollTo={onScrollTo}
        empty={isFiltered(filter) ? noMatch : nothingYet}
      />
      {openId && <EntryPanel id={openId} />}
    </Page>
  );
}
