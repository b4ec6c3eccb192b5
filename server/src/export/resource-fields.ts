import { serviceName } from '@zorko/shared/contract/service-names';
import type { Resource } from '../engine/resource';
import type { Scope } from '../platform/scope';
import { grantedPlaces, isCluster } from '../projects/places';
import { typeNameOf } from '../resources/facets';
import type { StoredResource } from '../resources/loaders';
import { isManaged } from '../resources/managed';
import { isAnyOf } from '../scans/batch-sql';
import type { ExportColumn } from './export-file';

export interface TaggedResource extends StoredResource {
  tags: Resource['tags'];
}

/** By id. The loaders would keep every resource of an export in memory until it ends. */
export async function readResources(
  scope: Scope,
  ids: string[],
): Promise<Map<string, TaggedResource>> {
  const places = await grantedPlaces(scope);
  const rows = await scope.db
    .selectFrom('resources')
    .innerJoin('resourceBodies', 'resourceId', 'resources.id')
    .selectAll('resources')
    .select('tags')
    .where(isAnyOf('id', [...new Set(ids)]))
    .execute();
  return new Map(
    rows.flatMap((row): [string, TaggedResource][] => {
      const place = places.get(row.placeId);
      return place ? [[row.id, { ...row, place }]] : [];
    }),
  );
}

/** Opens in the project that the export was made in. */
export function consoleAddress({ services, projectId }: Scope, path: string): string {
  const query = projectId ? `?project=${encodeURIComponent(projectId)}` : '';
  return services.settings.publicUrl + path + query;
}

const yes = { en: 'Yes', ru: 'Да' };

export interface AboutResource {
  resource: TaggedResource;
  /** Set when the row comes from a report, and not from the scan of its connection. */
  reportedAt?: Date | null;
}

/** What every export says about a resource. */
export const resourceFields: ExportColumn<AboutResource>[] = [
  {
    key: 'resourceName',
    header: { en: 'Resource', ru: 'Ресурс' },
    value: ({ resource }) => resource.name,
  },
  {
    key: 'resourceType',
    header: { en: 'Resource type', ru: 'Тип ресурса' },
    value: ({ resource }) => resource.type,
    text: ({ resource }, language) => typeNameOf(resource.type, language),
  },
  {
    key: 'nativeId',
    header: { en: 'ID in the cloud', ru: 'Идентификатор в облаке' },
    value: ({ resource }) => resource.nativeId,
  },
  {
    key: 'resourceId',
    header: { en: 'Resource ID', ru: 'Идентификатор ресурса' },
    value: ({ resource }) => resource.id,
  },
  {
    key: 'account',
    header: { en: 'Account or cluster', ru: 'Аккаунт или кластер' },
    value: ({ resource }) => resource.place.cloudName,
  },
  {
    key: 'accountId',
    header: { en: 'Account ID', ru: 'Идентификатор аккаунта' },
    value: ({ resource }) => resource.place.cloudId,
  },
  {
    key: 'region',
    header: { en: 'Region', ru: 'Регион' },
    value: ({ resource }) => resource.place.region || null,
  },
  {
    key: 'namespace',
    header: { en: 'Namespace', ru: 'Пространство имён' },
    value: ({ resource }) => resource.place.folderName || null,
  },
  {
    key: 'cluster',
    header: { en: 'Cluster', ru: 'Кластер' },
    value: ({ resource: { place } }) => (isCluster(place) ? place.cloudName : null),
  },
  {
    key: 'isManaged',
    header: { en: 'Managed by the cloud', ru: 'Управляется облаком' },
    value: ({ resource }) => isManaged(resource),
  },
  {
    key: 'connector',
    header: { en: 'Connection', ru: 'Подключение' },
    value: ({ resource }) => resource.place.connectionName,
  },
  {
    key: 'scannedAt',
    header: { en: 'Last scan', ru: 'Последнее сканирование' },
    value: ({ resource, reportedAt = resource.place.checkedAt }) => reportedAt,
  },
  {
    key: 'isSample',
    header: { en: 'Sample data', ru: 'Демонстрационные данные' },
    value: ({ resource }) => resource.place.isSample,
    text: ({ resource }, language) => (resource.place.isSample ? yes[language] : ''),
  },
];

export function serviceField<Row>(serviceOf: (row: Row) => string): ExportColumn<Row> {
  return {
    key: 'serviceType',
    header: { en: 'Service', ru: 'Сервис' },
    value: serviceOf,
    text: (row, language) => serviceName(serviceOf(row), language),
  };
}
