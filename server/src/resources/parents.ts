import type { Scope } from '../platform/scope';
import { perScope } from '../projects/per-scope';
import { grantedPlaces, type StoredPlace } from '../projects/places';
import { findResourceType, typesWhere } from '../providers/registry';
import { isAnyOf } from '../scans/batch-sql';
import { loadBody, resourceLoader, type StoredResource } from './loaders';
import { relationsFrom } from './relations';
import { existingResources, kindOf } from './selection';

const holdingRelations = ['in', 'embeddedIn', 'memberOf'];

function keyOf({ provider, cloudId, folderId }: StoredPlace, level: 'cloud' | 'folder'): string {
  return JSON.stringify([provider, cloudId, level === 'folder' ? folderId : null]);
}

/** The ids of the resources that stand for the caller's clouds and folders. */
const holderIds = perScope(async (scope): Promise<Map<string, string>> => {
  const places = await grantedPlaces(scope);
  const rows = await existingResources(scope.db, [...places.keys()])
    .select(['id', 'type', 'placeId'])
    .where(
      isAnyOf(
        'type',
        typesWhere(({ holds }) => holds),
      ),
    )
    .execute();
  return new Map(
    rows.flatMap(({ id, type, placeId }): [string, string][] => {
      const [place, level] = [places.get(placeId), findResourceType(type)?.holds];
      return place && level ? [[keyOf(place, level), id]] : [];
    }),
  );
});

/** Normalisers name the nearest last. A user's groups and a machine's networks do not own it. */
async function namedParent(
  scope: Scope,
  child: StoredResource,
): Promise<StoredResource | undefined> {
  const kind = kindOf(child.type);
  if (kind === 'user' || kind === 'serviceAccount') return undefined;
  const holders = (await relationsFrom(scope, child))
    .filter((relation) => holdingRelations.includes(relation.kind))
    .map(({ resource }) => resource)
    .filter(({ type }) => kind === 'network' || kindOf(type) !== 'network');
  return holders.findLast((one) => holders.filter(({ type }) => type === one.type).length === 1);
}

/** The nearest of the caller's resources that holds this one. */
export async function parentOf(
  scope: Scope,
  child: StoredResource,
): Promise<StoredResource | null> {
  const named = await namedParent(scope, child);
  const { holds } = findResourceType(child.type) ?? {};
  if (named || holds === 'cloud') return named ?? null;
  const ids = await holderIds(scope);
  const folder = !holds && child.place.folderId ? ids.get(keyOf(child.place, 'folder')) : undefined;
  const id = folder ?? ids.get(keyOf(child.place, 'cloud'));
  return id ? resourceLoader(scope).load(id) : null;
}

/** Its own and those of all that holds it, where the nearer wins. Null if any went unread. */
export async function enrichedTags(
  scope: Scope,
  resource: StoredResource,
): Promise<Map<string, string> | null> {
  const tags = new Map<string, string>();
  const seen = new Set<string>();
  let holder: StoredResource | null = resource;
  while (holder && !seen.has(holder.id)) {
    seen.add(holder.id);
    const body = await loadBody(scope, holder);
    if (!body || body.unread.some(({ path }) => path === 'tags')) return null;
    for (const [key, value] of Object.entries(body.tags)) if (!tags.has(key)) tags.set(key, value);
    holder = await parentOf(scope, holder);
  }
  return tags;
}
