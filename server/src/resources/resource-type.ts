import { serviceName } from '@zorko/shared/contract/service-names';
import { resourceKinds } from '@zorko/shared/contract/vocabulary';
import { describeGap } from '../engine/gap-text';
import type { Gap, Resource } from '../engine/resource';
import { riskLevelEnum } from '../findings/graph/control-type';
import { builder } from '../platform/graph/builder';
import type { Scope } from '../platform/scope';
import { isCluster } from '../projects/places';
import { findProvider, findResourceType } from '../providers/registry';
import type { ResourceList } from './list-resources';
import { loadBody, type StoredResource } from './loaders';
import { isManaged } from './managed';
import { pagingArguments, parsePaging } from './paging';
import { enrichedTags, parentOf } from './parents';
import { cloudType, connectionType } from './place-types';
import { relationsFrom, relationsTo, type Related, type RelatedPage } from './relations';
import { resultsLoader, type Results } from './results';
import { statusOf } from './status';
import { valueAt } from './value-at';

export const resourceKindType = builder.enumType('ResourceKind', { values: resourceKinds });

export const gapType = builder.objectRef<Gap & { path?: string }>('Gap').implement({
  description: 'Why something could not be read',
  fields: (t) => ({
    reason: t.exposeString('reason', {
      description: 'denied, throttled, unreachable, unsupported, insufficient, leftOut or error',
    }),
    permission: t.exposeString('permission', { nullable: true }),
    text: t.string({ resolve: (gap, _, { scope }) => describeGap(gap)[scope.language] }),
    path: t.exposeString('path', { nullable: true, description: 'Set for a part of a resource' }),
  }),
});

const tagType = builder.objectRef<[string, string]>('Tag').implement({
  fields: (t) => ({
    key: t.string({ resolve: ([key]) => key }),
    value: t.string({ resolve: ([, value]) => value }),
  }),
});

export const resourceType = builder.objectRef<StoredResource>('Resource');

export const resourceListType = builder.objectRef<ResourceList>('ResourceList').implement({
  fields: (t) => ({
    total: t.exposeInt('total'),
    items: t.expose('items', { type: [resourceType] }),
  }),
});

const relationType = builder.objectRef<Related>('Relation').implement({
  fields: (t) => ({
    kind: t.exposeString('kind'),
    resource: t.expose('resource', { type: resourceType }),
  }),
});

const relationPageType = builder.objectRef<RelatedPage>('RelationPage').implement({
  fields: (t) => ({
    total: t.exposeInt('total'),
    items: t.expose('items', { type: [relationType] }),
  }),
});

const resultsType = builder.objectRef<Results>('ResourceResults').implement({
  description: 'All zero when no control of the project applies to the resource',
  fields: (t) => ({
    open: t.exposeInt('open'),
    unknown: t.exposeInt('unknown'),
    excluded: t.exposeInt('excluded'),
    passed: t.exposeInt('passed'),
    riskLevel: t.expose('riskLevel', {
      type: riskLevelEnum,
      nullable: true,
      description: 'Of the most severe open finding',
    }),
  }),
});

function fromBody<Value>(
  read: (body: Resource | undefined) => Value,
): (resource: StoredResource, _: object, context: { scope: Scope }) => Promise<Value> {
  return async (resource, _, { scope }) => read(await loadBody(scope, resource));
}

export async function consoleLinkOf(
  scope: Scope,
  resource: StoredResource,
): Promise<string | null> {
  const body =
    resource.removedAt || resource.place.isSample ? undefined : await loadBody(scope, resource);
  return (body && findProvider(body.provider)?.consoleLink(body)) ?? null;
}

