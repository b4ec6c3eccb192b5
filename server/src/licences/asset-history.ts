import type { Assets } from '@zorko/shared/contract/licence';
import * as v from 'valibot';
import type { Db } from '../platform/database/database';
import { defineJob } from '../platform/jobs/job';
import type { Services } from '../platform/services';
import { countAssets } from './assets';

const dayMs = 86_400_000;
const recentDays = 30;

function dateOf(moment: number): string {
  return new Date(moment).toISOString().slice(0, 10);
}

/** Hourly, so that a server that runs for only part of a day still counts that day. */
export const recordAssets = defineJob({
  name: 'licences.record-assets',
  data: v.object({}),
  cron: '50 * * * *',
  async run({ services: { db, clock }, signal }): Promise<void> {
    const day = dateOf(clock.now().getTime());
    for (const { id } of await db.selectFrom('organisations').select('id').execute()) {
      signal.throwIfAborted();
      const { vm, dbhost } = await countAssets(db, id);
      await db
        .insertInto('assetHistory')
        .values({ organisationId: id, day, vm, dbhost })
        .onConflict((row) => row.columns(['organisationId', 'day']).doUpdateSet({ vm, dbhost }))
        .execute();
    }
  },
});

/** The counted days from `start` up to, and without, `end`. */
async function readDays(
  db: Db,
  organisationId: string,
  start: number,
  end: number,
): Promise<Map<string, Assets>> {
  const rows = await db
    .selectFrom('assetHistory')
    .select(['day', 'vm', 'dbhost'])
    .where('organisationId', '=', organisationId)
    .where('day', '>=', dateOf(start))
    .where('day', '<', dateOf(end))
    .execute();
  return new Map(rows.map(({ day, vm, dbhost }) => [day, { vm, dbhost, total: vm + dbhost }]));
}

export async function recentHistory(
  { db, clock }: Services,
  organisationId: string,
  current: Assets,
  days = recentDays,
): Promise<{ day: number; assets: Assets | null }[]> {
  const today = Math.floor(clock.now().getTime() / dayMs) * dayMs;
  const start = today - (days - 1) * dayMs;
  const counted = (await readDays(db, organisationId, start, today)).set(dateOf(today), current);
  return Array.from({ length: days }, (_, index) => {
    const day = start + index * dayMs;
    return { day, assets: counted.get(dateOf(day)) ?? null };
  });
}

export async function previousMonthMedian(
  { db, clock }: Pick<Services, 'db' | 'clock'>,
  organisationId: string,
): Promise<Assets | null> {
  const [year, month] = [clock.now().getUTCFullYear(), clock.now().getUTCMonth()];
  const days = await readDays(db, organisationId, Date.UTC(year, month - 1), Date.UTC(year, month));
  if (days.size === 0) return null;
  const medianOf = (name: keyof Assets): number =>
    median([...days.values()].map((day) => day[name]));
  return { vm: medianOf('vm'), dbhost: medianOf('dbhost'), total: medianOf('total') };
}

/** Half an asset is rounded down, in the customer's favour. */
function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return Math.floor(((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2);
}
