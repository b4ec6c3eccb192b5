import { builder } from '../platform/graph/builder';
import type { StoredPlace } from '../projects/places';

export const connectionType = builder.objectRef<StoredPlace>('Connection').implement({
  fields: (t) => ({
    id: t.exposeID('connectionId', { description: 'The `accId` of calls' }),
    name: t.exposeString('connectionName'),
    provider: t.exposeString('connectionProvider'),
  }),
});

export const cloudType = builder.objectRef<StoredPlace>('Cloud').implement({
  description: "A provider's account, cloud, subscription or project, or a cluster",
  fields: (t) => ({ id: t.exposeID('cloudId'), name: t.exposeString('cloudName') }),
});

export const emitterType = builder.objectRef<StoredPlace>('Emitter').implement({
  description: 'Where a finding comes from',
  fields: (t) => ({
    accountName: t.exposeString('connectionName', { description: "The connection's name" }),
    cloud: t.field({ type: cloudType, resolve: (place) => place }),
    region: t.string({ nullable: true, resolve: ({ region }) => region || null }),
  }),
});

export const placeFilter = builder.inputType('PlaceFilter', {
  fields: (t) => ({
    cloudIds: t.stringList(),
    regions: t.stringList(),
    namespaces: t.stringList(),
  }),
});
