import { sql } from 'kysely';
import type { Selection } from '../findings/selection';
import { providers } from '../providers/registry';
import { inBatches, isAnyOf } from '../scans/batch-sql';
import { imageNames, referenceOf, referencesOfPod, worldOf } from '../workloads/image-references';
import type { Asset, PathModel } from './engine/model';
import type { Contents, SearchInput } from './engine/search';
import { reportedWeaknesses, type OpenFinding } from './engine/weaknesses';

export const pathModels: PathModel[] = [...new Set(providers.flatMap(({ paths }) => paths ?? []))];

const batchSize = 1000;

/** In batches, so that other requests get their turn. A private workload starts no path. */
async function readAssets({ scope: { db }, places }: Selection): Promise<Asset[]> {
  const workloadTypes = pathModels.flatMap((model) => model.workloadTypes);
  const otherTypes = pathModels.flatMap((model) => model.otherTypes);
  const rows = await db
    .selectFrom('resources')
    .select('id')
    .where(isAnyOf('placeId', [...places.keys()]))
    .where('removedAt', 'is', null)
    .where(({ or, and, eb }) =>
      or([
        isAnyOf('type', otherTypes),
        and([isAnyOf('type', workloadTypes), eb('exposure', '<>', 'private')]),
      ]),
    )
    .orderBy('sortName')
    .orderBy('id')
    .execute();
  const assets: Asset[] = [];
  for (const ids of inBatches(
    rows.map(({ id }) => id),
    batchSize,
  )) {
    const query = db.selectFrom('resourceBodies').select(['resourceId', 'body']);
    const bodies = await query.where(isAnyOf('resourceId', ids)).execute();
    const byId = new Map(bodies.map(({ resourceId, body }) => [resourceId, body]));
    for (const id of ids) {
      const body = byId.get(id);
      if (body) assets.push({ ...body, id });
    }
  }
  return assets;
}

async function readContents({
  scope: { db },
  places,
}: Selection): Promise<(workload: Asset) => Contents> {
  const rows = await db
    .selectFrom('workloads')
    .innerJoin('resources', 'resources.id', 'resourceId')
    .select(['resources.id', 'resources.placeId', 'kind', 'state', imageNames.as('names')])
    .select(
      sql<boolean>`exists (
        select from findings
        where resource_id = resources.id and control_id = 'vuls.package' and status = 'unknown'
      )`.as('isPartial'),
    )
    .where(isAnyOf('resources.placeId', [...places.keys()]))
    .where('removedAt', 'is', null)
    .execute();
  const scanned = new Set(
    rows
      .filter(
        ({ state, isPartial }) =>
          !isPartial &&
          state?.coverage.some(
            ({ aspect, checked }) =>
              checked && (aspect === 'packages' || aspect === 'vulnerabilities'),
          ),
      )
      .map(({ id }) => id),
  );
  const images = new Map<string, string[]>();
  for (const { id, placeId, names } of rows.filter(({ kind }) => kind === 'image')) {
    for (const reference of new Set(names.map(referenceOf))) {
      const key = `${worldOf(places.get(placeId))} ${reference}`;
      images.set(key, [...(images.get(key) ?? []), id]);
    }
  }
  const worlds = new Map([...places.values()].map((place) => [place.cloudId, worldOf(place)]));

  return ({ id, place, facts }) => {
    if (!Array.isArray(facts.images)) return { holders: [id], isScanned: scanned.has(id) };
    const world = worlds.get(place.cloudId);
    const named = referencesOfPod(facts).map((references) =>
      references.flatMap((reference) => images.get(`${world} ${reference}`) ?? []),
    );
    return {
      holders: [...new Set([id, ...named.flat()])],
      isScanned: named.every((ids) => ids.some((one) => scanned.has(one))),
    };
  };
}

/** Of the project's controls. An excluded finding is an accepted risk, so it is no weakness. */
async function readFindings(
  { scope: { db }, controls }: Selection,
  resourceIds: string[],
): Promise<OpenFinding[]> {
  const wanted = [
    ...Object.keys(reportedWeaknesses),
    ...pathModels.flatMap((model) => [...Object.keys(model.weaknesses), ...model.cuttingControls]),
  ].filter((id) => controls.has(id));
  const findings: OpenFinding[][] = [];
  for (const ids of inBatches(resourceIds, batchSize)) {
    const rows = await db
      .selectFrom('findings')
      .leftJoin('cves', (join) =>
        join.onRef('cves.id', '=', 'cveId').onRef('cves.placeId', '=', 'findings.placeId'),
      )
      .select(['findings.id', 'resourceId', 'controlId', 'riskLevel', 'detail', 'facts'])
      .where(isAnyOf('resourceId', ids))
      .where(isAnyOf('controlId', wanted))
      .where('status', '=', 'open')
      .where('excludedBy', 'is', null)
      .execute();
    findings.push(
      rows.map(({ detail, facts, ...finding }) => {
        const { cveId, packageName, malware, secretType, file } = detail ?? {};
        const subject = [cveId, packageName, malware, secretType, file].filter(Boolean).join(' · ');
        return { ...finding, subject: subject || undefined, cve: facts ?? undefined };
      }),
    );
  }
  return findings.flat();
}

/** Reads only the selection's places, so no path can pass through anything outside them. */
export async function readInput(selection: Selection): Promise<SearchInput> {
  const assets = await readAssets(selection);
  const contentsOf = await readContents(selection);
  const holders = new Set(assets.flatMap((asset) => contentsOf(asset).holders));
  const findings = await readFindings(selection, [...holders]);
  return { models: pathModels, assets, findings, contentsOf };
}
