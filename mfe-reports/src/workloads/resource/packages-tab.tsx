import { useLingui } from '@lingui/react/macro';
import { useQueryState, useReading } from '@zorko/shared';
import { graphql, query } from '@zorko/shared/graph';
import { Blank, Stack } from '@zorko/shared/kit';
import {
  DataTable,
  FilterBar,
  readRows,
  SearchFilter,
  usePosition,
  useTableState,
} from '@zorko/shared/kit/table';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { whole } from '../../report/columns';
import { readSearch } from '../../report/report-query';

const packagesQuery = graphql(`
  query Packages($id: ID!, $search: String, $page: Int!, $pageSize: Int!) {
    resource(id: $id) {
      workload {
        packages(search: $search, page: $page, pageSize: $pageSize) {
          total
          items {
            name
            version
            type
            path
            license
          }
        }
      }
    }
  }
`);

export function PackagesTab({ id }: { id: string }): ReactNode {
  const { t } = useLingui();
  const { query: address, change } = useQueryState();
  const search = readSearch(address);
  const table = useTableState({ nested: 'packages' });
  const { onScrollTo, ...position } = usePosition(table);
  const reading = useReading(
    ['packages', id, search, position],
    (projectId) =>
      readRows(position, async (part) => {
        const { resource } = await query(packagesQuery, { id, search, ...part }, projectId);
        const { total = 0, items = [] } = resource?.workload?.packages ?? {};
        return {
          total,
          items: items.map((item, index) => ({ ...item, id: `${part.page} ${index}` })),
        };
      }),
    { keepPrevious: true },
  );
  return (
    <Stack gap="3">
      <FilterBar>
        <SearchFilter
          label={t`Package`}
          value={search}
          onChange={(next) =>
            change({ search: next, 'packages.page': undefined }, { replace: true })
          }
        />
      </FilterBar>
      <DataTable
        label={t`Packages`}
        reading={reading}
        select={(rows) => rows}
        itemId={(row) => row.id}
        columns={[
          { id: 'name', header: t`Package`, cell: (row) => whole(row.name), minWidth: 200 },
          { id: 'version', header: t`Installed`, cell: (row) => whole(row.version), width: 180 },
          { id: 'type', header: t`Type`, cell: (row) => whole(row.type), width: 96 },
          { id: 'licence', header: t`Licence`, cell: (row) => whole(row.license), width: 160 },
          { id: 'path', header: t`Path`, cell: (row) => whole(row.path), minWidth: 200 },
        ]}
        state={table}
        onScrollTo={onScrollTo}
        empty={
          <Blank
            icon={SearchX}
            title={t`Nothing matches these filters`}
          >{t`Change the search or remove a filter.`}</Blank>
        }
      />
    </Stack>
  );
}
