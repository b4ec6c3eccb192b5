import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { OnPaper } from '../on-paper';
import type { Column } from '../table/column';

export interface PrintColumn<Row> {
  header: string;
  cell(row: Row): ReactNode;
  /** Its part of the width, against the other columns'. */
  share: number;
}

/** A table's column, as wide on paper as it is on the screen. */
export function printColumnOf<Row>({
  header,
  cell,
  width,
  minWidth,
}: Column<Row>): PrintColumn<Row> {
  return { header, cell, share: (width ?? minWidth ?? 160) / 10 };
}

/** Nothing is cut, a row is never split between sheets, and the head repeats on each. */
const Table = chakra('table', {
  base: {
    w: 'full',
    minW: '48rem',
    tableLayout: 'fixed',
    textStyle: 'small',
    _print: { minW: '0' },
    '& :is(th, td)': { py: '1.5', pe: '3', textAlign: 'start', verticalAlign: 'top' },
    '& th': {
      color: 'muted',
      fontWeight: 'semibold',
      borderBottomWidth: '1px',
      borderColor: 'fieldBorder',
    },
    '& td': { borderBottomWidth: '1px', overflowWrap: 'anywhere', whiteSpace: 'pre-line' },
    // What keeps to one line on the screen, such as a severity, would run into the next column.
    '& td span': { whiteSpace: 'inherit!', flexWrap: 'wrap', rowGap: '0!' },
    '& tr': { breakInside: 'avoid' },
    '& small': { display: 'block', color: 'muted', fontSize: '0.6875rem' },
  },
});

interface Props<Row> {
  label: string;
  columns: PrintColumn<Row>[];
  rows: Row[];
}

export function PrintTable<Row extends { id: string }>({
  label,
  columns,
  rows,
}: Props<Row>): ReactNode {
  const whole = columns.reduce((sum, { share }) => sum + share, 0);
  return (
    <chakra.div
      role="group"
      aria-label={label}
      tabIndex={0}
      overflowX="auto"
      _print={{ overflowX: 'visible', outline: 'none' }}
    >
      <Table aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ header, share }) => (
              <th key={header} scope="col" style={{ width: `${(100 * share) / whole}%` }}>
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <OnPaper.Provider value>
            {rows.map((row) => (
              <tr key={row.id}>
                {columns.map(({ header, cell }) => (
                  <td key={header}>{cell(row)}</td>
                ))}
              </tr>
            ))}
          </OnPaper.Provider>
        </tbody>
      </Table>
    </chakra.div>
  );
}
