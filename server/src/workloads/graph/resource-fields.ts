import type { Control } from '../../engine/control';
import { riskLevelEnum } from '../../findings/graph/control-type';
import { lockedControlTypes } from '../../licences/locked-controls';
import { builder } from '../../platform/graph/builder';
import type { Scope } from '../../platform/scope';
import type { StoredResource } from '../../resources/loaders';
import { resourceType } from '../../resources/resource-type';
import {
  exposedSecret,
  malwareFound,
  unsupportedSoftware,
  updateAvailable,
  vulnerablePackage,
} from '../controls';
import {
  controlsInForce,
  isKnown,
  passedControls,
  readFound,
  readSoftware,
} from '../lists/contents';
import type { Workload } from '../lists/list-workloads';
import { workloadLoader } from '../lists/loaders';
import type { Aspect } from '../report';
import type { Detail } from '../results/result';
import {
  hostConfigType,
  patchStateType,
  scanInfoType,
  secretType,
  type PatchState,
} from './content-types';
import {
  malwareScanType,
  packageArguments,
  packagePage,
  packagePageType,
  systemType,
  workloadType,
} from './workload-type';

async function workloadOf(scope: Scope, resource: StoredResource): Promise<Workload | undefined> {
  const isLocked = (await lockedControlTypes(scope)).includes('vuls');
  return isLocked ? undefined : workloadLoader(scope).load(resource);
}

async function checkedFor(
  scope: Scope,
  resource: StoredResource,
  aspect: Aspect,
  control: Control,
): Promise<Workload | undefined> {
  const workload = await workloadOf(scope, resource);
  return workload && (await isKnown(scope, workload, aspect, control)) ? workload : undefined;
}

/** Checks of other types, such as a manifest's, do not count. */
async function hasHostResults(scope: Scope, { id, open }: Workload): Promise<boolean> {
  const controls = await controlsInForce(scope);
  const own = [...open.map(([one]) => controls.get(one)), ...(await passedControls(scope, id))];
  return own.some((control) => control?.type === 'hostConfig');
}

/** A date of release belongs to the line's last version, and not to the one that has the fixes. */
function stateOf({ update, ended }: { update?: Detail; ended?: Detail }): PatchState {
  const { packageName = '', installedVersion, ...known } = { ...ended, ...update };
  const state = { ...known, name: packageName, version: installedVersion };
  if (!update) return state;
  const latestReleasedAt =
    update.fixedVersion === state.latestVersion ? state.latestReleasedAt : undefined;
  return { ...state, updateAvailable: true, latestVersion: update.fixedVersion, latestReleasedAt };
}

const unchecked =
  'Null unless it was checked for this, the ruleset has it and the licence is advanced';

/** What reports tell of a resource. */
export function addResourceContents(): void {
  builder.objectFields(resourceType, (t) => ({
    workload: t.field({
      type: workloadType,
      nullable: true,
      description: 'Set for every VM and whatever has reports, given the advanced licence',
      resolve: (resource, _, { scope }) => workloadOf(scope, resource),
    }),
    os: t.field({
      type: systemType,
      nullable: true,
      description: 'As in `workload`',
      resolve: async (resource, _, { scope }) => (await workloadOf(scope, resource))?.state?.os,
    }),
    OSPatch: t.field({
      type: patchStateType,
      nullable: true,
      description: 'Null when `os` is',
      async resolve(resource, _, { scope }) {
        const os = (await workloadOf(scope, resource))?.state?.os;
        return os && { ...os, name: os.family };
      },
    }),
    packages: t.field({
      type: packagePageType,
      nullable: true,
      description: 'Null unless a report lists packages and the licence is advanced',
      args: packageArguments,
      async resolve(resource, args, { scope }) {
        const { packageCount, coverage = [] } = (await workloadOf(scope, resource))?.state ?? {};
        const isListed = coverage.some(({ aspect, checked }) => aspect === 'packages' && checked);
        return packageCount || isListed ? packagePage(scope, resource.id, args) : null;
      },
    }),
    software: t.field({
      type: [patchStateType],
      nullable: true,
      description: `The packages that lack a security update or are no longer supported. ${unchecked}`,
      args: { search: t.arg.string({ description: "Literal text in a package's name" }) },
      async resolve(resource, { search }, { scope }) {
        const isChecked =
          (await checkedFor(scope, resource, 'vulnerabilities', updateAvailable)) ??
          (await workloadOf(scope, resource))?.open.some(([id]) => id === unsupportedSoftware.id);
        return isChecked
          ? (await readSoftware(scope, resource.id, search ?? '')).map(stateOf)
          : null;
      },
    }),
    secrets: t.field({
      type: [secretType],
      nullable: true,
      description: `Those of its open findings, most severe first. ${unchecked}`,
      args: { riskLevels: t.arg({ type: [riskLevelEnum] }) },
      resolve: async (resource, { riskLevels }, { scope }) =>
        (await checkedFor(scope, resource, 'secrets', exposedSecret)) &&
        readFound(scope, { resourceId: resource.id, controlIds: [exposedSecret.id], riskLevels }),
    }),
    OSConfig: t.field({
      type: hostConfigType,
      nullable: true,
      description: unchecked,
      async resolve(resource, _, { scope }) {
        const workload = await workloadOf(scope, resource);
        return workload?.state && (await hasHostResults(scope, workload)) ? workload : null;
      },
    }),
    malwareScan: t.field({
      type: malwareScanType,
      nullable: true,
      description: unchecked,
      resolve: (resource, _, { scope }) => checkedFor(scope, resource, 'malware', malwareFound),
    }),
    vulScanInfo: t.field({
      type: scanInfoType,
      nullable: true,
      description: unchecked,
      resolve: (resource, _, { scope }) =>
        checkedFor(scope, resource, 'vulnerabilities', vulnerablePackage),
    }),
  }));
}
