import { controlType } from '../../findings/graph/control-type';
import { workloadKindEnum } from '../../findings/graph/inputs';
import { builder } from '../../platform/graph/builder';
import type { Scope } from '../../platform/scope';
import { loadResources } from '../../resources/loaders';
import { pagingArguments, parsePaging } from '../../resources/paging';
import { resourceType } from '../../resources/resource-type';
import {
  endOfLife,
  exposedSecret,
  malwareFound,
  unsupportedSoftware,
  updateAvailable,
  vulnerablePackage,
} from '../controls';
import { controlsInForce, isKnown, passedControls } from '../lists/contents';
import { countOpen, isStale, type Workload } from '../lists/list-workloads';
import { readPackages, worstCvesLoader } from '../lists/loaders';
import { aspects, type Coverage, type Package } from '../report';
import type { WorkloadState } from '../tables';
import { byRiskLevel, cveType, riskCountType, timeOf } from './cve-type';

export const aspectEnum = builder.enumType('WorkloadAspect', { values: aspects });

const nullable = { nullable: true } as const;

export const systemType = builder
  .objectRef<NonNullable<WorkloadState['os']>>('OperatingSystem')
  .implement({
    fields: (t) => ({
      family: t.exposeString('family'),
      version: t.exposeString('version'),
      endOfLife: t.exposeBoolean('endOfLife', { nullable: true, description: 'Null if not known' }),
      releasedAt: t.float({ nullable: true, resolve: ({ releasedAt }) => timeOf(releasedAt) }),
      latestVersion: t.exposeString('latestVersion', {
        nullable: true,
        description: 'In the installed release line',
      }),
      latestReleasedAt: t.float({ nullable: true, resolve: (os) => timeOf(os.latestReleasedAt) }),
      endOfLifeAt: t.float({ nullable: true, resolve: ({ endOfLifeAt }) => timeOf(endOfLifeAt) }),
    }),
  });

const coverageType = builder.objectRef<Coverage>('AspectCoverage').implement({
  fields: (t) => ({
    aspect: t.expose('aspect', { type: aspectEnum }),
    checked: t.exposeBoolean('checked'),
    reason: t.string({
      nullable: true,
      description: 'Why not, and what to do about it',
      resolve: ({ reason }, _, { scope }) => reason?.[scope.language],
    }),
  }),
});

export const malwareScanType = builder.objectRef<Workload>('MalwareScan').implement({
  fields: (t) => ({
    infectedFiles: t.int({
      nullable: true,
      resolve: async (workload, _, { scope }) =>
        (await isKnown(scope, workload, 'malware', malwareFound))
          ? countOpen(workload, malwareFound)
          : null,
    }),
    scannedFiles: t.float({
      ...nullable,
      resolve: ({ state }) => state?.malwareScan?.scannedFiles,
    }),
    knownViruses: t.float({
      ...nullable,
      resolve: ({ state }) => state?.malwareScan?.knownViruses,
    }),
    engineVersion: t.string({
      ...nullable,
      resolve: ({ state }) => state?.malwareScan?.engineVersion,
    }),
  }),
});

const packageType = builder.objectRef<Package>('Package').implement({
  fields: (t) => ({
    name: t.exposeString('name'),
    version: t.exposeString('version'),
    type: t.exposeString('type'),
    purl: t.exposeString('purl', nullable),
    path: t.exposeString('path', nullable),
    license: t.exposeString('license', nullable),
  }),
});

export const packagePageType = builder
  .objectRef<{ total: number; items: Package[] }>('PackagePage')
  .implement({
    fields: (t) => ({
      total: t.exposeInt('total'),
      items: t.expose('items', { type: [packageType] }),
    }),
  });

export const packageArguments = {
  ...builder.args((t) => ({ search: t.string() })),
  ...pagingArguments,
};

export async function packagePage(
  scope: Scope,
  id: string,
  args: { search?: string | null; page?: number | null; pageSize?: number | null },
): Promise<{ total: number; items: Package[] }> {
  const { offset, size } = parsePaging(args);
  const all = await readPackages(scope, id, args.search ?? '');
  return { total: all.length, items: all.slice(offset, offset + size) };
}

export const workloadType = builder.objectRef<Workload>('Workload').implement({
  description:
    'What was seen inside a resource. A count means something only if `coverage` says that its aspect was checked. List its secrets, malware, patches and host results with `findings`',
  fields: (t) => ({
    id: t.exposeID('id', { description: "The resource's" }),
    kind: t.expose('kind', { type: workloadKindEnum }),
    resource: t.field({
      type: resourceType,
      nullable: true,
      resolve: async ({ id }, _, { scope }) => (await loadResources(scope, [id]))[0],
    }),
    scannedAt: t.float({ nullable: true, resolve: ({ state }) => state?.scannedAt }),
    stale: t.boolean({
      description: 'A VM whose latest report is more than two days old',
      resolve: (workload, _, { scope }) => isStale(workload, scope.services.clock.now()),
    }),
    scanners: t.stringList({ resolve: ({ state }) => state?.scanners ?? [] }),
    digests: t.stringList({ resolve: ({ state }) => state?.digests ?? [] }),
    os: t.field({ type: systemType, nullable: true, resolve: ({ state }) => state?.os }),
    coverage: t.field({
      type: [coverageType],
      description: 'One for every aspect',
      resolve: ({ state }) =>
        aspects.map(
          (aspect) =>
            state?.coverage.find((entry) => entry.aspect === aspect) ?? { aspect, checked: false },
        ),
    }),
    vulnerabilities: t.int({ resolve: (workload) => countOpen(workload, vulnerablePackage) }),
    vulsByRisk: t.field({
      type: [riskCountType],
      resolve: (workload) => byRiskLevel((level) => countOpen(workload, vulnerablePackage, level)),
    }),
    topCves: t.field({
      type: [cveType],
      args: { limit: t.arg.int({ required: true, defaultValue: 5 }) },
      resolve: async (workload, { limit }, { scope }) =>
        countOpen(workload, vulnerablePackage) > 0
          ? (await worstCvesLoader(scope).load(workload.id)).slice(0, Math.max(0, limit))
          : [],
    }),
    updates: t.int({ resolve: (workload) => countOpen(workload, updateAvailable) }),
    secrets: t.int({ resolve: (workload) => countOpen(workload, exposedSecret) }),
    malware: t.int({ resolve: (workload) => countOpen(workload, malwareFound) }),
    patches: t.int({
      description: 'Missing updates, and software past its end of life',
      resolve: (workload) =>
        [updateAvailable, endOfLife, unsupportedSoftware].reduce(
          (sum, control) => sum + countOpen(workload, control),
          0,
        ),
    }),
    failedChecks: t.int({
      description: 'Open findings of host configuration',
      async resolve(workload, _, { scope }) {
        const controls = await controlsInForce(scope);
        const failed = workload.open.filter(([id]) => controls.get(id)?.type === 'hostConfig');
        return failed.reduce((sum, [, , count]) => sum + count, 0);
      },
    }),
    malwareScan: t.field({
      type: malwareScanType,
      nullable: true,
      resolve: (workload) => workload.state?.malwareScan && workload,
    }),
    passedControls: t.field({
      type: [controlType],
      resolve: ({ id }, _, { scope }) => passedControls(scope, id),
    }),
    packageCount: t.int({ resolve: ({ state }) => state?.packageCount ?? 0 }),
    packages: t.field({
      type: packagePageType,
      args: packageArguments,
      resolve: ({ id }, args, { scope }) => packagePage(scope, id, args),
    }),
  }),
});
