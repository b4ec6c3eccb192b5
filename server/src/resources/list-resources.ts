import { sql } from 'kysely';
import type { Condition } from '../findings/conditions';
import { totalOf } from '../findings/count-findings';
import { mergeParts, type IdRows } from '../findings/merge-parts';
import { sliceGroups } from '../findings/page-groups';
import type { Scope } from '../platform/scope';
import { UserError } from '../platform/user-error';
import { findResourceType } from '../providers/registry';
import { isAnyOf } from '../scans/batch-sql';
import { loadResources, type StoredResource } from './loaders';
import { matchCondition } from './match-condition';
import { byName, groupingOf, relevanceTo, type ResourceSort } from './order';
import type { Paging } from './paging';
import { matchesHead } from './search-head';
import { chosenSums, selectResources, type ResourceFilter, type Selection } from './selection';

/** Only what a query asks for is worked out. */
export interface ResourcePage {
  selection: Selection;
  unchecked: number;
  /** How many resources the condition was tried on, if there is one. */
  examined: number | null;
  total(): Promise<number>;
  items(): Promise<StoredResource[]>;
}

export interface ResourceList {
  total: number;
  items: StoredResource[];
}

/** By name: those of some types, and of them only those whose row meets `condition`. */
export async function listOfTypes(
  scope: Scope,
  filter: ResourceFilter & { types: string[] },
  paging: Paging,
  condition?: Condition,
): Promise<ResourceList> {
  if (!condition) {
    const page = await listResources(scope, filter, byName, paging);
    return { total: await page.total(), items: await page.items() };
  }
  const { query } = await selectResources(scope, filter);
  const rows = await query
    .select('id')
    .where(condition)
    .orderBy('sortName')
    .orderBy('id')
    .execute();
  const ids = rows.slice(paging.offset, paging.offset + paging.size).map(({ id }) => id);
  return { total: rows.length, items: await loadResources(scope, ids) };
}

export async function listResources(
  scope: Scope,
  { where, ...filter }: ResourceFilter & { where?: string | null },
  sort: ResourceSort,
  { offset, size }: Paging,
): Promise<ResourcePage> {
  const selection = await selectResources(scope, filter);
  const total = async (): Promise<number> => totalOf((await chosenSums(selection)).byCode);
  if (!where?.trim()) {
    const items = async (): Promise<StoredResource[]> =>
      loadResources(scope, await idsInOrder(selection, sort, { offset, size }));
    return { selection, unchecked: 0, examined: null, total, items };
  }

  const candidates = await idsInOrder(selection, sort, { offset: 0, size: await total() });
  const { ids, unchecked } = await matchCondition(scope, where, candidates);
  return {
    selection,
    unchecked,
    examined: candidates.length,
    total: async () => ids.length,
    items: () => loadResources(scope, ids.slice(offset, offset + size)),
  };
}

export function requireResourceType(type: string): string {
  if (findResourceType(type)) return type;
  throw new UserError(
    {
      en: `There is no resource type ${type}. The call getTypes lists them`,
      ru: `Типа ресурса ${type} не существует. Список типов даёт вызов getTypes`,
    },
    { field: 'type' },
  );
}

async function idsInOrder(
  selection: Selection,
  sort: ResourceSort,
  paging: Paging,
): Promise<string[]> {
  const parts = await pageQueries(selection, sort, paging);
  const rows = await Promise.all(parts.map((part) => part.execute()));
  return [...new Set(rows.flat().map(({ id }) => id))];
}

/** Every order ends with the id, so that pages neither repeat nor skip a row. */
async function pageQueries(
  selection: Selection,
  sort: ResourceSort,
  { offset, size }: Paging,
): Promise<IdRows[]> {
  const query = selection.query.select('id');
  const grouping = await groupingOf(selection, sort);
  if (!grouping) {
    const direction = sort.direction === 'increase' ? 'asc' : 'desc';
    const { kinds, types } = selection.filter;
    if (!selection.found && sort.by === 'name' && (kinds?.length || types?.length)) {
      const { byCode } = await chosenSums(selection);
      const values = [...new Set(byCode.map(({ meaning }) => meaning.type))];
      const parts = { column: 'type', values } as const;
      const merged = mergeParts(selection.scope.db, query, parts, { offset, size }, direction);
      if (merged) return [merged];
    }
    const relevance = relevanceTo(selection.filter.search?.trim() ?? '');
    const head = matchesHead(selection, sort, offset + size);
    const first = head ? query.where(head) : query;
    const ordered =
      sort.by === 'relevance'
        ? first.orderBy(relevance, direction).orderBy('sortName').orderBy('id')
        : first.orderBy('sortName', direction).orderBy('id', direction);
    return [ordered.offset(offset).limit(size)];
  }

  const { column, groups } = grouping;
  return sliceGroups(groups, offset, size).map((slice) =>
    query
      .where(isAnyOf(column, slice.keys))
      .$if(slice.keys.length > 1, (several) =>
        several.orderBy(sql`array_position(${slice.keys}, ${sql.ref(column)})`),
      )
      .orderBy('sortName')
      .orderBy('id')
      .offset(slice.offset)
      .limit(slice.limit),
  );
}
