import { sql } from 'kysely';
import type { Scope } from '../../platform/scope';
import { perPlace } from '../../projects/per-place';
import { grantedPlaces, isCluster, type StoredPlace } from '../../projects/places';
import { resourceLoader } from '../../resources/loaders';
import { existingResources } from '../../resources/selection';
import { imageNames, podType, referenceOf, referencesOfPod, worldOf } from '../image-references';
import { importProvider } from '../import-provider';
import type { Workload } from './list-workloads';

const podsIn = perPlace(async (db, placeIds) => {
  const pods = await existingResources(db, placeIds)
    .innerJoin('resourceBodies', 'resourceId', 'id')
    .select(['id', 'placeId'])
    .select(sql`body->'facts'->'images'`.as('images'))
    .select(sql`body->'facts'->'pulledImages'`.as('pulledImages'))
    .where('type', '=', podType)
    .execute();
  return pods.map(({ id, placeId, ...facts }) => ({ id, placeId, images: referencesOfPod(facts) }));
});

/** The ids of the caller's Kubernetes workloads that run a scanned image. */
export async function podsRunning(scope: Scope, imageId: string): Promise<string[]> {
  const image = await resourceLoader(scope).load(imageId);
  if (!image) return [];
  const { names } = await scope.db
    .selectFrom('resources')
    .select(imageNames.as('names'))
    .where('id', '=', image.id)
    .executeTakeFirstOrThrow();
  const references = new Set(names.map(referenceOf));
  const places = [...(await grantedPlaces(scope)).values()].filter(
    (place) => worldOf(place) === worldOf(image.place),
  );
  return (await podsIn(scope, places))
    .flat()
    .filter(({ images }) => images.flat().some((one) => references.has(one)))
    .map(({ id }) => id);
}

/**
 * The images that run in these places and are not among their workloads: nobody scanned them, or
 * they are filed outside, as one that several namespaces share is. Imported manifests run nothing.
 */
export async function countUnreportedImages(
  scope: Scope,
  places: StoredPlace[],
  workloads: Workload[],
): Promise<number> {
  const clusters = places.filter(
    (place) => isCluster(place) && place.connectionProvider !== importProvider.code,
  );
  if (clusters.length === 0) return 0;
  const worlds = new Map(places.map((place) => [place.id, worldOf(place)]));
  const keysOf = (placeId: number, references: string[]): string[] =>
    references.map((reference) => `${worlds.get(placeId)} ${reference}`);
  const reported = new Set(
    workloads.flatMap(({ placeId, names }) => keysOf(placeId, names.map(referenceOf))),
  );
  const unreported = (await podsIn(scope, clusters))
    .flat()
    .flatMap(({ placeId, images }) => images.map((references) => keysOf(placeId, references)))
    .filter((keys) => !keys.some((key) => reported.has(key)));
  return new Set(unreported.map(([name]) => name)).size;
}
