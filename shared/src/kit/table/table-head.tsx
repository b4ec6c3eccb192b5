import { chakra } from '@chakra-ui/react';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { Hidden } from '../layout';
import type { Column } from './column';
import { staysBeside } from './phone-layout';
import type { TableState } from './table-state';

/** `control` stands in the header in place of its text. */
export type HeadedColumn<Item> = Column<Item> & { control?: ReactNode };

interface Props<Item> {
  columns: HeadedColumn<Item>[];
  state: TableState;
}

export function TableHead<Item>({ columns, state }: Props<Item>): ReactNode {
  return (
    <thead>
      <tr>
        {columns.map((column) => (
          <HeaderCell key={column.id} column={column} state={state} />
        ))}
      </tr>
    </thead>
  );
}

function HeaderCell<Item>({
  column,
  state,
}: {
  column: HeadedColumn<Item>;
  state: TableState;
}): ReactNode {
  const {
    id,
    header,
    sortBy,
    descendingFirst = false,
    width,
    phoneWidth,
    align,
    hideHeader,
  } = column;
  const sort = sortBy && state.sort?.column === id ? state.sort : undefined;
  const Arrow = sort?.descending ? ArrowDown : ArrowUp;
  const descending = sort ? !sort.descending : descendingFirst;
  return (
    <th
      scope="col"
      data-align={align}
      data-mark={column.markOnPhone || undefined}
      data-beside={staysBeside(column) || undefined}
      style={{ width, '--phone-width': phoneWidth && `${phoneWidth}px` } as CSSProperties}
      aria-sort={sort && (sort.descending ? 'descending' : 'ascending')}
    >
      {column.control}
      {sortBy ? (
        <chakra.button
          type="button"
          display="inline-flex"
          alignItems="center"
          gap="1"
          minH="6"
          borderRadius="mark"
          cursor="pointer"
          _hover={{ color: 'text' }}
          onClick={() => state.setSort({ column: id, descending })}
        >
          {header}
          {sort && <Arrow size={12} />}
        </chakra.button>
      ) : hideHeader ? (
        <Hidden>{header}</Hidden>
      ) : (
        header
      )}
    </th>
  );
}
