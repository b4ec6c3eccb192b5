import type { ReactNode } from 'react';

export interface Column<Item> {
  id: string;
  header: string;
  cell(item: Item): ReactNode;
  /** Makes the column sortable: by this value in the browser, or `server` when the server sorts. */
  sortBy?: ((item: Item) => string | number) | 'server';
  /** The first click sorts from the largest, or the newest. */
  descendingFirst?: boolean;
  /** In pixels. Columns without a width share what is left. */
  width?: number;
  /** How narrow a column without a width may get before the table scrolls. */
  minWidth?: number;
  /** Numbers and row actions go on the right. */
  align?: 'end';
  /** Only a screen reader gets the header, as over row actions. */
  hideHeader?: boolean;
  /** Lets the cell run to several lines; otherwise it is cut with an ellipsis. */
  wrap?: boolean;
  /** On a phone the column shrinks to the mark that its cells start with. */
  markOnPhone?: boolean;
  /**
   * On a phone the table does not scroll: this column stays beside the first, and the rest go under
   * them. A column of row actions does so without asking.
   */
  besideOnPhone?: boolean;
  /** In pixels, on a phone that scrolls the table. */
  phoneWidth?: number;
  /** In a column chooser: cannot be hidden, or is hidden until chosen. */
  choice?: 'always' | 'hidden';
}
