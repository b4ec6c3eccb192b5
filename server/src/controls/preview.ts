import { previewedResources, type ControlPreview } from '@zorko/shared/contract/controls';
import { sql, type SqlBool } from 'kysely';
import { describeGap } from '../engine/gap-text';
import type { Verdict } from '../engine/result';
import type { Scope } from '../platform/scope';
import { grantedPlaces } from '../projects/places';
import { withUsersThread } from '../resources/condition-thread';
import { existingResources } from '../resources/selection';
import { inBatches, isAnyOf } from '../scans/batch-sql';
import { connectorSource } from '../scans/store-run';
import { blameQuery, type Compiled } from './compile-query';
import { asControl } from './custom-controls';
import { unlistedMark, type AskControl } from './judge-custom';

const batchSize = 500;
const linesInNote = 3;

/** Nothing but the query decides a result. */
const draft = {
  id: '',
  name: '',
  description: '',
  service: '',
  riskLevel: 'Unknown',
  category: 'Security',
} as const;

/** The results that saving the control would give in the request's project, before exclusions. */
export async function previewControl(scope: Scope, compiled: Compiled): Promise<ControlPreview> {
  const { resourceType } = compiled;
  const places = await grantedPlaces(scope);
  const resources = await existingResources(scope.db, [...places.keys()])
    .innerJoin('resourceBodies', 'resourceId', 'id')
    .select(['id', 'name', 'placeId', 'gap'])
    .where('source', '=', connectorSource)
    .where((where) =>
      where('type', '=', resourceType).or(sql<SqlBool>`strpos(body::text, ${unlistedMark}) > 0`),
    )
    .orderBy('sortName')
    .orderBy('id')
    .execute();

  const group = (): ControlPreview['fail'] => ({ total: 0, items: [] });
  const preview = { resourceType, fail: group(), pass: group(), unknown: group() };
  const control = asControl({ ...draft, ...compiled });
  const now = scope.services.clock.now().getTime();

  await withUsersThread(scope, 'custom-control', async (judge: AskControl) => {
    for (const batch of inBatches(resources, batchSize)) {
      const bodies = await readBodies(scope, batch);
      const verdicts = await judge({ control, bodies, now });
      for (const [index, { id, name, placeId, gap }] of batch.entries()) {
        const given = verdicts[index];
        if (!given) continue;
        const verdict: Verdict = gap ? { status: 'unknown', gap } : given;
        const counted = preview[verdict.status];
        if (++counted.total > previewedResources) continue;
        const { cloudName, folderName, region } = places.get(placeId) ?? {};
        const place = [...new Set([cloudName, folderName, region])].filter(Boolean).join(' / ');
        counted.items.push({ id, name, place, note: noteOf(scope, verdict) });
      }
    }
  }).catch(blameQuery);
  return preview;
}

async function readBodies({ db }: Scope, batch: { id: string }[]): Promise<(string | null)[]> {
  const ids = batch.map(({ id }) => id);
  const rows = await db
    .selectFrom('resourceBodies')
    .select(['resourceId', sql<string>`body::text`.as('body')])
    .where(isAnyOf('resourceId', ids))
    .execute();
  const bodies = new Map(rows.map(({ resourceId, body }) => [resourceId, body]));
  return ids.map((id) => bodies.get(id) ?? null);
}

function noteOf({ language }: Scope, verdict: Verdict): string {
  if (verdict.status === 'pass') return '';
  if (verdict.status === 'unknown') return describeGap(verdict.gap)[language];
  const lines = verdict.evidence.map(({ path, value }) => `${path} = ${value}`);
  return lines.slice(0, linesInNote).join(', ') + (lines.length > linesInNote ? ', …' : '');
}
