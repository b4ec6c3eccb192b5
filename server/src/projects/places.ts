import type { Language } from '@zorko/shared/contract/language';
import type { Place } from '../engine/resource';
import { placesOfConnections } from './cloud-places';
import { importProvider } from '../workloads/import-provider';
import { perScope } from './per-scope';
import { projectConnections, requestedProjects } from './reach';
import { coverageOf } from './read-projects';

export interface StoredPlace extends Place {
  id: number;
  revision: number;
  provider: string;
  connectionId: string;
  connectionName: string;
  /** For a managed cluster it names the cloud, where `provider` is only `k8s`. */
  connectionProvider: string;
  /** Its resources are invented. */
  isSample: boolean;
  hasWorkloads: boolean;
  firstScanAt: Date | null;
  checkedAt: Date | null;
}

export const isCluster = ({ provider }: StoredPlace): boolean => /^k8s$|MS$/.test(provider);

/** Reports that name no cloud share one of ours, which is called in the reader's language. */
function named(place: StoredPlace, language: Language): StoredPlace {
  const isUnsorted = [place.provider, place.cloudId].every((one) => one === importProvider.code);
  return isUnsorted ? { ...place, cloudName: importProvider.name[language] } : place;
}

/** By the places of some connections, and then by what was granted of them. */
const kept = new WeakMap<StoredPlace[], Map<string, Map<number, StoredPlace>>>();

/**
 * The places of the requested project that the caller may see, by id. Every query of resources,
 * findings and rollups is limited to these, and none works them out for itself. Requests share
 * the map until a place changes.
 */
export const grantedPlaces = perScope(async (scope): Promise<Map<number, StoredPlace>> => {
  const connectionIds = (await projectConnections(scope)).map(({ id }) => id);
  const places = await placesOfConnections(scope, connectionIds);
  const projects = await requestedProjects(scope);
  const key = JSON.stringify([
    scope.language,
    projects.map(({ selection, connections }) => selection ?? connections.map(({ id }) => id)),
  ]);
  const grants = kept.get(places) ?? new Map<string, Map<number, StoredPlace>>();
  const granted =
    grants.get(key) ??
    new Map(
      places.filter(coverageOf(projects)).map((place) => [place.id, named(place, scope.language)]),
    );
  kept.set(places, grants.set(key, granted));
  return granted;
});
