import { sql } from 'kysely';
import type { Facts } from '../../engine/resource';
import type { Db } from '../../platform/database/database';
import { isAnyOf } from '../../scans/batch-sql';
import { podType, referenceOf, referencesOfPod } from '../image-references';
import type { Surroundings } from '../results/risk-results';

interface Subject {
  id: string;
  kind: string;
  /** An image's names and digests. */
  names: string[];
}

interface Known {
  id: string;
  facts: Facts;
  exposure: string | null;
  privilege: string | null;
}

function factsOf({ facts, exposure, privilege }: Known): Surroundings {
  return {
    exposed: exposure === 'unknown' ? undefined : facts.exposure?.open,
    privileged: privilege === 'unknown' ? undefined : facts.highPrivilege,
  };
}

function anyOf(answers: (boolean | undefined)[]): boolean | undefined {
  if (answers.includes(true)) return true;
  return answers.length === 0 || answers.includes(undefined) ? undefined : false;
}

function ofPods(pods: Surroundings[]): Surroundings {
  const both = pods.map(({ exposed, privileged }) =>
    exposed === false || privileged === false ? false : exposed && privileged,
  );
  return { exposed: anyOf(pods.map(({ exposed }) => exposed)), exposedAndPrivileged: anyOf(both) };
}

/** Gives a look-up. An image is as exposed as the Kubernetes workloads that run it. */
export async function readSurroundings(
  db: Db,
  owner: { organisationId: string; onlyConnectionId?: string },
  subjects: Subject[],
): Promise<(subject: Subject) => Surroundings> {
  const query = db
    .selectFrom('resources')
    .innerJoin('resourceBodies', 'resourceId', 'id')
    .select(['id', 'exposure', 'privilege', sql<Facts>`body->'facts'`.as('facts')])
    .where('organisationId', '=', owner.organisationId)
    .where('removedAt', 'is', null);
  const vmIds = subjects.filter(({ kind }) => kind === 'vm').map(({ id }) => id);
  const vms = vmIds.length > 0 ? await query.where(isAnyOf('id', vmIds)).execute() : [];
  const byId = new Map(vms.map((row) => [row.id, factsOf(row)]));

  // An invented cluster says nothing about a real image, nor a real cluster about an invented one.
  const places = db
    .selectFrom('places')
    .innerJoin('connections', 'connections.id', 'connectionId')
    .select('places.id')
    .where((where) =>
      owner.onlyConnectionId
        ? where('connectionId', '=', owner.onlyConnectionId)
        : where('provider', '<>', 'sample'),
    );
  const pods = subjects.some(({ kind }) => kind === 'image')
    ? await query.where('type', '=', podType).where('placeId', 'in', places).execute()
    : [];
  const byImage = new Map<string, Surroundings[]>();
  for (const pod of pods) {
    for (const reference of referencesOfPod(pod.facts).flat()) {
      const known = byImage.get(reference) ?? [];
      known.push(factsOf(pod));
      byImage.set(reference, known);
    }
  }

  return ({ id, kind, names }) =>
    kind === 'image'
      ? ofPods(names.flatMap((name) => byImage.get(referenceOf(name)) ?? []))
      : (byId.get(id) ?? {});
}
