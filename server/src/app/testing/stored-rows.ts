import { listTables, query, quote } from '../../platform/database/catalogue';
import type { Db } from '../../platform/database/database';

const owners: Record<string, string> = {
  organisation_id: '= $1',
  connection_id: 'in (select id from connections where organisation_id = $1)',
};

/**
 * Gives a function whose answer changes whenever a row of the organisation or of its connections
 * is added, written or deleted, in any table but the audit log.
 */
export async function watchStoredRows(db: Db, organisationId: string) {
  const measure = (table: string, condition: string): string =>
    `select '${table}' as name, count(*), sum(xmin::text::bigint) from ${quote(table)} where ${condition}`;
  const parts = (await listTables(db)).flatMap(({ name: table, columns }) => {
    const owner = Object.keys(owners).find((one) => columns.some(({ name }) => name === one));
    return owner && table !== 'audit_entries' ? measure(table, `${owner} ${owners[owner]}`) : [];
  });
  const text = `${[measure('organisations', 'id = $1'), ...parts].join(' union all ')} order by 1`;
  // A function keeps its plan, which takes longer to make than to run.
  await query(
    db,
    `create function stored_rows(text) returns setof text language plpgsql
     as $$ begin return query select part::text from (${text}) part; end $$`,
  );
  return () => query(db, 'select stored_rows($1)', [organisationId]);
}
