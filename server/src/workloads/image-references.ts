import { sql } from 'kysely';
import type { StoredPlace } from '../projects/places';

export const podType = 'k8s.workload';

/** The digests and names in the reports of a row of `resources`. */
export const imageNames = sql<string[]>`array(
  select unnest(digests || target_id || (header->'target'->>'name'))
  from workload_sources where resource_id = resources.id
)`;

/** `nginx` and `docker.io/library/nginx:latest` are one image. */
export function referenceOf(image: string): string {
  if (image.startsWith('sha256:')) return image;
  const [name = '', digest] = image.split('@');
  const short = name.replace(/^(index\.)?docker\.io\//, '').replace(/^library\//, '');
  return digest || (/:[^/]+$/.test(short) ? short : `${short}:latest`);
}

const textsOf = (value: unknown): string[] => (Array.isArray(value) ? value.map(String) : []);

/** For each image of a Kubernetes workload: its name as written, then the digests that it runs. */
export function referencesOfPod({ images, pulledImages }: Record<string, unknown>): string[][] {
  const pulled = textsOf(pulledImages);
  return textsOf(images).map((image) =>
    [image, ...pulled.filter((one) => one.startsWith(`${image}@`))].map(referenceOf),
  );
}

/** An invented image says nothing about a real cluster, nor a real image about an invented one. */
export function worldOf(place: StoredPlace | undefined): string {
  return place?.isSample ? place.connectionId : '';
}
