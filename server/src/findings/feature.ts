import { defineFeature } from '../platform/feature';
import { pagingArguments, parsePaging } from '../resources/paging';
import { resourceListType } from '../resources/resource-type';
import { controlType } from './graph/control-type';
import { findingType } from './graph/finding-type';
import { findingFilterInput, sortInput, summaryFilterInput } from './graph/inputs';
import { pageType } from './graph/page-type';
import { projectFiguresType, summaryType } from './graph/summary-type';
import { listFindings } from './list-findings';
import { listPasses } from './list-passes';
import { loadFindings } from './loaders';
import type { Sort } from './order';
import { figuresByProject } from './project-figures';
import { select } from './selection';
import { summarise } from './summarise';

const mostSevereFirst: Sort = { by: 'severity', direction: 'decrease' };

export const findings = defineFeature({
  graph(builder) {
    builder.queryFields((t) => ({
      findings: t.field({
        type: pageType,
        needs: 'findings.read',
        description: 'With no filter, the open findings, most severe first',
        args: {
          filter: t.arg({ type: findingFilterInput }),
          sort: t.arg({ type: sortInput }),
          ...pagingArguments,
        },
        resolve: (_, args, { scope }) =>
          listFindings(scope, args.filter ?? {}, args.sort ?? mostSevereFirst, parsePaging(args)),
      }),
      finding: t.field({
        type: findingType,
        nullable: true,
        needs: 'findings.read',
        args: { id: t.arg.id({ required: true }) },
        resolve: async (_, { id }, { scope }) => (await loadFindings(scope, [id]))[0],
      }),
      control: t.field({
        type: controlType,
        nullable: true,
        needs: 'findings.read',
        description: "Null unless it is in the project's ruleset",
        args: { id: t.arg.id({ required: true }) },
        resolve: async (_, { id }, { scope }) => (await select(scope, {})).controls.get(id),
      }),
      passes: t.field({
        type: resourceListType,
        needs: 'findings.read',
        description: 'The resources that pass a control, by name',
        args: { controlId: t.arg.id({ required: true }), ...pagingArguments },
        resolve: async (_, args, { scope }) =>
          listPasses(await select(scope, { controlIds: [args.controlId] }), parsePaging(args)),
      }),
      projectFigures: t.field({
        type: [projectFiguresType],
        needs: 'findings.read',
        description: 'For every project that the caller may open, whichever the request names',
        resolve: (_, __, { scope }) => figuresByProject(scope),
      }),
      summary: t.field({
        type: summaryType,
        needs: 'findings.read',
        description: 'Each count equals the total of `findings` with the matching filter',
        args: { filter: t.arg({ type: summaryFilterInput }) },
        resolve: async (_, { filter }, { scope }) => summarise(await select(scope, filter ?? {})),
      }),
    }));
  },
});
