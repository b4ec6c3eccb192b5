import { sql } from 'kysely';
import type { Scope } from '../../platform/scope';
import { grantedPlaces } from '../../projects/places';
import { resourceLoader } from '../../resources/loaders';
import { existingResources } from '../../resources/selection';
import { imageNames, referencesOf } from '../store/surroundings';

export const podType = 'k8s.workload';

/** The ids of the caller's Kubernetes workloads that run a scanned image. */
export async function podsRunning(scope: Scope, imageId: string): Promise<string[]> {
  const image = await resourceLoader(scope).load(imageId);
  if (!image) return [];
  const { names } = await scope.db
    .selectFrom('resources')
    .select(imageNames.as('names'))
    .where('id', '=', image.id)
    .executeTakeFirstOrThrow();
  const references = new Set(names.flatMap(referencesOf));

  // An invented cluster says nothing about a real image, nor a real cluster about an invented one.
  const placeIds = [...(await grantedPlaces(scope)).values()]
    .filter(({ isSample }) => isSample === image.place.isSample)
    .map(({ id }) => id);
  const pods = await existingResources(scope.db, placeIds)
    .innerJoin('resourceBodies', 'resourceId', 'id')
    .select(['id', sql<string[] | null>`body->'facts'->'images'`.as('images')])
    .where('type', '=', podType)
    .execute();
  return pods
    .filter(({ images }) => images?.flatMap(referencesOf).some((one) => references.has(one)))
    .map(({ id }) => id);
}
