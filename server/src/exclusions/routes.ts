import * as calls from '@zorko/shared/contract/exclusions';
import type { AuditEvent } from '../audit/events';
import { recordEvent } from '../audit/record-event';
import { parseBody } from '../platform/http/parse-body';
import { route } from '../platform/http/route';
import type { Scope } from '../platform/scope';
import { lockAccess } from '../projects/lock';
import { findExclusion } from './access';
import { readChoices } from './choices';
import { changedBody } from './conditions';
import { describeExclusion } from './describe';
import { listExclusions as list } from './list-exclusions';
import { previewExclusion } from './preview';
import { deleteExclusions, saveExclusion } from './save-exclusion';
import type { ExclusionRow } from './tables';

async function record(scope: Scope, event: AuditEvent, exclusion: ExclusionRow): Promise<void> {
  const message = await describeExclusion(scope, exclusion);
  await recordEvent(scope, event, exclusion.reason, { message });
}

export const listExclusions = route(calls.listExclusions, {
  needs: 'findings.read',
  transaction: false,
  handle: ({ scope }) => list(scope),
});

export const addExclusion = route(calls.addExclusion, {
  needs: 'exclusions.manage',
  async handle({ body, scope }) {
    await lockAccess(scope.db, scope.organisationId);
    const exclusion = await saveExclusion(scope, body);
    await record(scope, 'exclusion.added', exclusion);
    return { exclusionIds: [exclusion.id] };
  },
});

export const updateExclusion = route(calls.updateExclusion, {
  needs: 'exclusions.manage',
  async handle({ body, scope }) {
    await lockAccess(scope.db, scope.organisationId);
    const saved = await findExclusion(scope, body.exclusionId);
    const merged = await changedBody(scope.db, saved, body);
    const changed = parseBody(calls.newExclusionSchema, merged);
    await record(scope, 'exclusion.changed', await saveExclusion(scope, changed, saved));
  },
});

export const removeExclusion = route(calls.removeExclusion, {
  needs: 'exclusions.manage',
  async handle({ body: { exclusionIds }, scope }) {
    await lockAccess(scope.db, scope.organisationId);
    for (const id of exclusionIds) {
      await record(scope, 'exclusion.removed', await findExclusion(scope, id));
    }
    await deleteExclusions(scope, exclusionIds);
  },
});

export const getExclusionPreview = route(calls.getExclusionPreview, {
  needs: 'exclusions.manage',
  transaction: false,
  handle: ({ body, scope }) => previewExclusion(scope, body),
});

export const getExclusionChoices = route(calls.getExclusionChoices, {
  needs: 'exclusions.manage',
  transaction: false,
  handle: ({ scope }) => readChoices(scope),
});
