import { severities } from '@zorko/shared/contract/vocabulary';
import { renderFix, type RenderedFix } from '../../engine/fix';
import type { EvidenceLine } from '../../engine/result';
import { builder } from '../../platform/graph/builder';
import type { Scope } from '../../platform/scope';
import { loadBody } from '../../resources/loaders';
import { connectionType, emitterType } from '../../resources/place-types';
import { consoleLinkOf, gapType, resourceType } from '../../resources/resource-type';
import { historyLoader, type FindingEvent, type StoredFinding } from '../loaders';
import { closeReasons, eventKinds, findingStatuses } from '../tables';
import { dayMs } from '../tally';
import { controlType, riskLevelEnum } from './control-type';

type Fix = RenderedFix & { text: string };

export const statusEnum = builder.enumType('FindingStatus', { values: findingStatuses });
const markerEnum = builder.enumType('FindingMarker', { values: ['new', 'reopened'] as const });
const closeReasonEnum = builder.enumType('CloseReason', { values: closeReasons });
const eventKindEnum = builder.enumType('FindingEventKind', { values: eventKinds });

const evidenceType = builder.objectRef<EvidenceLine>('EvidenceLine').implement({
  fields: (t) => ({
    path: t.exposeString('path'),
    value: t.exposeString('value'),
    offending: t.exposeBoolean('offending'),
  }),
});

const guideType = builder.objectRef<Fix>('Guide').implement({
  description: 'How to fix a finding',
  fields: (t) => ({
    text: t.exposeString('text', { description: "The steps in the provider's console" }),
    cli: t.exposeString('cli', { nullable: true }),
    terraform: t.exposeString('terraform', { nullable: true }),
  }),
});

const eventType = builder.objectRef<FindingEvent>('FindingEvent').implement({
  fields: (t) => ({
    kind: t.expose('kind', { type: eventKindEnum }),
    closeReason: t.expose('closeReason', { type: closeReasonEnum, nullable: true }),
    at: t.float({ resolve: ({ happenedAt }) => happenedAt.getTime() }),
  }),
});

function markerOf(finding: StoredFinding, now: Date): 'new' | 'reopened' | null {
  const { status, reopenedAt, firstSeenAt, resource } = finding;
  if (status !== 'open') return null;
  if (reopenedAt) return 'reopened';
  // A cloud's first scan would mark every row.
  const isLater = firstSeenAt > (resource.place.firstScanAt ?? now);
  return isLater && now.getTime() - firstSeenAt.getTime() < dayMs ? 'new' : null;
}

async function fixOf(scope: Scope, { control, resource }: StoredFinding): Promise<Fix> {
  // A finding about a failed listing is on the account, where the control's commands do not fit.
  const body = resource.type === control.resource ? await loadBody(scope, resource) : undefined;
  const { language } = scope;
  return { text: control.fix[language], ...(body && renderFix(control, body, language)) };
}

export const findingType = builder.objectRef<StoredFinding>('Finding').implement({
  fields: (t) => ({
    id: t.exposeID('id'),
    status: t.expose('status', { type: statusEnum }),
    riskLevel: t.expose('riskLevel', { type: riskLevelEnum }),
    severity: t.int({ resolve: ({ riskLevel }) => severities[riskLevel] }),
    control: t.expose('control', { type: controlType }),
    resource: t.expose('resource', { type: resourceType }),
    emitter: t.field({ type: emitterType, resolve: ({ resource }) => resource.place }),
    connection: t.field({ type: connectionType, resolve: ({ resource }) => resource.place }),
    excluded: t.boolean({ resolve: ({ excludedBy }) => excludedBy !== null }),
    marker: t.field({
      type: markerEnum,
      nullable: true,
      description: "New lasts a day, and is not given by a cloud's first scan",
      resolve: (finding, _, { scope }) => markerOf(finding, scope.services.clock.now()),
    }),
    firstSeenAt: t.float({ resolve: ({ firstSeenAt }) => firstSeenAt.getTime() }),
    fixedAt: t.float({
      nullable: true,
      resolve: ({ status, fixedAt }) => (status === 'fixed' ? fixedAt?.getTime() : null),
    }),
    closeReason: t.field({
      type: closeReasonEnum,
      nullable: true,
      resolve: ({ status, closeReason }) => (status === 'fixed' ? closeReason : null),
    }),
    gap: t.expose('gap', {
      type: gapType,
      nullable: true,
      description: 'Why it is unknown or, when it is open, why it was not checked again',
    }),
    evidence: t.field({
      type: [evidenceType],
      description: 'From when it last failed; empty while it is unknown',
      resolve: ({ status, evidence }) => (status === 'unknown' ? [] : evidence),
    }),
    guide: t.field({ type: guideType, resolve: (finding, _, { scope }) => fixOf(scope, finding) }),
    history: t.field({
      type: [eventType],
      description: 'Newest first',
      resolve: ({ id }, _, { scope }) => historyLoader(scope).load(id),
    }),
    consoleLink: t.string({
      nullable: true,
      resolve: ({ resource }, _, { scope }) => consoleLinkOf(scope, resource),
    }),
  }),
});
