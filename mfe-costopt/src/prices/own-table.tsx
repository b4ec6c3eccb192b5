import { Trans, useLingui } from '@lingui/react/macro';
import { useCan, useQueryState, type Reading } from '@zorko/shared';
import { Blank, Button, IconButton, Row, Text } from '@zorko/shared/kit';
import { DataTable, SearchFilter, useTableState, type Column } from '@zorko/shared/kit/table';
import { CircleCheck, Pencil, Plus, SearchX, Tag, Trash2, Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useAmounts } from '../amounts';
import { usePriceWord } from './names';
import { useKeyColumns, usePriceColumn } from './price-columns';
import { matches, nameOf, rowId, type Pricelist, type TableRow } from './rows';
import { TaskDialog, type Task } from './task-dialog';

type Key = Pricelist['missing'][number];

interface Props {
  provider: string;
  reading: Reading<Pricelist>;
  /** Lists the prices that advice lacks, each ready to be added, in place of the table's rows. */
  missing?: boolean;
}

/** The organisation's own prices. Each change is saved at once. */
export function OwnTable({ provider, reading, missing }: Props): ReactNode {
  const { t } = useLingui();
  const word = usePriceWord();
  const { day } = useAmounts();
  const { query, change } = useQueryState();
  const state = useTableState();
  const keyColumns = useKeyColumns();
  const priceColumn = usePriceColumn();
  const [task, setTask] = useState<Task>();
  const disabledReason = useCan('costSettings.manage')
    ? undefined
    : t`Only an administrator can change prices`;
  const { table, priceList = [] } = reading.data ?? {};
  const search = query.get('search') ?? '';
  const date = table && day(table.date);

  function add({ item, key, region }: Key): void {
    const currency = (table?.rows[0] ?? priceList[0])?.currency ?? '';
    const per = /disk|snapshot|image|bucket/i.test(item) ? 'month' : 'hour';
    setTask({ kind: 'add', row: { item, key, region, price: '', per, currency } });
  }

  const actions: Column<TableRow> = {
    id: 'actions',
    header: t`Actions`,
    hideHeader: true,
    width: 92,
    align: 'end',
    cell(row) {
      const name = nameOf(row, word(row.item));
      return (
        <>
          <IconButton
            icon={Pencil}
            label={t`Edit ${name}`}
            disabledReason={disabledReason}
            onClick={() => setTask({ kind: 'edit', row })}
          />
          <IconButton
            icon={Trash2}
            label={t`Delete ${name}`}
            disabledReason={disabledReason}
            onClick={() => setTask({ kind: 'remove', row })}
          />
        </>
      );
    },
  };
  const fill: Column<Key> = {
    id: 'fill',
    header: t`Actions`,
    hideHeader: true,
    width: 170,
    align: 'end',
    cell: (key) => (
      <Button disabledReason={disabledReason} onClick={() => add(key)}>{t`Set the price`}</Button>
    ),
  };

  return (
    <>
      <Row flexWrap="wrap">
        {!missing && (
          <SearchFilter
            label={t`Find a price`}
            value={search}
            onChange={(text) => change({ search: text, page: undefined }, { replace: true })}
          />
        )}
        <Text flex="1 1 12rem" color="muted">
          {missing
            ? t`Open advice needs these prices, and no source has them.`
            : date && t`Prices as of ${date}`}
        </Text>
        <Button
          icon={Upload}
          disabledReason={disabledReason}
          onClick={() => setTask({ kind: 'upload' })}
        >
          <Trans>Upload CSV</Trans>
        </Button>
        <Button
          look="primary"
          icon={Plus}
          disabledReason={disabledReason}
          onClick={() => add({ item: 'vm', key: '', region: '' })}
        >
          <Trans>Add a price</Trans>
        </Button>
      </Row>
      {missing ? (
        <DataTable
          label={t`Missing prices`}
          reading={reading}
          select={(data) => data.missing}
          itemId={rowId}
          columns={[...keyColumns, fill]}
          state={state}
          empty={<Blank icon={CircleCheck} tone="pass" title={t`No price is missing`} />}
        />
      ) : (
        <DataTable
          label={t`Your table`}
          reading={reading}
          select={() => (table?.rows ?? []).filter((row) => matches(row, word(row.item), search))}
          itemId={rowId}
          columns={[...keyColumns, priceColumn, actions]}
          state={state}
          empty={
            table ? (
              <Blank icon={SearchX} title={t`Nothing matches the filters`} />
            ) : (
              <Blank icon={Tag} title={t`You have no prices of your own`}>
                <Trans>They are used where the provider's price list has none.</Trans>
              </Blank>
            )
          }
        />
      )}
      {task && (
        <TaskDialog
          task={task}
          provider={provider}
          table={table}
          onSaved={reading.reload}
          onClose={() => setTask(undefined)}
        />
      )}
    </>
  );
}
