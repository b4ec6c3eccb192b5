import { Readable } from 'node:stream';
import type { ExportFormat, FileAnswer } from '@zorko/shared/contract/download';
import { parse, visit } from 'graphql';
import { exportFile, type ExportColumn } from '../export/export-file';
import { countLocked } from '../licences/locked-findings';
import type { Scope } from '../platform/scope';
import { inBatches } from '../scans/batch-sql';
import { tooManyRows } from './errors';
import { answerQuery } from './run-query';
import { columnsOf, type Row } from './tabulate';

const pageSize = 1000;
export const mostRows = 10_000;

/** The fields of the schema that list findings or count them. */
const aboutFindings = /finding|alert|results|summary|fixAction|projectFigures|standard|passes/i;

/** A query of resources' own fields answers the same under every licence. */
function countsFindings(query: string): boolean {
  const fields: string[] = [];
  visit(parse(query), { Field: ({ name }) => void fields.push(name.value) });
  return fields.some((field) => aboutFindings.test(field));
}

/** Every page is read before the file starts, so a refusal never leaves half a file. */
export async function exportRows(
  scope: Scope,
  query: string,
  format: ExportFormat,
): Promise<FileAnswer> {
  const { rows, total, isPaged, isTime } = await answerQuery(scope, query, { page: 1, pageSize });
  if (isPaged && total > mostRows) throw tooManyRows(total, mostRows);
  for (let page = 2; isPaged && (page - 1) * pageSize < total; page += 1) {
    rows.push(...(await answerQuery(scope, query, { page, pageSize })).rows);
  }
  const columns = columnsOf(rows).map((key): ExportColumn<Row> => ({
    key,
    header: { en: key, ru: key },
    value(row) {
      const value = row.get(key)?.value ?? null;
      return typeof value === 'number' && isTime(key) ? new Date(value) : value;
    },
  }));
  const batches = Readable.from(inBatches(rows, 100));
  const lockedFindings = countsFindings(query) ? await countLocked(scope) : 0;
  return exportFile(scope, format, { columns, batches, lockedFindings });
}
