import { useLingui } from '@lingui/react/macro';
import { chakra } from '@zorko/shared/kit';
import type { Column } from '@zorko/shared/kit/table';
import { useAmounts } from '../amounts';
import { usePriceWord } from './names';
import type { TableRow } from './rows';

/** What a price is for. */
export function useKeyColumns(): Column<Pick<TableRow, 'item' | 'key' | 'region'>>[] {
  const { t } = useLingui();
  const word = usePriceWord();
  return [
    {
      id: 'item',
      header: t`Item`,
      minWidth: 170,
      sortBy: ({ item }) => word(item),
      cell: ({ item }) => word(item),
    },
    {
      id: 'key',
      header: t`Flavour or type`,
      minWidth: 190,
      sortBy: ({ key }) => key,
      cell: ({ key }) => <span title={key}>{key || '—'}</span>,
    },
    {
      id: 'region',
      header: t`Region`,
      width: 130,
      sortBy: ({ region }) => region,
      cell: ({ region }) => region || <chakra.span color="muted">{t`any`}</chakra.span>,
    },
  ];
}

export function usePriceColumn(): Column<TableRow> {
  const { t } = useLingui();
  const word = usePriceWord();
  const { exact } = useAmounts();
  return {
    id: 'price',
    header: t`Unit price`,
    width: 190,
    align: 'end',
    besideOnPhone: true,
    cell: ({ price, currency, per }) => `${exact({ amount: price, currency })} ${word(per)}`,
  };
}
