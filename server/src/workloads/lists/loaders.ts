import { severities } from '@zorko/shared/contract/vocabulary';
import DataLoader from 'dataloader';
import { sql } from 'kysely';
import type { Scope } from '../../platform/scope';
import { perScope } from '../../projects/per-scope';
import { foldCase } from '../../resources/search-text';
import { isAnyOf, unnest } from '../../scans/batch-sql';
import type { Package } from '../report';
import { distinctPackages } from '../results/packages';
import { scoreOf, type Cve, type CveFacts } from '../results/result';
import { unpackPart } from '../store/parts';
import { workloadsAt, type Workload } from './list-workloads';
import { sortBy, workloadSelection } from './selection';

export interface CveKey {
  placeId: number;
  id: string;
}

/** The keys must be of places that the caller may see. */
export const cveLoader = perScope(
  (scope) =>
    new DataLoader<CveKey, Cve | undefined, string>(
      async (keys) => {
        const batch = unnest([...keys], { placeId: 'integer', id: 'text' });
        const rows = await scope.db
          .selectFrom('cves')
          .selectAll()
          .where(sql<boolean>`(place_id, id) in (select * from ${batch})`)
          .execute();
        const byKey = new Map(rows.map((row) => [`${row.placeId} ${row.id}`, row]));
        return keys.map(({ placeId, id }) => {
          const row = byKey.get(`${placeId} ${id}`);
          return row && { ...row.facts, description: row.description ?? undefined };
        });
      },
      { cacheKeyFn: ({ placeId, id }) => `${placeId} ${id}` },
    ),
);

export const workloadLoader = perScope(
  (scope) =>
    new DataLoader<{ id: string; placeId: number }, Workload | undefined>(async (keys) => {
      const { places, controls } = await workloadSelection(scope, {});
      const placeIds = new Set(keys.map(({ placeId }) => placeId));
      const asked = places.filter(({ id }) => placeIds.has(id));
      const all = await workloadsAt(scope, asked, controls);
      const byId = new Map(all.map((workload) => [workload.id, workload]));
      return keys.map(({ id }) => byId.get(id));
    }),
);

/** When each resource's latest report was made. The ids must be of resources that the caller may see. */
export const reportTimeLoader = perScope(
  (scope) =>
    new DataLoader<string, Date | undefined>(async (ids) => {
      const rows = await scope.db
        .selectFrom('workloadSources')
        .select(['resourceId', 'scannedAt'])
        .where(isAnyOf('resourceId', ids))
        .orderBy('scannedAt')
        .execute();
      const latest = new Map(rows.map(({ resourceId, scannedAt }) => [resourceId, scannedAt]));
      return ids.map((id) => latest.get(id));
    }),
);

/** By name, from all of the resource's sources. */
export async function readPackages(scope: Scope, id: string, search: string): Promise<Package[]> {
  const parts = await scope.db
    .selectFrom('workloadParts')
    .select('body')
    .where('resourceId', '=', id)
    .where('aspect', '=', 'packages')
    .execute();
  const lists = await Promise.all(parts.map(({ body }) => unpackPart<'packages'>(body)));
  const folded = foldCase(search.trim());
  const found = distinctPackages(lists.flat()).filter(({ name }) =>
    foldCase(name).includes(folded),
  );
  return sortBy(found, ({ name, version, path }) => [name, version, path ?? ''], 'increase');
}

/** The ids of the controls that a resource's reports pass. */
export const passesLoader = perScope(
  (scope) =>
    new DataLoader<string, string[]>(async (ids) => {
      const query = scope.db.selectFrom('workloads').select(['resourceId', 'passes']);
      const rows = await query.where(isAnyOf('resourceId', ids)).execute();
      const byId = new Map(rows.map(({ resourceId, passes }) => [resourceId, Object.keys(passes)]));
      return ids.map((id) => byId.get(id) ?? []);
    }),
);

/** A resource's open CVEs, the most severe first. */
export const worstCvesLoader = perScope(
  (scope) =>
    new DataLoader<string, (CveKey & { facts: CveFacts })[]>(async (ids) => {
      const rows = await scope.db
        .selectFrom('findings')
        .innerJoin('cves', (join) =>
          join.onRef('cves.placeId', '=', 'findings.placeId').onRef('cves.id', '=', 'cveId'),
        )
        .select(['resourceId', 'cves.placeId', 'cves.id', 'facts', 'riskLevel'])
        .where(isAnyOf('resourceId', ids))
        .where('status', '=', 'open')
        .where('excludedBy', 'is', null)
        .execute();
      const byResource = new Map(ids.map((id) => [id, new Map<string, (typeof rows)[number]>()]));
      const rank = (row: (typeof rows)[number]): (string | number)[] => [
        severities[row.riskLevel],
        scoreOf(row.facts) ?? -1,
        row.id,
      ];
      for (const row of sortBy(rows, rank, 'decrease')) {
        byResource.get(row.resourceId)?.set(row.id, row);
      }
      return [...byResource.values()].map((cves) => [...cves.values()]);
    }),
);
