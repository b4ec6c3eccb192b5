import { Box, chakra } from '@chakra-ui/react';
import { useEffect, type ReactNode } from 'react';
import type { Reading } from '../../client/reading';
import { navigate } from '../../navigation/history';
import { ReadFailure } from '../blank';
import { Surface } from '../card';
import type { Column } from './column';
import { Pagination } from './pagination';
import { markWidth, phoneLayout, staysBeside } from './phone-layout';
import { isChosen } from './row-selection';
import { useSelectionColumn, type Selectable } from './selection-column';
import { TableBody, type Rows } from './table-body';
import { TableHead } from './table-head';
import { pageSizes, type TableState } from './table-state';
import { useSortedItems } from './use-sorted-items';

/** Cells are plain elements styled from here, which keeps a long table cheap to draw. */
const Table = chakra('table', {
  base: {
    w: 'full',
    tableLayout: 'fixed',
    scrollMarginTop: '{sizes.header}',
    '& :is(th, td)': { px: '3', textAlign: 'start', whiteSpace: 'nowrap' },
    '& th': { h: '9', color: 'muted', textStyle: 'small', fontWeight: 'semibold' },
    '& td': {
      h: '11',
      py: '1',
      borderTopWidth: '1px',
      overflow: 'hidden',
      textOverflow: 'ellipsis',
    },
    '& [data-align=end]': { textAlign: 'end', fontVariantNumeric: 'tabular-nums' },
    '& td[data-wrap]': { whiteSpace: 'normal', overflowWrap: 'anywhere', py: '2' },
    md: { '& [data-align=end] + :not([data-align])': { ps: '6' } },
    mdDown: phoneLayout,
    '& tbody[data-long]': { overflowAnchor: 'none', '& td': { py: '0' } },
    '& tbody tr': { scrollMarginTop: '{sizes.header}' },
    '& tbody tr:has([data-row-link])': { cursor: 'pointer', _hover: { bg: 'hover' } },
    '& tbody tr:is([aria-current=true], [data-selected])': {
      bg: 'accentTint',
      _hover: { bg: 'accentTint' },
    },
  },
});

/** A shade at the right edge says that there is more. The cover scrolls, and hides it at the end. */
const moreToTheRight = {
  background: `linear-gradient(to left, {colors.surface} 50%, transparent) right / 2.5rem 100% local no-repeat,
    linear-gradient(to left, {colors.fieldBorder}, transparent) right / 0.75rem 100% no-repeat`,
};

export interface DataTableProps<Item, Data> {
  label: string;
  reading: Reading<Data>;
  /** The whole list, which the table sorts and pages, or one page of it from the server. */
  select(data: Data): Item[] | Rows<Item>;
  itemId(item: Item): string;
  columns: Column<Item>[];
  state: TableState;
  /** A `Blank` that says why there are no rows. */
  empty: ReactNode;
  /** The row whose detail is open. */
  currentId?: string;
  /** Gives each row a box to tick. */
  selection?: Selectable<Item>;
  /** With the page size "all": the first row that is drawn, for a list that is read in parts. */
  onScrollTo?(index: number): void;
}

const noItems: never[] = [];
const flexibleColumnWidth = 180;
const mostRowsDrawn = 100;

/** A click anywhere on a row follows the row's link, marked `data-row-link`. */
export function DataTable<Item extends object, Data>(props: DataTableProps<Item, Data>): ReactNode {
  const {
    label,
    reading,
    select,
    itemId,
    columns,
    state,
    empty,
    currentId,
    selection,
    onScrollTo,
  } = props;
  const selected = reading.data === undefined ? undefined : select(reading.data);
  const whole = useSortedItems(Array.isArray(selected) ? selected : noItems, columns, state.sort);
  const page = Array.isArray(selected) ? pageOf(whole, state) : selected;
  useExistingPage(state, reading.loading ? undefined : page?.total);
  const isLong = state.pageSize === 'all' && (page?.total ?? 0) > mostRowsDrawn;
  const boxes = useSelectionColumn(selection, {
    items: page?.items ?? noItems,
    itemId,
    isWhole: isLong,
  });
  const drawn = [...boxes, ...columns];

  if (!page && reading.error) {
    return (
      <Surface>
        <ReadFailure error={reading.error} onRetry={reading.reload} />
      </Surface>
    );
  }
  if (page?.total === 0 && !reading.loading) return <Surface>{empty}</Surface>;

  return (
    <Surface overflow="hidden">
      <Box
        position="relative"
        overflowX="auto"
        mdDown={{ '&:not(:has([data-folded]))': moreToTheRight }}
        tabIndex={0}
        role="group"
        aria-label={label}
        _focusVisible={{ outlineOffset: '-2px' }}
      >
        <Table
          aria-label={label}
          aria-busy={reading.loading}
          data-folded={(!isLong && !selection && columns.some(staysBeside)) || undefined}
          aria-rowcount={page && isLong ? page.total + 1 : undefined}
          minW={{ base: `${leastWidth(drawn, true)}px`, md: `${leastWidth(drawn, false)}px` }}
        >
          <TableHead columns={drawn} state={state} />
          <TableBody
            rows={page}
            page={state.page}
            isLong={isLong}
            columns={drawn}
            itemId={itemId}
            isSelected={(id) => selection !== undefined && isChosen(selection, id)}
            currentId={currentId}
            onScrollTo={onScrollTo}
          />
        </Table>
      </Box>
      {page && page.total > pageSizes[0] && (
        <Pagination label={label} state={state} total={page.total} />
      )}
    </Surface>
  );
}

function leastWidth<Item>(columns: Column<Item>[], onPhone: boolean): number {
  return columns.reduce((sum, { markOnPhone, phoneWidth, width, minWidth }) => {
    const usual = width ?? minWidth ?? flexibleColumnWidth;
    return sum + (onPhone ? (markOnPhone ? markWidth : (phoneWidth ?? usual)) : usual);
  }, 0);
}

function pageOf<Item>(items: Item[], { page, pageSize }: TableState): Rows<Item> {
  const shown = pageSize === 'all' ? items : items.slice((page - 1) * pageSize, page * pageSize);
  return { items: shown, total: items.length };
}

/** A link to a page past the end, or deleting the last row of a page, leads to the last page. */
function useExistingPage(state: TableState, total: number | undefined): void {
  const last = state.pageSize === 'all' ? 1 : Math.ceil((total ?? 0) / state.pageSize);
  const target = total && state.page > last ? state.pageHref(last) : undefined;
  useEffect(() => {
    if (target) navigate(target, { replace: true });
  }, [target]);
}
