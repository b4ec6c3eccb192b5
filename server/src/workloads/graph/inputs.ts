import { riskLevelEnum } from '../../findings/graph/control-type';
import { directionEnum, workloadKindEnum } from '../../findings/graph/inputs';
import { builder } from '../../platform/graph/builder';
import { cveOrders } from '../lists/list-cves';
import { workloadOrders } from '../lists/list-workloads';

export const worstFirst = { by: 'severity', direction: 'decrease' } as const;

export const cveFilter = builder.inputType('CveFilter', {
  fields: (t) => ({
    cloudIds: t.stringList(),
    regions: t.stringList(),
    namespaces: t.stringList(),
    riskLevels: t.field({ type: [riskLevelEnum] }),
    hasFix: t.boolean(),
    knownExploited: t.boolean(),
    hasExploit: t.boolean(),
    networkVector: t.boolean(),
    firstSeenSince: t.float({ description: 'Milliseconds since the epoch' }),
    search: t.string({ description: "Literal text in an id, the title or a package's name" }),
  }),
});

export const workloadFilter = builder.inputType('WorkloadFilter', {
  fields: (t) => ({
    cloudIds: t.stringList(),
    regions: t.stringList(),
    namespaces: t.stringList(),
    kinds: t.field({ type: [workloadKindEnum] }),
    riskLevels: t.field({ type: [riskLevelEnum], description: 'It has such a vulnerability' }),
    scanned: t.boolean(),
    search: t.string(),
  }),
});

const cveSortField = builder.enumType('CveSortField', {
  values: Object.keys(cveOrders) as (keyof typeof cveOrders)[],
});
export const cveSort = builder.inputType('CveSort', {
  fields: (t) => ({
    by: t.field({ type: cveSortField, required: true }),
    direction: t.field({ type: directionEnum, required: true }),
  }),
});

const workloadSortField = builder.enumType('WorkloadSortField', {
  values: Object.keys(workloadOrders) as (keyof typeof workloadOrders)[],
});
export const workloadSort = builder.inputType('WorkloadSort', {
  fields: (t) => ({
    by: t.field({ type: workloadSortField, required: true }),
    direction: t.field({ type: directionEnum, required: true }),
  }),
});
