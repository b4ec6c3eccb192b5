import { Trans, useLingui } from '@lingui/react/macro';
import { useQueryState, type Reading } from '@zorko/shared';
import { Blank } from '@zorko/shared/kit';
import {
  DataTable,
  FilterBar,
  SearchFilter,
  useTableState,
  type Column,
} from '@zorko/shared/kit/table';
import { SearchX, Tag } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAmounts } from '../amounts';
import { usePriceWord } from './names';
import { Detail } from '../list/saving';
import { useKeyColumns, usePriceColumn } from './price-columns';
import { matches, rowId, type Pricelist } from './rows';

export function PricesInUse({ reading }: { reading: Reading<Pricelist> }): ReactNode {
  const { t } = useLingui();
  const { query, change } = useQueryState();
  const word = usePriceWord();
  const { exact, day } = useAmounts();
  const state = useTableState();
  const search = query.get('search') ?? '';
  type Row = Pricelist['priceList'][number];
  const discounted: Column<Row> = {
    id: 'discounted',
    header: t`With the discount`,
    width: 140,
    align: 'end',
    cell: ({ discountedPrice, currency }) => exact({ amount: discountedPrice, currency }),
  };
  const hasDiscount = reading.data?.priceList.some((row) => row.discountedPrice !== row.price);
  const columns: Column<Row>[] = [
    ...useKeyColumns(),
    usePriceColumn(),
    ...(hasDiscount ? [discounted] : []),
    {
      id: 'source',
      header: t`Source and date`,
      width: 240,
      cell: ({ source, date }) => (
        <>
          {word(source)}
          <Detail>{day(date)}</Detail>
        </>
      ),
    },
  ];
  return (
    <>
      <FilterBar>
        <SearchFilter
          label={t`Find a price`}
          value={search}
          onChange={(text) => change({ search: text, page: undefined }, { replace: true })}
        />
      </FilterBar>
      <DataTable
        label={t`Prices in use`}
        reading={reading}
        select={({ priceList }) => priceList.filter((row) => matches(row, word(row.item), search))}
        itemId={rowId}
        columns={columns}
        state={state}
        empty={
          search ? (
            <Blank icon={SearchX} title={t`Nothing matches the filters`} />
          ) : (
            <Blank icon={Tag} title={t`No prices yet`}>
              <Trans>
                The provider gave none. Until your own table has them, advice has no amounts.
              </Trans>
            </Blank>
          )
        }
      />
    </>
  );
}
