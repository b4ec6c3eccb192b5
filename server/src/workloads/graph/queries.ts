import { requireUnlocked } from '../../licences/locked-controls';
import { builder } from '../../platform/graph/builder';
import { listArguments } from '../../resources/list-fields';
import { listOfTypes } from '../../resources/list-resources';
import { pagingArguments, parsePaging } from '../../resources/paging';
import { placeFilter } from '../../resources/place-types';
import { resourceListType } from '../../resources/resource-type';
import { isAnyOf } from '../../scans/batch-sql';
import { podType } from '../image-references';
import { resourceTypeOf } from '../import-provider';
import { openCves, sortCves, withRiskLevels } from '../lists/list-cves';
import { listWorkloads, sortWorkloads, workloadsAt, type Workload } from '../lists/list-workloads';
import { podsRunning } from '../lists/pods';
import { workloadSelection } from '../lists/selection';
import { byRiskLevel, cvePageType, openCveType } from './cve-type';
import { addFindingDetails } from './details-type';
import { cveFilter, cveSort, workloadFilter, workloadSort, worstFirst } from './inputs';
import { addResourceContents } from './resource-fields';
import { malwareType, statisticsType } from './statistics-type';
import { workloadType } from './workload-type';

const workloadPageType = builder
  .objectRef<{ total: number; items: Workload[] }>('WorkloadPage')
  .implement({
    fields: (t) => ({
      total: t.exposeInt('total'),
      items: t.expose('items', { type: [workloadType] }),
    }),
  });

export function addWorkloadGraph(): void {
  addFindingDetails();
  addResourceContents();
  builder.queryFields((t) => ({
    cves: t.field({
      type: cvePageType,
      needs: 'findings.read',
      description: 'The vulnerabilities that have open findings, most severe first',
      args: {
        filter: t.arg({ type: cveFilter }),
        sort: t.arg({ type: cveSort }),
        ...pagingArguments,
      },
      async resolve(_, { filter, sort, ...paging }, { scope }) {
        const { offset, size } = parsePaging(paging);
        const all = await openCves(scope, filter ?? {});
        const chosen = withRiskLevels(all, filter?.riskLevels);
        return {
          total: chosen.length,
          items: sortCves(chosen, sort ?? worstFirst).slice(offset, offset + size),
          byRiskLevel: byRiskLevel((level) => all.filter((cve) => cve.riskLevel === level).length),
        };
      },
    }),
    cve: t.field({
      type: openCveType,
      nullable: true,
      needs: 'findings.read',
      description: 'By its id or an alias. Null unless it has an open finding',
      args: { id: t.arg.id({ required: true }) },
      async resolve(_, { id }, { scope }) {
        const all = await openCves(scope, {});
        const byId = all.find(({ facts }) => facts.id === id);
        return byId ?? all.find(({ facts }) => facts.aliases.includes(id));
      },
    }),
    workloads: t.field({
      type: workloadPageType,
      needs: 'findings.read',
      description: 'Every VM, scanned or not, and whatever else has reports, most vulnerable first',
      args: {
        filter: t.arg({ type: workloadFilter }),
        sort: t.arg({ type: workloadSort }),
        ...pagingArguments,
      },
      async resolve(_, { filter, sort, ...paging }, { scope }) {
        const { offset, size } = parsePaging(paging);
        const all = sortWorkloads(await listWorkloads(scope, filter ?? {}), sort ?? worstFirst);
        return { total: all.length, items: all.slice(offset, offset + size) };
      },
    }),
    workloadStatistics: t.field({
      type: statisticsType,
      needs: 'findings.read',
      args: { filter: t.arg({ type: placeFilter }) },
      async resolve(_, { filter }, { scope }) {
        const { places, controls } = await workloadSelection(scope, filter ?? {});
        return { places, workloads: await workloadsAt(scope, places, controls) };
      },
    }),
    statisticsMalware: t.field({
      type: malwareType,
      needs: 'findings.read',
      args: { filter: t.arg({ type: placeFilter }) },
      resolve: (_, { filter }, { scope }) => listWorkloads(scope, filter ?? {}),
    }),
    images: t.field({
      type: resourceListType,
      needs: 'findings.read',
      description: 'The container images that were scanned, by name',
      args: listArguments,
      async resolve(_, { filter, search, ...paging }, { scope }) {
        await requireUnlocked(scope, ['vuls']);
        const whole = { ...filter, search, types: [resourceTypeOf('image')] };
        return listOfTypes(scope, whole, parsePaging(paging));
      },
    }),
    pods: t.field({
      type: resourceListType,
      needs: 'findings.read',
      description:
        'By name. Pods that a Deployment or another controller owns are listed once, as that controller',
      args: {
        imageId: t.arg.id({ description: 'Only those that run this one of `images`' }),
        ...listArguments,
      },
      async resolve(_, { imageId, filter, search, ...paging }, { scope }) {
        if (imageId) await requireUnlocked(scope, ['vuls']);
        const runsImage = imageId ? isAnyOf('id', await podsRunning(scope, imageId)) : undefined;
        const whole = { ...filter, search, types: [podType] };
        return listOfTypes(scope, whole, parsePaging(paging), runsImage);
      },
    }),
  }));
}
