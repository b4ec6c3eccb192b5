import { serviceName } from '@zorko/shared/contract/service-names';
import { controlTypes, riskLevels, severities } from '@zorko/shared/contract/vocabulary';
import { categoryNames } from '../../dictionary/names';
import type { Control } from '../../engine/control';
import { builder } from '../../platform/graph/builder';
import { serviceOf } from '../selection';

export const riskLevelEnum = builder.enumType('RiskLevel', { values: riskLevels });
export const controlTypeEnum = builder.enumType('ControlType', { values: controlTypes });

export const controlType = builder.objectRef<Control>('Control').implement({
  description: "Its texts are in the caller's language",
  fields: (t) => ({
    id: t.exposeID('id'),
    name: t.string({ resolve: ({ title }, _, { scope }) => title[scope.language] }),
    type: t.expose('type', { type: controlTypeEnum }),
    provider: t.exposeString('provider'),
    resourceType: t.exposeString('resource'),
    serviceType: t.string({ resolve: serviceOf }),
    serviceName: t.string({
      resolve: (control, _, { scope }) => serviceName(serviceOf(control), scope.language),
    }),
    riskLevel: t.expose('riskLevel', { type: riskLevelEnum }),
    severity: t.int({ resolve: ({ riskLevel }) => severities[riskLevel] }),
    category: t.exposeString('category'),
    categoryName: t.string({
      resolve: ({ category }, _, { scope }) => categoryNames[category][scope.language],
    }),
    description: t.string({
      description: 'Why it matters',
      resolve: ({ risk }, _, { scope }) => risk[scope.language],
    }),
    condition: t.exposeString('failsWhen', { description: 'CEL that is true when it fails' }),
    appliesWhen: t.exposeString('appliesWhen', { nullable: true }),
  }),
});
