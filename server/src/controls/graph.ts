import { severities } from '@zorko/shared/contract/vocabulary';
import type { Text } from '@zorko/shared/contract/language';
import { anyProvider, type Control } from '../engine/control';
import { controlType, controlTypeEnum, riskLevelEnum } from '../findings/graph/control-type';
import { chosenControls, select } from '../findings/selection';
import { builder } from '../platform/graph/builder';
import { findProvider } from '../providers/registry';
import { pagingArguments, parsePaging } from '../resources/paging';
import { queryOf } from './catalogue';

function groupOf({ type, provider }: Control): Text | undefined {
  if (type === 'usersdef') return { en: 'Custom controls', ru: 'Собственные проверки' };
  if (provider === anyProvider) return { en: 'Inside VMs and images', ru: 'Внутри ВМ и образов' };
  return findProvider(provider)?.name;
}

const filterInput = builder.inputType('ControlFilter', {
  description: 'A list that is absent or empty leaves nothing out. Each is as in `FindingFilter`',
  fields: (t) => ({
    controlIds: t.stringList(),
    controlTypes: t.field({ type: [controlTypeEnum] }),
    categories: t.stringList(),
    services: t.stringList(),
    resourceTypes: t.stringList(),
    riskLevels: t.field({ type: [riskLevelEnum] }),
    standardId: t.id(),
  }),
});

const pageType = builder.objectRef<{ total: number; items: Control[] }>('ControlPage').implement({
  fields: (t) => ({
    total: t.exposeInt('total'),
    items: t.expose('items', { type: [controlType] }),
  }),
});

function mostSevereFirst(one: Control, other: Control): number {
  return severities[other.riskLevel] - severities[one.riskLevel] || (one.id < other.id ? -1 : 1);
}

export function addControlGraph(): void {
  builder.objectFields(controlType, (t) => ({
    group: t.string({
      description: 'Its provider, or the heading of custom controls or of those for workloads',
      resolve: (control, _, { scope }) => groupOf(control)?.[scope.language] ?? control.provider,
    }),
    query: t.string({
      nullable: true,
      description: 'Lists the resources that fail it. Null if it judges reports or cost',
      resolve: (control, _, { scope }) => queryOf(scope, control),
    }),
  }));

  builder.queryField('controls', (t) =>
    t.field({
      type: pageType,
      needs: 'findings.read',
      description: "Those of the project's ruleset, most severe first",
      args: { filter: t.arg({ type: filterInput }), ...pagingArguments },
      async resolve(_, { filter, ...paging }, { scope }) {
        const { offset, size } = parsePaging(paging);
        const levels = filter?.riskLevels;
        const all = chosenControls(await select(scope, filter ?? {}))
          .filter(({ riskLevel }) => !levels?.length || levels.includes(riskLevel))
          .sort(mostSevereFirst);
        return { total: all.length, items: all.slice(offset, offset + size) };
      },
    }),
  );
}
