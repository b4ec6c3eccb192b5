import { riskLevelEnum } from '../../findings/graph/control-type';
import { builder } from '../../platform/graph/builder';
import { vulnerablePackage } from '../controls';
import { checkStatuses, readHostResults, type Found } from '../lists/contents';
import { countOpen, type Workload } from '../lists/list-workloads';
import type { ReleaseDates } from '../results/result';
import { byRiskLevel, riskCountType, timeOf } from './cve-type';
import { lineType } from './details-type';

const nullable = { nullable: true } as const;

export interface PatchState extends ReleaseDates {
  name: string;
  version?: string;
  path?: string;
  updateAvailable?: boolean;
  endOfLife?: boolean;
}

export const patchStateType = builder.objectRef<PatchState>('PatchState').implement({
  description: 'Of a system or a package. A null field is one that no report or feed could tell',
  fields: (t) => ({
    name: t.exposeString('name'),
    path: t.exposeString('path', nullable),
    version: t.string({ nullable: true, resolve: ({ version }) => version || null }),
    latest: t.exposeString('latestVersion', {
      nullable: true,
      description: 'The version that has all its security fixes, else the last of its release line',
    }),
    upgrade: t.exposeBoolean('updateAvailable', {
      nullable: true,
      description: 'A newer version is there to install',
    }),
    EOL: t.exposeBoolean('endOfLife', { nullable: true, description: 'Its support has ended' }),
    EOLDate: t.float({ nullable: true, resolve: ({ endOfLifeAt }) => timeOf(endOfLifeAt) }),
    releaseDate: t.float({
      nullable: true,
      description: 'Of its release line',
      resolve: ({ releasedAt }) => timeOf(releasedAt),
    }),
    latestReleaseDate: t.float({ nullable: true, resolve: (one) => timeOf(one.latestReleasedAt) }),
  }),
});

export const secretType = builder.objectRef<Found>('Secret').implement({
  fields: (t) => ({
    findingId: t.exposeID('findingId', nullable),
    ruleId: t.string({ nullable: true, resolve: ({ detail }) => detail.ruleId }),
    target: t.string({
      nullable: true,
      description: 'The file',
      resolve: (one) => one.detail.file,
    }),
    riskLevel: t.expose('riskLevel', { type: riskLevelEnum }),
    title: t.string({ nullable: true, resolve: ({ detail }) => detail.secretType }),
    category: t.string({ nullable: true, resolve: ({ detail }) => detail.secretCategory }),
    class: t.string({ description: "Its control's type", resolve: ({ control }) => control.type }),
    startLine: t.int({ nullable: true, resolve: ({ detail }) => detail.startLine }),
    endLine: t.int({ nullable: true, resolve: ({ detail }) => detail.endLine }),
    lines: t.field({ type: [lineType], resolve: ({ detail }) => detail.lines ?? [] }),
  }),
});

const statusEnum = builder.enumType('HostResultStatus', { values: checkStatuses });

const hostResultType = builder.objectRef<Found>('HostResult').implement({
  fields: (t) => ({
    findingId: t.exposeID('findingId', { nullable: true, description: 'Null for a pass' }),
    controlId: t.id({ resolve: ({ control }) => control.id }),
    title: t.string({ resolve: ({ control }, _, { scope }) => control.title[scope.language] }),
    status: t.expose('status', { type: statusEnum }),
    riskLevel: t.expose('riskLevel', { type: riskLevelEnum }),
  }),
});

export const hostConfigType = builder.objectRef<Workload>('HostConfiguration').implement({
  fields: (t) => ({
    results: t.field({
      type: [hostResultType],
      description: 'Failures first. Excluded ones are left out',
      args: { statuses: t.arg({ type: [statusEnum] }) },
      resolve: async ({ id }, { statuses }, { scope }) =>
        (await readHostResults(scope, id)).filter(
          ({ status }) => !statuses?.length || statuses.includes(status),
        ),
    }),
  }),
});

const scanStatisticsType = builder.objectRef<Workload>('VulnerabilityCounts').implement({
  description: 'Open findings that are not excluded',
  fields: (t) => ({
    total: t.int({ resolve: (workload) => countOpen(workload, vulnerablePackage) }),
    vulsByRisk: t.field({
      type: [riskCountType],
      resolve: (workload) => byRiskLevel((level) => countOpen(workload, vulnerablePackage, level)),
    }),
  }),
});

export const scanInfoType = builder.objectRef<Workload>('VulnerabilityScan').implement({
  fields: (t) => ({
    scannedAt: t.float({ nullable: true, resolve: ({ state }) => state?.scannedAt }),
    stat: t.field({ type: scanStatisticsType, resolve: (workload) => workload }),
  }),
});
