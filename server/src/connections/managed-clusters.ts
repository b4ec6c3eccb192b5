import { managedCode } from '@zorko/shared/contract/credentials/kubernetes';
import type { ManagedCluster } from '@zorko/shared/contract/managed-clusters';
import { sql } from 'kysely';
import type { Db } from '../platform/database/database';
import type { Scope } from '../platform/scope';
import { UserError } from '../platform/user-error';
import { providers } from '../providers/registry';
import { isAnyOf } from '../scans/batch-sql';
import { readCloudTree } from './cloud-tree';
import { readConnectionStates } from './connection-states';
import type { Credentials } from './connector-access';

type Owner = Pick<Scope, 'db' | 'organisationId'>;

async function readVersions(db: Db, connectionIds: string[]): Promise<Map<string, string | null>> {
  const rows = await db
    .selectFrom('places')
    .innerJoin('resources', 'resources.placeId', 'places.id')
    .innerJoin('resourceBodies', 'resourceBodies.resourceId', 'resources.id')
    .select('places.connectionId')
    .select(sql<string | null>`body->'config'->>'version'`.as('version'))
    .where('places.connectionId', '=', sql<string>`any(${connectionIds})`)
    .where('places.folderId', '=', '')
    .where('resources.type', '=', 'k8s.cluster')
    .where('removedAt', 'is', null)
    .execute();
  return new Map(rows.map(({ connectionId, version }) => [connectionId, version]));
}

/** A sample's clusters are left out: there is nothing to connect to. */
export async function readManagedClusters({
  db,
  organisationId,
}: Owner): Promise<ManagedCluster[]> {
  const types = providers.flatMap(({ managedClusterType }) => managedClusterType ?? []);
  const [connections, rows] = await Promise.all([
    readConnectionStates(db, organisationId),
    db
      .selectFrom('resources')
      .innerJoin('places', 'places.id', 'resources.placeId')
      .innerJoin('connections', 'connections.id', 'places.connectionId')
      .innerJoin('clouds', (join) =>
        join
          .onRef('clouds.connectionId', '=', 'places.connectionId')
          .onRef('clouds.cloudId', '=', 'places.cloudId')
          .onRef('clouds.provider', '=', 'connections.provider'),
      )
      .select(['nativeId as id', 'resources.name', 'resources.id as resourceId', 'folderName'])
      .select(['clouds.provider', 'clouds.name as cloudName', 'connections.id as cloudAccId'])
      .where('resources.organisationId', '=', organisationId)
      .where(isAnyOf('resources.type', types))
      .where('removedAt', 'is', null)
      .orderBy('sortName')
      .orderBy('nativeId')
      .execute(),
  ]);
  const scanned = connections.filter(({ settings, checkedAt }) => settings.clusterId && checkedAt);
  const tree = await readCloudTree(db, scanned);
  const versions = await readVersions(db, [...tree.keys()]);
  return rows.map((row) => {
    const provider = managedCode(row.provider);
    const own = connections.find(
      (one) => one.provider === provider && one.settings.clusterId === row.id,
    );
    const namespaces = own && tree.get(own.id)?.flatMap(({ folders }) => folders);
    return {
      ...row,
      provider,
      isActive: own !== undefined,
      accId: own?.id ?? null,
      version: (own && versions.get(own.id)) ?? null,
      namespaces: namespaces?.map(({ name }) => name) ?? null,
      updatedAt: own?.checkedAt?.getTime() ?? null,
    };
  });
}

/** A link to a cluster must lead to one that was found, and that no other connection has. */
export async function checkClusterLink(
  owner: Owner,
  connection: { id: string; provider: string },
  { clusterId }: Credentials,
): Promise<void> {
  if (!clusterId) return;
  const cluster = (await readManagedClusters(owner)).find(
    ({ id, provider }) => id === clusterId && provider === connection.provider,
  );
  if (cluster && (cluster.accId ?? connection.id) === connection.id) return;
  const text = cluster
    ? {
        en: `The cluster ${cluster.name} is already connected`,
        ru: `Кластер ${cluster.name} уже подключён`,
      }
    : {
        en: 'No scan has found a cluster with this ID. Connect its cloud first, or leave the field empty',
        ru: 'Кластер с таким идентификатором не найден при сканировании. Сначала подключите его облако или оставьте поле пустым',
      };
  throw new UserError(text, { field: 'clusterId' });
}
