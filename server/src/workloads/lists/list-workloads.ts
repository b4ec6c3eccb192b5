import { riskLevels, type RiskLevel } from '@zorko/shared/contract/vocabulary';
import { sql } from 'kysely';
import type { Control } from '../../engine/control';
import type { Sort } from '../../findings/order';
import type { Scope } from '../../platform/scope';
import { perPlace } from '../../projects/per-place';
import type { StoredPlace } from '../../projects/places';
import { typesWhere } from '../../providers/registry';
import { foldCase } from '../../resources/search-text';
import { isAnyOf } from '../../scans/batch-sql';
import { vulnerablePackage } from '../controls';
import { imageNames } from '../image-references';
import type { Aspect, TargetKind } from '../report';
import type { WorkloadState } from '../tables';
import { sortBy, workloadSelection, type PlaceFilter } from './selection';

/** A resource with reports, or a VM that could have them. */
export interface Workload {
  id: string;
  placeId: number;
  kind: TargetKind;
  sortName: string;
  searchText: string;
  /** An image's names and digests. */
  names: string[];
  /** Null until it is scanned. */
  state: WorkloadState | null;
  /** Its open findings that are not excluded. */
  open: [controlId: string, riskLevel: RiskLevel, count: number][];
}

export interface WorkloadFilter extends PlaceFilter {
  kinds?: TargetKind[] | null;
  riskLevels?: RiskLevel[] | null;
  scanned?: boolean | null;
  search?: string | null;
}

/** A daily agent may miss one run. */
const staleAfterMs = 48 * 3_600_000;

const workloadsIn = perPlace(async (db, placeIds) => {
  const { rows } = await sql<Workload>`
    select id, resources.place_id, coalesce(kind, 'vm') as kind, sort_name, search_text, state,
      case when kind = 'image' then ${imageNames} else '{}' end as names,
      case when kind is null then '[]' else (
        select coalesce(json_agg(json_build_array(control_id, risk_level, count)), '[]') from (
          select control_id, risk_level, count(*) from findings
          where resource_id = resources.id and status = 'open' and excluded_by is null group by 1, 2
        ) as counted
      ) end as open
    from resources left join workloads on resource_id = id
    where ${isAnyOf('resources.placeId', placeIds)} and removed_at is null
      and (kind is not null or ${isAnyOf(
        'type',
        typesWhere(({ kind }) => kind === 'vm'),
      )})
  `.execute(db);
  return rows;
});

export async function workloadsAt(
  scope: Scope,
  places: StoredPlace[],
  controls: Map<string, Control>,
): Promise<Workload[]> {
  return (await workloadsIn(scope, places)).flat().map((workload) => ({
    ...workload,
    open: workload.open.filter(([controlId]) => controls.has(controlId)),
  }));
}

export function countOpen({ open }: Workload, control: Control, level?: RiskLevel): number {
  return open
    .filter(([id, riskLevel]) => id === control.id && (!level || riskLevel === level))
    .reduce((total, [, , count]) => total + count, 0);
}

/** For the aspect, or for anything if none is given. */
export function isChecked({ state }: Workload, aspect: Aspect | null | undefined): boolean {
  const entries = state?.coverage ?? [];
  return entries.some((entry) => entry.checked && (!aspect || entry.aspect === aspect));
}

/** What cannot be scanned for an aspect must not count as left unscanned. */
export function canHave(
  { kind }: Pick<Workload, 'kind'>,
  aspect: Aspect | null | undefined,
): boolean {
  if (aspect === 'checks') return kind === 'vm';
  return !aspect || (kind !== 'cloudResource' && kind !== 'cluster');
}

/** An image's contents never change, so only a machine's report grows old. */
export function isStale({ kind, state }: Workload, now: Date): boolean {
  return kind === 'vm' && state !== null && now.getTime() - state.scannedAt > staleAfterMs;
}

export async function listWorkloads(scope: Scope, filter: WorkloadFilter): Promise<Workload[]> {
  const { places, controls } = await workloadSelection(scope, filter);
  const search = foldCase(filter.search?.trim() ?? '');
  return (await workloadsAt(scope, places, controls)).filter(
    (workload) =>
      (!filter.kinds?.length || filter.kinds.includes(workload.kind)) &&
      (typeof filter.scanned !== 'boolean' || filter.scanned === (workload.state !== null)) &&
      (!filter.riskLevels?.length ||
        filter.riskLevels.some((level) => countOpen(workload, vulnerablePackage, level) > 0)) &&
      workload.searchText.includes(search),
  );
}

export const workloadOrders = {
  severity: (workload) => [
    ...riskLevels.map((level) => countOpen(workload, vulnerablePackage, level)),
    workload.state ? 1 : 0,
  ],
  vulnerabilities: (workload) => [workload.state ? countOpen(workload, vulnerablePackage) : -1],
  name: ({ sortName }) => [sortName],
  scannedAt: ({ state }) => [state?.scannedAt ?? 0],
} satisfies Record<string, (workload: Workload) => (string | number)[]>;

export function sortWorkloads(
  workloads: Workload[],
  { by, direction }: { by: keyof typeof workloadOrders; direction: Sort['direction'] },
): Workload[] {
  const byName = sortBy(workloads, ({ sortName, id }) => [sortName, id], 'increase');
  return sortBy(byName, workloadOrders[by], direction);
}
