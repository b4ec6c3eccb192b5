import { costBases, costSettingsChanges } from '@zorko/shared/contract/cost-settings';
import { controlType } from '../../findings/graph/control-type';
import { findingType } from '../../findings/graph/finding-type';
import { loadFindings, type StoredFinding } from '../../findings/loaders';
import { builder, type GraphBuilder } from '../../platform/graph/builder';
import { parseBody } from '../../platform/http/parse-body';
import type { Scope } from '../../platform/scope';
import { perScope } from '../../projects/per-scope';
import { pagingArguments, parsePaging, type Paging } from '../../resources/paging';
import { containsPattern, foldCase } from '../../resources/search-text';
import { isAnyOf } from '../../scans/batch-sql';
import { costControls } from '../controls';
import { totalsOf, type Counted, type Totals } from '../engine/totals';
import { openSavings, previewTotals, type SavingRow } from '../project-advice';
import {
  rankRows,
  summariseCost,
  topProjects,
  type ControlTotals,
  type CostSummary,
  type NamedTotals,
} from '../summary';
import { adviceLoader, adviceType, moneyType } from './advice-type';

function findingsOf(scope: Scope, rows: SavingRow[]): Promise<StoredFinding[]> {
  return loadFindings(
    scope,
    rows.map(({ findingId }) => findingId),
  );
}

export function withTotals<Shape extends Totals>(
  name: string,
): ReturnType<typeof builder.objectRef<Shape>> {
  const type = builder.objectRef<Shape>(name);
  builder.objectFields(type, (t) => ({
    economy: t.field({
      type: [moneyType],
      description: 'For a month: one amount for each currency, with overlaps counted once',
      resolve: ({ economy }) => economy,
    }),
    count: t.int({ description: 'How much advice there is', resolve: ({ count }) => count }),
    unpriced: t.int({
      description: 'Advice that has no price, and so is not in `economy`',
      resolve: ({ unpriced }) => unpriced,
    }),
  }));
  return type;
}

const totalsType = withTotals<Totals>('CostTotals').implement({});

const namedTotalsType = withTotals<NamedTotals>('NamedCostTotals').implement({
  fields: (t) => ({ id: t.exposeID('id'), name: t.exposeString('name') }),
});

const controlTotalsType = withTotals<ControlTotals>('ControlCostTotals').implement({
  fields: (t) => ({
    control: t.expose('control', { type: controlType }),
    passed: t.exposeInt('passed'),
    unknown: t.exposeInt('unknown'),
    excluded: t.exposeInt('excluded'),
  }),
});

const summaryType = withTotals<CostSummary>('CostSummary').implement({
  fields: (t) => ({
    hidden: t.exposeBoolean('hidden', { description: 'No cloud of the project shows its cost' }),
    isSample: t.exposeBoolean('isSample', { description: 'Some of its figures are invented' }),
    passed: t.exposeInt('passed'),
    unknown: t.exposeInt('unknown', { description: 'Checks that had too little data' }),
    excluded: t.exposeInt('excluded'),
    controls: t.expose('controls', {
      type: [controlTotalsType],
      description: 'Each that has any result, largest saving first',
    }),
    topControls: t.expose('topControls', { type: [controlTotalsType] }),
    allTheRest: t.expose('allTheRest', { type: totalsType }),
    topResources: t.field({
      type: [findingType],
      resolve: ({ topResources }, _, { scope }) => findingsOf(scope, topResources),
    }),
    topAccounts: t.expose('topAccounts', { type: [namedTotalsType] }),
    topProjects: t.field({
      type: [namedTotalsType],
      description: 'Of all that the caller may open, whichever the request names',
      resolve: (_, __, { scope }) => topProjects(scope),
    }),
  }),
});

const pageType = withTotals<Totals & { rows: SavingRow[] }>('CostAdvicePage').implement({
  fields: (t) => ({
    total: t.exposeInt('count'),
    items: t.field({
      type: [findingType],
      resolve: ({ rows }, _, { scope }) => findingsOf(scope, rows),
    }),
  }),
});

function pageOf(
  rows: Counted<SavingRow>[],
  { offset, size }: Paging,
): Totals & { rows: SavingRow[] } {
  return { ...totalsOf(rows), rows: rows.slice(offset, offset + size) };
}

const costControlType = withTotals<ControlTotals>('CostControl').implement({
  fields: (t) => ({
    control: t.expose('control', { type: controlType }),
    findings: t.field({
      type: pageType,
      description: 'The largest saving first',
      args: pagingArguments,
      resolve: async ({ control }, paging, { scope }) =>
        pageOf(rankRows(await findRows(scope, { controlId: control.id })), parsePaging(paging)),
    }),
  }),
});

