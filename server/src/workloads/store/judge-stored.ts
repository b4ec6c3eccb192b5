import { sampleProvider } from '@zorko/shared/contract/credentials/sample';
import { sql } from 'kysely';
import { readScanSettings } from '../../scan-settings/stored-settings';
import { isAnyOf } from '../../scans/batch-sql';
import type { Subject } from '../../scans/reconcile';
import type { StoreRun } from '../../scans/store-run';
import { withThread, type Ask } from '../../scans/thread-calls';
import { imageNames } from '../image-references';
import { feedsFor } from './feeds-for';
import type { Answer, Case, Question } from './judge';
import { closeUnanswered, storeConclusions, storePage } from './store-results';
import { readSurroundings } from './surroundings';
import { resourceLimits } from './thread-memory';
import type { Surroundings } from '../results/risk-results';

/** Resources are judged together until their reports hold this many items. */
const itemsInGroup = 10_000;
const resourcesInGroup = 200;
const largeLoad = 2000;

export interface Due extends Subject {
  revision: number;
  context: string;
  size: number;
  around: Surroundings;
}

/** Those with a new report, and those that a scan or a change of settings has made different. */
async function readDue(
  { database: { db }, connection }: StoreRun,
  settings: unknown,
): Promise<Due[]> {
  const ofSources = sql`from workload_sources where resource_id = resources.id`;
  const rows = await db
    .selectFrom('workloads')
    .innerJoin('resources', 'resources.id', 'resourceId')
    .innerJoin('places', 'places.id', 'resources.placeId')
    .select(['resources.id', 'resources.organisationId', 'resources.placeId', 'sortName', 'gap'])
    .select(['removedAt', 'kind', 'workloads.revision', 'judgedRevision', 'context'])
    .select(sql<number>`(select coalesce(sum(size), 0)::integer ${ofSources})`.as('size'))
    .select(imageNames.as('names'))
    .where('connectionId', '=', connection.id)
    .orderBy('resources.placeId')
    .execute();
  const onlyConnectionId = connection.provider === sampleProvider ? connection.id : undefined;
  const aroundOf = await readSurroundings(db, { ...connection, onlyConnectionId }, rows);
  return rows.flatMap((row) => {
    const around = aroundOf(row);
    const context = JSON.stringify([row.placeId, row.sortName, row.removedAt, around, settings]);
    const isDue = row.revision !== row.judgedRevision || row.context !== context;
    return isDue ? { ...row, source: 'reports', around, context } : [];
  });
}

function inGroups(all: Due[]): Due[][] {
  const groups: Due[][] = [];
  let size = Infinity;
  for (const due of all) {
    if (size + due.size > itemsInGroup || groups.at(-1)?.length === resourcesInGroup) {
      groups.push([]);
      size = 0;
    }
    groups.at(-1)?.push(due);
    size += due.size;
  }
  return groups;
}

async function readCases({ database: { db } }: StoreRun, group: Due[]): Promise<Case[]> {
  const ids = group.filter(({ removedAt }) => !removedAt).map(({ id }) => id);
  const sources = await db
    .selectFrom('workloadSources')
    .select(['resourceId', 'source', 'header', 'scannedAt'])
    .where(isAnyOf('resourceId', ids))
    .orderBy('scannedAt', 'desc')
    .orderBy('source')
    .execute();
  const parts = await db
    .selectFrom('workloadParts')
    .select(['resourceId', 'source', 'aspect', 'body'])
    .where(isAnyOf('resourceId', ids))
    .orderBy('id', 'desc')
    .execute();
  return group.map(({ id, placeId, around }) => ({
    ...{ id, placeId, around },
    sources: sources
      .filter(({ resourceId }) => resourceId === id)
      .map(({ source, header, scannedAt }) => ({
        header,
        scannedAt: scannedAt.getTime(),
        parts: parts.filter((part) => part.resourceId === id && part.source === source),
      })),
  }));
}

export type Judge = Ask<Question, Answer>;

/** Starts the thread that judges reports, which several runs may then share. */
export function withJudge(
  signal: AbortSignal | undefined,
  work: (judge: Judge) => Promise<void>,
): Promise<void> {
  return withThread('judge', { signal, resourceLimits }, work);
}

/**
 * Brings the findings of a connection's workloads up to date with their reports, the feeds and the
 * settings. Running it again finishes a run that was cut short.
 */
export async function judgeStored(run: StoreRun, judge?: Judge): Promise<void> {
  const { database, connection, now, signal } = run;
  const settingsOf = await readScanSettings(database.db, [connection.id]);
  const ignored = settingsOf(connection.id).ignoredVulnerabilities;
  const due = await readDue(run, ignored);
  if (due.length === 0) return;

  let written = 0;
  let isOvertaken = false;
  async function judgeDue(ask: Judge): Promise<void> {
    for (const group of inGroups(due)) {
      const subjects = new Map(group.map((subject) => [subject.id, subject]));
      const { wanted = [] } = await ask({ load: await readCases(run, group) });
      const feeds = await feedsFor(run, wanted);
      const { conclusions = [] } = await ask({ feeds, ignored, now });
      const answered = new Set<string>();
      for (;;) {
        const { page } = await ask({ nextPage: true });
        if (!page) break;
        written += await storePage(run, subjects, page);
        for (const { id } of page.outcomes) answered.add(id);
      }
      await closeUnanswered(run, subjects, conclusions, answered);
      if (!(await storeConclusions(run, subjects, conclusions))) isOvertaken = true;
    }
  }
  await (judge ? judgeDue(judge) : withJudge(signal, judgeDue));
  if (written > largeLoad) await database.afterLargeLoad(['findings', 'findingEvents', 'cves']);
  if (isOvertaken) await judgeStored(run, judge);
}
