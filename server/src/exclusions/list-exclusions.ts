import type { Exclusion } from '@zorko/shared/contract/exclusions';
import { sql } from 'kysely';
import { isDemo } from '../demo/demo-id';
import type { Scope } from '../platform/scope';
import { grantedPlaces } from '../projects/places';
import { visibleProjects } from '../projects/reach';
import { inBatches, isAnyOf } from '../scans/batch-sql';
import { mayOpen } from './access';
import { matchedBy } from './matching';
import { namesOf } from './names';
import { readReach } from './reach';
import type { ExclusionRow } from './tables';

function secondsOf(time: Date): number {
  return Math.floor(time.getTime() / 1000);
}

/** The ids of those that match a finding which another exclusion holds. */
async function overlapped(scope: Scope, exclusions: ExclusionRow[]): Promise<Set<string>> {
  const reach = await readReach(scope.db, scope.organisationId);
  const ids: string[] = [];
  for (const batch of inBatches(exclusions, 50)) {
    const questions = batch.map(
      (exclusion) => sql`select ${exclusion.id}::text as id where exists (
        select from findings where excluded_by is not null and ${matchedBy(exclusion, reach)}
      )`,
    );
    const query = sql<{ id: string }>`${sql.join(questions, sql` union all `)}`;
    ids.push(...(await query.execute(scope.db)).rows.map(({ id }) => id));
  }
  return new Set(ids);
}

/** Newest first. One whose project is not offered any more is listed everywhere, or it would be lost. */
export async function listExclusions(scope: Scope): Promise<Exclusion[]> {
  const { db, organisationId, language } = scope;
  const placeIds = [...(await grantedPlaces(scope)).keys()];
  if (isDemo(scope)) return [];
  const projects = new Set((await visibleProjects(scope)).map(({ id }) => id));
  const counted = await db
    .selectFrom('findings')
    .select(({ fn }) => ['excludedBy', fn.countAll<number>().as('count')])
    .select(sql<boolean>`bool_or(${isAnyOf('placeId', placeIds)})`.as('isHere'))
    .where('organisationId', '=', organisationId)
    .where('excludedBy', 'is not', null)
    .groupBy('excludedBy')
    .execute();
  const counts = new Map(counted.map((row) => [row.excludedBy, row]));

  const all = db.selectFrom('exclusions').selectAll().where('organisationId', '=', organisationId);
  const rows: ExclusionRow[] = [];
  for (const row of await all.orderBy('createdAt', 'desc').orderBy('id').execute()) {
    const isOwn = row.projectId === (scope.projectId ?? row.projectId);
    const belongs = isOwn || !projects.has(row.projectId) || counts.get(row.id)?.isHere;
    if (belongs && (await mayOpen(scope, row))) rows.push(row);
  }

  const idle = rows.filter(({ id, lapsed }) => !lapsed && !counts.has(id));
  const covered = await overlapped(scope, idle);
  const now = scope.services.clock.now();
  return Promise.all(
    rows.map(async (row) => {
      const { id, projectId, expiresAt, changedAt } = row;
      const expired = expiresAt !== null && expiresAt <= now;
      return {
        ...row.conditions,
        ...(await namesOf(scope, row, language)),
        exclusionId: id,
        description: row.reason,
        createdBy: row.createdBy,
        createTimeSec: secondsOf(row.createdAt),
        changedBy: row.changedBy,
        changeTimeSec: changedAt && secondsOf(changedAt),
        expirationDateSec: expiresAt && secondsOf(expiresAt),
        expired,
        projectId,
        chosenCount: row.chosenCount,
        excludedCount: counts.get(id)?.count ?? 0,
        matchesNothing: !expired && !counts.has(id) && !covered.has(id),
      };
    }),
  );
}
