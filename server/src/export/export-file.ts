import { exportName, type ExportFormat, type FileAnswer } from '@zorko/shared/contract/download';
import type { Language, Text } from '@zorko/shared/contract/language';
import type { Scope } from '../platform/scope';
import { UserError } from '../platform/user-error';
import { csvHeader, csvRows, type Cell, type CsvColumn } from './csv';

export interface ExportColumn<Row> {
  /** The field's name in JSON. */
  key: string;
  /** The column's name in CSV. */
  header: Text;
  /** A date is written in ISO 8601, in UTC. */
  value(row: Row, language: Language): Cell | Date | object;
  /** What CSV shows in place of a code or a structure. */
  text?(row: Row, language: Language): Cell;
  /** JSON leaves the field out of the other rows. */
  appliesTo?(row: Row): boolean;
  /** Gives CSV these columns in place of this one. */
  split?: CsvColumn<Row>[];
}

export interface ExportTable<Row> {
  columns: ExportColumn<Row>[];
  /** Only one batch is in memory at a time. The next is read when the client has taken the last. */
  batches: AsyncIterable<Row[]>;
  /** How many findings the licence keeps out of the rows, or out of their figures. */
  lockedFindings?: number;
}

/** What the route of a `defineDownload` call returns. Give that route `transaction: false`. */
export function exportFile<Row>(
  { language, services }: Scope,
  format: ExportFormat,
  table: ExportTable<Row>,
): FileAnswer {
  const { contentType, write } = writers[format];
  const { lockedFindings = 0 } = table;
  const columns = [...table.columns, ...(lockedFindings > 0 ? [lockedColumn(lockedFindings)] : [])];
  return {
    name: `${exportName(services.clock.now(), 'UTC')}.${format}`,
    contentType,
    content: write({ ...table, columns }, language),
    lockedFindings,
  };
}

/** A column, because a file is passed on without its page, and an extra line would break its readers. */
function lockedColumn(count: number): ExportColumn<unknown> {
  return {
    key: 'lockedFindings',
    header: {
      en: 'Findings left out (they need the advanced licence)',
      ru: 'Не учтено проблем (нужна расширенная лицензия)',
    },
    value: () => count,
  };
}

/** The columns that a caller named, in their order, or all of them. */
export function chooseColumns<Row>(
  all: ExportColumn<Row>[],
  keys: string[] | undefined,
): ExportColumn<Row>[] {
  if (!keys) return all;
  return [...new Set(keys)].map((key) => {
    const column = all.find((candidate) => candidate.key === key);
    if (column) return column;
    const known = all.map((candidate) => candidate.key).join(', ');
    throw new UserError(
      {
        en: `There is no column "${key}". Choose from: ${known}`,
        ru: `Столбца «${key}» не существует. Доступны: ${known}`,
      },
      { field: 'columns' },
    );
  });
}

const writers = {
  csv: { contentType: 'text/csv; charset=utf-8', write: writeCsv },
  json: { contentType: 'application/json; charset=utf-8', write: writeJson },
};

async function* writeCsv<Row>(table: ExportTable<Row>, language: Language): AsyncGenerator<string> {
  const columns = table.columns.flatMap(
    ({ header, value, text = value, split }): CsvColumn<Row>[] =>
      split ?? [{ header: header[language], cell: (row) => toCell(text(row, language), language) }],
  );
  // A Russian spreadsheet reads 14.4 as the 14th of April.
  const decimalMark = language === 'ru' ? ',' : '.';
  yield csvHeader(columns);
  for await (const batch of table.batches) yield csvRows(columns, batch, decimalMark);
}

function toCell(value: Cell | Date | object, language: Language): Cell {
  if (typeof value === 'boolean' && language === 'ru') return value ? 'Да' : 'Нет';
  if (value instanceof Date) return value.toISOString();
  return typeof value === 'object' && value !== null ? JSON.stringify(value) : value;
}

/** One array, with one row a line. */
async function* writeJson<Row>(
  table: ExportTable<Row>,
  language: Language,
): AsyncGenerator<string> {
  const fields = (row: Row): [string, unknown][] =>
    table.columns
      .filter(({ appliesTo }) => appliesTo?.(row) ?? true)
      .map(({ key, value }) => [key, value(row, language) ?? null]);
  let separator = '\n';
  yield '[';
  for await (const batch of table.batches) {
    if (batch.length === 0) continue;
    yield (
      separator + batch.map((row) => JSON.stringify(Object.fromEntries(fields(row)))).join(',\n')
    );
    separator = ',\n';
  }
  yield '\n]\n';
}
