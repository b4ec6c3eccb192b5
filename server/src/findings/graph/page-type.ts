import { describeGap } from '../../engine/gap-text';
import { builder } from '../../platform/graph/builder';
import type { ControlCount } from '../count-findings';
import type { FacetOption, Facets } from '../facets';
import type { GapCause } from '../gap-causes';
import type { FindingPage } from '../list-findings';
import { controlType } from './control-type';
import { findingType } from './finding-type';

export const optionType = builder.objectRef<FacetOption>('FacetOption').implement({
  fields: (t) => ({
    value: t.exposeString('value'),
    label: t.exposeString('label'),
    count: t.exposeInt('count', { description: 'The total with only this chosen in its list' }),
  }),
});

const facetsType = builder.objectRef<Facets>('FindingFacets').implement({
  description: "The options of the filter's lists of the same names",
  fields: (t) => ({
    statuses: t.expose('statuses', { type: [optionType] }),
    riskLevels: t.expose('riskLevels', { type: [optionType] }),
    categories: t.expose('categories', { type: [optionType] }),
    services: t.expose('services', { type: [optionType] }),
    controlIds: t.expose('controlIds', { type: [optionType] }),
    resourceTypes: t.expose('resourceTypes', { type: [optionType] }),
    cloudIds: t.expose('cloudIds', { type: [optionType] }),
    regions: t.expose('regions', { type: [optionType] }),
    namespaces: t.expose('namespaces', { type: [optionType] }),
  }),
});

const controlCountType = builder.objectRef<ControlCount>('ControlCount').implement({
  fields: (t) => ({
    control: t.expose('control', { type: controlType }),
    count: t.exposeInt('count'),
  }),
});

const gapCauseType = builder.objectRef<GapCause>('GapCause').implement({
  fields: (t) => ({
    id: t.exposeID('id'),
    reason: t.exposeString('reason'),
    permission: t.exposeString('permission', { nullable: true }),
    text: t.string({ resolve: (cause, _, { scope }) => describeGap(cause)[scope.language] }),
    count: t.exposeInt('count'),
  }),
});

export const pageType = builder.objectRef<FindingPage>('FindingPage').implement({
  fields: (t) => ({
    total: t.exposeInt('total'),
    items: t.field({ type: [findingType], resolve: (page) => page.items() }),
    facets: t.field({ type: facetsType, resolve: (page) => page.facets() }),
    byControl: t.field({
      type: [controlCountType],
      description: 'The whole list grouped by control, most severe first',
      resolve: (page) => page.byControl(),
    }),
    gapCauses: t.field({
      type: [gapCauseType],
      description: 'Why findings of the whole list could not be checked, most common first',
      resolve: (page) => page.gapCauses(),
    }),
  }),
});