resourceType.implement({
  fields: (t) => ({
    id: t.exposeID('id'),
    name: t.exposeString('name'),
    nativeId: t.exposeString('nativeId', { description: "The provider's own id" }),
    resourceId: t.exposeString('nativeId', { description: 'The same as `nativeId`' }),
    resourceType: t.exposeString('type'),
    typeName: t.string({
      resolve: ({ type }, _, { scope }) => findResourceType(type)?.name[scope.language] ?? type,
    }),
    kind: t.field({
      type: resourceKindType,
      resolve: ({ type }) => findResourceType(type)?.kind ?? 'other',
    }),
    serviceType: t.string({ resolve: ({ type }) => findResourceType(type)?.service ?? '' }),
    serviceName: t.string({
      resolve: ({ type }, _, { scope }) =>
        serviceName(findResourceType(type)?.service ?? '', scope.language),
    }),
    provider: t.string({ resolve: ({ place }) => place.provider }),
    connectionId: t.id({ resolve: ({ place }) => place.connectionId }),
    connectionName: t.string({ resolve: ({ place }) => place.connectionName }),
    connection: t.expose('place', { type: connectionType }),
    isSample: t.boolean({
      description: 'It is invented, and belongs to a sample connection or to the demo',
      resolve: ({ place }) => place.isSample,
    }),
    cloudId: t.string({ resolve: ({ place }) => place.cloudId }),
    cloudName: t.string({ resolve: ({ place }) => place.cloudName }),
    cloud: t.expose('place', { type: cloudType }),
    cluster: t.field({
      type: cloudType,
      nullable: true,
      description: 'Its cloud, if that is a Kubernetes cluster',
      resolve: ({ place }) => (isCluster(place) ? place : null),
    }),
    parent: t.field({
      type: resourceType,
      nullable: true,
      description:
        'The nearest resource of the project that holds it: a cluster, group, folder, namespace or account',
      resolve: (resource, _, { scope }) => parentOf(scope, resource),
    }),
    status: t.string({
      nullable: true,
      description: "The provider's own word, such as `running`. Null if it gives none",
      resolve: fromBody(statusOf),
    }),
    region: t.string({ nullable: true, resolve: ({ place }) => place.region || null }),
    namespace: t.string({
      nullable: true,
      description: 'The namespace or folder',
      resolve: ({ place }) => place.folderName || null,
    }),
    firstSeenAt: t.float({ resolve: ({ firstSeenAt }) => firstSeenAt.getTime() }),
    removedAt: t.float({ nullable: true, resolve: ({ removedAt }) => removedAt?.getTime() }),
    createdAt: t.float({
      nullable: true,
      resolve: fromBody((body) => Date.parse(body?.createdAt ?? '') || null),
    }),
    gap: t.expose('gap', {
      type: gapType,
      nullable: true,
      description: 'Set when the last scan could not list it, so that all of it is from earlier',
    }),
    unread: t.field({ type: [gapType], resolve: fromBody((body) => body?.unread ?? []) }),
    isManaged: t.boolean({
      description: 'A managed database, or a machine that a managed Kubernetes service made',
      async resolve(resource, _, { scope }) {
        const isMachine = findResourceType(resource.type)?.kind === 'vm';
        const body = isMachine ? await loadBody(scope, resource) : undefined;
        return isManaged({ type: resource.type, tags: body?.tags ?? {} });
      },
    }),
    tags: t.field({
      type: [tagType],
      resolve: fromBody((body) => Object.entries(body?.tags ?? {})),
    }),
    enriched_tags: t.field({
      type: [tagType],
      nullable: true,
      description:
        'Its tags and those of every `parent` above it, where the nearer wins. Null if any could not be read',
      async resolve(resource, _, { scope }) {
        const tags = await enrichedTags(scope, resource);
        return tags && [...tags];
      },
    }),
    info: t.field({
      type: 'JSON',
      description: 'All that the scan knows: its `config`, `facts` and `activity`',
      resolve: fromBody((body) => ({
        config: body?.config,
        facts: body?.facts,
        activity: body?.activity,
      })),
    }),
    config: t.field({ type: 'JSON', resolve: fromBody((body) => body?.config ?? {}) }),
    facts: t.field({ type: 'JSON', resolve: fromBody((body) => body?.facts ?? {}) }),
    value: t.field({
      type: 'JSON',
      nullable: true,
      description: 'One part of config, facts, activity or tags. Null if it is absent or unread',
      args: { path: t.arg.string({ required: true, defaultValue: 'config' }) },
      resolve: async (resource, { path }, { scope }) =>
        valueAt(await loadBody(scope, resource), path),
    }),
    relations: t.field({
      type: [relationType],
      resolve: (resource, _, { scope }) => relationsFrom(scope, resource),
    }),
    incomingRelations: t.field({
      type: relationPageType,
      description: 'The resources whose `relations` name this one',
      args: pagingArguments,
      resolve: (resource, args, { scope }) => relationsTo(scope, resource, parsePaging(args)),
    }),
    results: t.field({
      type: resultsType,
      resolve: ({ id }, _, { scope }) => resultsLoader(scope).load(id),
    }),
    exposure: t.exposeString('exposure', {
      nullable: true,
      description: 'exposed, counted, half-exposed, private or unknown. Null if it does not apply',
    }),
    exposed: t.boolean({
      nullable: true,
      description:
        'Every address can reach it; for fewer see `exposedTo`. Null if it is unknown or does not apply',
      resolve: ({ exposure }) =>
        exposure && exposure !== 'unknown' ? exposure === 'exposed' : null,
    }),
    exposedTo: t.float({
      nullable: true,
      description: 'How many public addresses can reach it',
      resolve: fromBody((body) => body?.facts.exposure?.addresses),
    }),
    privilege: t.exposeString('privilege', {
      nullable: true,
      description: 'high, limited or unknown. Null if it does not apply',
    }),
    highPriv: t.boolean({
      nullable: true,
      description: 'Its `privilege` is high. Null if that is unknown or does not apply',
      resolve: ({ privilege }) =>
        privilege && privilege !== 'unknown' ? privilege === 'high' : null,
    }),
    scannedAt: t.float({ nullable: true, resolve: ({ place }) => place.checkedAt?.getTime() }),
    consoleLink: t.string({
      nullable: true,
      resolve: (resource, _, { scope }) => consoleLinkOf(scope, resource),
    }),
  }),
});
