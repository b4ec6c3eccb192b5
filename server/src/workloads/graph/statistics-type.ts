import type { Control } from '../../engine/control';
import { controlType } from '../../findings/graph/control-type';
import { workloadKindEnum } from '../../findings/graph/inputs';
import { builder } from '../../platform/graph/builder';
import type { StoredPlace } from '../../projects/places';
import {
  endOfLife,
  exposedSecret,
  malwareFound,
  updateAvailable,
  vulnerablePackage,
} from '../controls';
import { controlsInForce } from '../lists/contents';
import { canHave, countOpen, isChecked, isStale, type Workload } from '../lists/list-workloads';
import { countUnreportedImages } from '../lists/pods';
import { riskControls } from '../risk-controls';
import { byRiskLevel, riskCountType } from './cve-type';
import { aspectEnum } from './workload-type';

function total(workloads: Workload[], count: (workload: Workload) => number | undefined): number {
  return workloads.reduce((sum, workload) => sum + (count(workload) ?? 0), 0);
}

function greatest(values: (number | undefined)[]): number | null {
  return values.reduce<number>((most, value) => Math.max(most, value ?? 0), 0) || null;
}

const coverageType = builder
  .objectRef<{ all: Workload[]; scanned: Workload[]; countUnreported(): Promise<number> | number }>(
    'WorkloadCoverage',
  )
  .implement({
    fields: (t) => ({
      total: t.int({ resolve: ({ all }) => all.length }),
      scanned: t.int({ resolve: ({ scanned }) => scanned.length }),
      stale: t.int({
        description: 'Those of the scanned whose report is old',
        resolve: ({ scanned }, _, { scope }) =>
          scanned.filter((one) => isStale(one, scope.services.clock.now())).length,
      }),
      unreportedImages: t.int({
        description:
          'Images that pods run and that have no report in this project. They are not in `total`',
        resolve: ({ countUnreported }) => countUnreported(),
      }),
    }),
  });

const openType = builder
  .objectRef<{ workloads: Workload[]; control: Control }>('WorkloadFindings')
  .implement({
    description: "One control's open findings",
    fields: (t) => ({
      control: t.expose('control', { type: controlType }),
      open: t.int({
        resolve: ({ workloads, control }) => total(workloads, (one) => countOpen(one, control)),
      }),
      resources: t.int({
        resolve: ({ workloads, control }) =>
          workloads.filter((one) => countOpen(one, control) > 0).length,
      }),
      byRiskLevel: t.field({
        type: [riskCountType],
        resolve: ({ workloads, control }) =>
          byRiskLevel((level) => total(workloads, (one) => countOpen(one, control, level))),
      }),
    }),
  });

export const malwareType = builder.objectRef<Workload[]>('MalwareStatistics').implement({
  fields: (t) => ({
    infectedFiles: t.int({
      nullable: true,
      description: 'Null if nothing was checked for malware',
      async resolve(all, _, { scope }) {
        const isInForce = (await controlsInForce(scope)).has(malwareFound.id);
        const found = total(all, (one) => countOpen(one, malwareFound));
        return isInForce && (found > 0 || all.some((one) => isChecked(one, 'malware')))
          ? found
          : null;
      },
    }),
    scannedInstances: t.int({
      resolve: (all) => all.filter((one) => isChecked(one, 'malware')).length,
    }),
    scannedFiles: t.float({
      nullable: true,
      resolve: (all) => total(all, ({ state }) => state?.malwareScan?.scannedFiles) || null,
    }),
    knownViruses: t.float({
      nullable: true,
      resolve: (all) => greatest(all.map(({ state }) => state?.malwareScan?.knownViruses)),
    }),
    updated: t.float({
      nullable: true,
      resolve: (all) =>
        greatest(all.filter((one) => isChecked(one, 'malware')).map((one) => one.state?.scannedAt)),
    }),
  }),
});

export const statisticsType = builder
  .objectRef<{ places: StoredPlace[]; workloads: Workload[] }>('WorkloadStatistics')
  .implement({
    fields: (t) => {
      const openOf = (control: Control) =>
        t.field({ type: openType, resolve: ({ workloads }) => ({ workloads, control }) });
      return {
        coverage: t.field({
          type: coverageType,
          description: 'How many were checked for the aspect, or for anything if none is given',
          args: { kinds: t.arg({ type: [workloadKindEnum] }), aspect: t.arg({ type: aspectEnum }) },
          resolve({ places, workloads }, { kinds, aspect }, { scope }) {
            const isAsked = (one: Pick<Workload, 'kind'>): boolean =>
              (!kinds?.length || kinds.includes(one.kind)) && canHave(one, aspect);
            const all = workloads.filter(isAsked);
            return {
              all,
              scanned: all.filter((one) => isChecked(one, aspect)),
              countUnreported: () =>
                isAsked({ kind: 'image' }) ? countUnreportedImages(scope, places, workloads) : 0,
            };
          },
        }),
        vulnerabilities: openOf(vulnerablePackage),
        updates: openOf(updateAvailable),
        endOfLife: openOf(endOfLife),
        secrets: openOf(exposedSecret),
        criticalControls: t.field({
          type: [openType],
          description:
            'The four controls of critical vulnerabilities for VMs, and those for images',
          resolve: ({ workloads }) => riskControls.map(({ control }) => ({ workloads, control })),
        }),
      };
    },
  });