/** Only the controls that have a result, in the clouds that show their cost. */
const totalsByControl = perScope(async (scope) => (await summariseCost(scope)).controls);

const basisEnum = builder.enumType('CostBasis', { values: costBases });
const orderEnum = builder.enumType('CostAdviceOrder', { values: ['economy', 'name'] as const });

const settingsInput = builder.inputType('CostSettingsInput', {
  description: 'As in `updateCostoptSettings`. What is not given is taken from the saved settings',
  fields: (t) => ({
    costOptBasis: t.field({ type: basisEnum }),
    costOptDiscount: t.float(),
    costOptCpuPercentile: t.float(),
    costOptCpuHeadroom: t.int(),
    costOptMemPercentile: t.float(),
    costOptMemHeadroom: t.int(),
    costOptMemConstantSize: t.boolean(),
    costOptCloudruVmFlavors: t.stringList(),
  }),
});

type AdviceFilter = Partial<
  Record<'controlId' | 'resourceId' | 'cloudId' | 'search', string | null>
>;

async function findRows(scope: Scope, filter: AdviceFilter): Promise<Counted<SavingRow>[]> {
  const { controlId, resourceId, cloudId, search } = filter;
  const rows = (await openSavings(scope)).filter(
    (row) =>
      (!controlId || row.controlId === controlId) &&
      (!resourceId || row.resourceId === resourceId) &&
      (!cloudId || row.place.cloudId === cloudId),
  );
  if (!search?.trim()) return rows;
  const found = await scope.db
    .selectFrom('resources')
    .select('id')
    .where(
      isAnyOf(
        'id',
        rows.map((row) => row.resourceId),
      ),
    )
    .where('searchText', 'like', containsPattern(search.trim()))
    .execute();
  const ids = new Set(found.map(({ id }) => id));
  // As in a search of findings, so that an export has the rows of the list.
  const named = costControls()
    .filter(({ title }) => foldCase(title[scope.language]).includes(foldCase(search.trim())))
    .map(({ id }) => id);
  return rows.filter((row) => ids.has(row.resourceId) || named.includes(row.controlId));
}

export function addCostGraph(graph: GraphBuilder): void {
  graph.objectField(findingType, 'costOptimization', (t) =>
    t.field({
      type: adviceType,
      nullable: true,
      description: 'Set on a cost finding that fails, or once did',
      resolve: ({ id, control }, _, { scope }) =>
        control.type === 'cost' ? adviceLoader(scope).load(id) : null,
    }),
  );

  graph.objectField(controlType, 'economy', (t) =>
    t.field({
      type: [moneyType],
      nullable: true,
      description:
        'What a cost control could save the project in a month, in each currency. Null if it checked nothing or its advice has no price',
      async resolve({ id, type }, _, { scope }) {
        if (type !== 'cost') return null;
        const totals = (await totalsByControl(scope)).find(({ control }) => control.id === id);
        if (!totals) return null;
        const { count, unpriced, passed, economy } = totals;
        return (count > 0 ? count > unpriced : passed > 0) ? economy : null;
      },
    }),
  );

  graph.queryFields((t) => ({
    costControls: t.field({
      type: [costControlType],
      needs: 'findings.read',
      description: 'The cost controls that have advice, with that advice, largest saving first',
      resolve: async (_, __, { scope }) =>
        (await totalsByControl(scope)).filter(({ count }) => count > 0),
    }),
    cost: t.field({
      type: summaryType,
      needs: 'findings.read',
      description: 'What the project could save',
      resolve: (_, __, { scope }) => summariseCost(scope),
    }),
    costAdvice: t.field({
      type: pageType,
      needs: 'findings.read',
      description: 'The open cost findings that are not excluded',
      args: {
        controlId: t.arg.id(),
        resourceId: t.arg.id(),
        cloudId: t.arg.id(),
        search: t.arg.string(),
        order: t.arg({ type: orderEnum, description: 'The largest saving first, or by name' }),
        reverse: t.arg.boolean(),
        ...pagingArguments,
      },
      async resolve(_, args, { scope }) {
        const paging = parsePaging(args);
        const found = await findRows(scope, args);
        const sorted = args.order === 'name' ? found : rankRows(found);
        return pageOf(args.reverse ? sorted.toReversed() : sorted, paging);
      },
    }),
    costPreview: t.field({
      type: totalsType,
      needs: 'findings.read',
      description: "The project's total under settings that are not saved",
      args: { settings: t.arg({ type: settingsInput, required: true }) },
      resolve(_, { settings }, { scope }) {
        const given = Object.entries(settings).filter(
          ([, value]) => value !== null && value !== undefined,
        );
        const changes = parseBody(costSettingsChanges, Object.fromEntries(given));
        return previewTotals(scope, changes);
      },
    }),
  }));
}
