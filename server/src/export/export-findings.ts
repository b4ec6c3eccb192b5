import { exportFindings } from '@zorko/shared/contract/export';
import type { Selectable } from 'kysely';
import { recordExport } from '../audit/record-event';
import { adviceLoader, countedIds } from '../cost/graph/advice-type';
import { costSource } from '../cost/visibility';
import { exclusionLoader } from '../exclusions/finding-exclusion';
import { narrow, showsDetails } from '../findings/conditions';
import { countFindings } from '../findings/count-findings';
import { findingFilterInput, sortInput } from '../findings/graph/inputs';
import { matchingFindings } from '../findings/list-findings';
import { groupingOf, type Sort } from '../findings/order';
import { chosenControls, select, withDefaults, type Selection } from '../findings/selection';
import type { FindingTable } from '../findings/tables';
import { countLocked } from '../licences/locked-findings';
import { route } from '../platform/http/route';
import type { Scope } from '../platform/scope';
import { cveLoader, reportTimeLoader } from '../workloads/lists/loaders';
import { readBatches } from './batches';
import { costColumns, type Saving } from './cost-columns';
import { detailColumns } from './detail-columns';
import { exclusionColumns } from './exclusion-columns';
import { chooseColumns, exportFile, type ExportColumn } from './export-file';
import { findingColumns, type FindingRow } from './finding-columns';
import { parseGraphInput } from './graph-input';
import { readResources } from './resource-fields';
import { splitTags, tagsColumn } from './tags';

type Column = ExportColumn<FindingRow>;

const mostSevereFirst: Sort = { by: 'severity', direction: 'decrease' };

export const exportFindingsRoute = route(exportFindings, {
  needs: 'findings.read',
  transaction: false,
  async handle({ body, scope }) {
    const filter = parseGraphInput(findingFilterInput, 'filter', body.filter) ?? {};
    const sort = parseGraphInput(sortInput, 'sort', body.sort) ?? mostSevereFirst;
    const selection = await select(scope, withDefaults(filter));
    const ofSome = (group: Column[], appliesTo: Column['appliesTo']): Column[] =>
      body.format === 'json' ? group.map((column) => ({ ...column, appliesTo })) : [];
    const details =
      body.columns || showsDetails(selection)
        ? detailColumns
        : ofSome(detailColumns, ({ detail }) => Boolean(detail));
    const savings =
      body.columns || isOnlyCost(selection)
        ? costColumns
        : ofSome(costColumns, ({ saving }) => Boolean(saving));
    const exclusions = body.columns || filter.excluded ? exclusionColumns : [];
    const all = [
      ...(await findingColumns(scope)),
      ...details,
      ...savings,
      ...exclusions,
      tagsColumn,
    ];
    const chosen = chooseColumns(all, body.columns);
    const narrowing = await narrow(selection);
    const query = matchingFindings(selection, narrowing).clearSelect();
    const rows = readBatches(query.selectAll(), {
      grouping: groupingOf(selection, await countFindings(selection, narrowing), sort),
      column: sort.by === 'firstSeen' ? 'firstSeenAt' : 'sortName',
      direction: sort.direction,
    });
    const columns =
      body.format === 'csv'
        ? await splitTags(scope.db, chosen, query.select('resourceId'))
        : chosen;

    const file = exportFile(scope, body.format, {
      columns,
      batches: complete(selection, rows),
      lockedFindings: await countLocked(scope, filter),
    });
    await recordExport(scope, 'findings.exported', body.format);
    return file;
  },
});

function isOnlyCost(selection: Selection): boolean {
  const controls = chosenControls(selection);
  return controls.length > 0 && controls.every(({ type }) => type === 'cost');
}

async function savingOf(
  scope: Scope,
  { id, source }: Selectable<FindingTable>,
): Promise<Saving | undefined> {
  const advice = source === costSource ? await adviceLoader(scope).load(id) : undefined;
  return advice && { advice, counted: (await countedIds(scope)).has(id) };
}

async function* complete(
  { scope, controls }: Selection,
  batches: AsyncIterable<Selectable<FindingTable>[]>,
): AsyncGenerator<FindingRow[]> {
  for await (const rows of batches) {
    const resources = await readResources(
      scope,
      rows.map(({ resourceId }) => resourceId),
    );
    const cves = await Promise.all(
      rows.map(async ({ placeId, cveId: id }) =>
        id ? cveLoader(scope).load({ placeId, id }) : undefined,
      ),
    );
    const times = await Promise.all(
      rows.map(async ({ detail, resourceId }) =>
        detail ? reportTimeLoader(scope).load(resourceId) : undefined,
      ),
    );
    const savings = await Promise.all(rows.map((row) => savingOf(scope, row)));
    const exclusions = await Promise.all(
      rows.map(async ({ excludedBy }) =>
        excludedBy ? exclusionLoader(scope).load(excludedBy) : undefined,
      ),
    );
    adviceLoader(scope).clearAll();
    cveLoader(scope).clearAll();
    reportTimeLoader(scope).clearAll();
    yield rows.flatMap((row, index) => {
      const control = controls.get(row.controlId);
      const resource = resources.get(row.resourceId);
      return control && resource
        ? {
            ...row,
            control,
            resource,
            cve: cves[index],
            reportedAt: times[index],
            saving: savings[index],
            exclusion: exclusions[index],
          }
        : [];
    });
  }
}
