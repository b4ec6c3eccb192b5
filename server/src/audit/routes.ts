import * as calls from '@zorko/shared/contract/audit';
import { exportFile } from '../export/export-file';
import { route } from '../platform/http/route';
import { entryTable } from './export-entries';
import { eventName, presentEntry } from './present';
import { recordExport } from './record-event';
import { inOrder, selectEntries, type EntryQuery } from './select-entries';

/** Failed sign-ins can name any number of addresses. */
const mostFacetValues = 1000;

export const listAuditLog = route(calls.listAuditLog, {
  needs: 'auditLog.read',
  async handle({ body: { filter, order, page, pageSize }, scope, language }) {
    const entries = selectEntries(scope, filter);
    const { total } = await entries
      .select(({ fn }) => fn.countAll<number>().as('total'))
      .executeTakeFirstOrThrow();
    const rows = await inOrder(entries, order)
      .selectAll()
      .offset((page - 1) * pageSize)
      .limit(pageSize)
      .execute();
    return { total, items: rows.map((row) => presentEntry(row, language)) };
  },
});

function countBy(
  entries: EntryQuery,
  column: 'event' | 'userEmail',
): Promise<{ value: string; count: number }[]> {
  return entries
    .select(({ fn, ref }) => [ref(column).as('value'), fn.countAll<number>().as('count')])
    .where(column, '<>', '')
    .groupBy(column)
    .orderBy('count', 'desc')
    .orderBy(column)
    .limit(mostFacetValues)
    .execute();
}

export const getAuditLogFacets = route(calls.getAuditLogFacets, {
  needs: 'auditLog.read',
  async handle({ body: { filter }, scope, language }) {
    const events = await countBy(selectEntries(scope, { ...filter, events: [] }), 'event');
    const users = await countBy(selectEntries(scope, { ...filter, users: [] }), 'userEmail');
    return {
      events: events.map((row) => ({ ...row, label: eventName(row.value, language) })),
      users: users.map((row) => ({ ...row, label: row.value })),
    };
  },
});

export const exportAuditLog = route(calls.exportAuditLog, {
  needs: 'auditLog.read',
  transaction: false,
  async handle({ body: { format, filter, order }, scope, language }) {
    await recordExport(scope, 'auditLog.exported', format);
    return exportFile(scope, format, entryTable(selectEntries(scope, filter), order, language));
  },
});
