import { useEffect, useEffectEvent, useRef, type MouseEvent, type ReactNode } from 'react';
import { Skeleton } from '../layout';
import type { Column } from './column';
import { staysBeside } from './phone-layout';
import { rowHeightRem, useRowWindow } from './use-row-window';

export interface Rows<Item> {
  items: Item[];
  total: number;
  /** With the page size "all": where in the list `items` start, if they are only a part of it. */
  offset?: number;
}

interface Props<Item> {
  rows: Rows<Item> | undefined;
  page: number;
  /** Only the rows near the screen are drawn. */
  isLong: boolean;
  columns: Column<Item>[];
  itemId(item: Item): string;
  isSelected(id: string): boolean;
  currentId?: string;
  onScrollTo?(index: number): void;
}

const skeletonRows = 6;

export function TableBody<Item>(props: Props<Item>): ReactNode {
  const { rows, page, isLong, columns, itemId, isSelected, currentId, onScrollTo } = props;
  const { items = [], total = 0, offset = 0 } = rows ?? {};
  const body = useRef<HTMLTableSectionElement>(null);
  const near = useRowWindow(body, isLong);
  const report = useEffectEvent((index: number) => onScrollTo?.(index));
  useEffect(() => report(near.first), [near.first]);
  // Once for a row: a long table draws it anew whenever it is scrolled past.
  const revealed = useRef<string>(undefined);
  useEffect(() => {
    if (revealed.current === currentId) return;
    const row = body.current?.querySelector('[aria-current=true]');
    row?.scrollIntoView({ block: 'nearest' });
    revealed.current = row ? currentId : undefined;
  });

  // The pages are turned at the foot, and the next is read from its head.
  const turnedTo = useRef(page);
  useEffect(() => {
    const table = body.current?.parentElement;
    // Measuring forces a layout, so it comes last.
    if (turnedTo.current !== page && !currentId && table && table.getBoundingClientRect().top < 0)
      table.scrollIntoView({ inline: 'nearest' });
    turnedTo.current = page;
  }, [page, currentId]);

  const first = isLong ? Math.min(near.first, total) : offset;
  const end = isLong ? Math.min(near.end, total) : offset + (items.length || skeletonRows);
  const drawn = Array.from({ length: end - first }, (_, step) => {
    const index = first + step;
    const item = items[index - offset];
    if (item === undefined)
      return <SkeletonRow key={index} index={index} columns={columns.length} />;
    const id = itemId(item);
    return (
      <tr
        key={id}
        aria-current={id === currentId || undefined}
        aria-rowindex={isLong ? index + 2 : undefined}
        data-selected={isSelected(id) || undefined}
        onClick={followRowLink}
      >
        {columns.map((column) => (
          <td
            key={column.id}
            data-align={column.align}
            data-mark={column.markOnPhone || undefined}
            data-beside={staysBeside(column) || undefined}
            data-label={column.header}
            data-wrap={(column.wrap && !isLong) || undefined}
          >
            {column.cell(item)}
          </td>
        ))}
      </tr>
    );
  });
  return (
    <tbody ref={body} data-long={isLong || undefined}>
      {isLong && <Spacer rows={first} />}
      {drawn}
      {isLong && <Spacer rows={total - end} />}
    </tbody>
  );
}

function followRowLink({ target, currentTarget: row }: MouseEvent<HTMLElement>): void {
  // React also hands a row the clicks in menus that it opened.
  if (!(target instanceof Element) || !row.contains(target)) return;
  if (target.closest('a, button, input, label') || getSelection()?.toString()) return;
  const link = row.querySelector<HTMLElement>('[data-row-link]');
  link?.focus({ preventScroll: true });
  link?.click();
}

function Spacer({ rows }: { rows: number }): ReactNode {
  return rows > 0 && <tr aria-hidden style={{ height: `${rows * rowHeightRem}rem` }} />;
}

function SkeletonRow({ index, columns }: { index: number; columns: number }): ReactNode {
  return (
    <tr aria-hidden>
      {Array.from({ length: columns }, (_, column) => (
        <td key={column}>
          <Skeleton h="3" style={{ width: `${55 + ((index * 17 + column * 29) % 35)}%` }} />
        </td>
      ))}
    </tr>
  );
}
