import { sql, type SqlBool } from 'kysely';
import type { ResourceList } from '../resources/list-resources';
import { loadResources } from '../resources/loaders';
import type { Paging } from '../resources/paging';
import { isAnyOf } from '../scans/batch-sql';
import { countFindings, totalOf } from './count-findings';
import { chosenControls, type Selection } from './selection';

/** The resources that pass the selection's one control, by name. */
export async function listPasses(selection: Selection, paging: Paging): Promise<ResourceList> {
  const { scope, places } = selection;
  const [control] = chosenControls(selection);
  if (!control) return { total: 0, items: [] };

  const { byResult } = await countFindings(selection, {});
  const passes = byResult.filter(
    (result) => result.control === control && result.status === 'passed',
  );
  // Only the controls that judge reports or cost have no condition.
  const isOfReports = control.failsWhen === '';
  const ownTable = control.type === 'cost' ? 'costSubjects' : 'workloads';
  const counted = sql
    .table(isOfReports ? ownTable : 'countedPasses')
    .$castTo<{ resourceId: string }>();
  const rows = await scope.db
    .selectFrom('resources')
    .innerJoin(counted.as('counted'), 'counted.resourceId', 'resources.id')
    .select('id')
    .where(isAnyOf('resources.placeId', [...places.keys()]))
    .$if(!isOfReports, (query) => query.where('type', '=', control.resource))
    .where(sql<SqlBool>`passes->>${control.id}::text is not null`)
    .orderBy('sortName')
    .orderBy('id')
    .offset(paging.offset)
    .limit(paging.size)
    .execute();
  const ids = rows.map(({ id }) => id);
  return { total: totalOf(passes), items: await loadResources(scope, ids) };
}
