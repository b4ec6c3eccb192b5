import type { Assets } from '@zorko/shared/contract/licence';
import { dailyHistory, requireDays } from '../findings/daily-history';
import { summaryFilterInput } from '../findings/graph/inputs';
import { dayFigures } from '../findings/graph/summary-type';
import { select } from '../findings/selection';
import { summarise } from '../findings/summarise';
import { recentHistory } from '../licences/asset-history';
import { countAssets } from '../licences/assets';
import { requireUnlocked } from '../licences/locked-controls';
import { defineFeature } from '../platform/feature';
import { builder } from '../platform/graph/builder';
import { placeFilter } from '../resources/place-types';
import { vulnerablePackage } from '../workloads/controls';

const assetsDayType = builder
  .objectRef<{ day: number; assets: Assets | null }>('AssetsDay')
  .implement({
    description: 'What counts towards the licence. Null on a day when nothing counted them',
    fields: (t) => ({
      day: t.exposeFloat('day', { description: 'The start of the day in UTC' }),
      vm: t.int({ nullable: true, resolve: ({ assets }) => assets?.vm }),
      dbhost: t.int({ nullable: true, resolve: ({ assets }) => assets?.dbhost }),
      total: t.int({ nullable: true, resolve: ({ assets }) => assets?.total }),
    }),
  });

const statisticsType = builder.objectRef<object>('Statistics').implement({
  description: 'By day, oldest first',
  fields: (t) => ({
    alertHistory: t.field({
      type: [dayFigures],
      description: 'Findings, as in `summary.history`',
      args: {
        days: t.arg.int({ required: true, defaultValue: 10 }),
        filter: t.arg({ type: summaryFilterInput }),
      },
      resolve: async (_, { days, filter }, { scope }) =>
        dailyHistory(await summarise(await select(scope, filter ?? {})), days),
    }),
    vulsHistory: t.field({
      type: [dayFigures],
      description: 'Findings of single vulnerabilities. It needs the advanced licence',
      args: {
        days: t.arg.int({ required: true, defaultValue: 10 }),
        filter: t.arg({ type: placeFilter }),
      },
      async resolve(_, { days, filter }, { scope }) {
        await requireUnlocked(scope, ['vuls']);
        const selection = await select(scope, { ...filter, controlIds: [vulnerablePackage.id] });
        return dailyHistory(await summarise(selection), days);
      },
    }),
    assetsHistory: t.field({
      type: [assetsDayType],
      nullable: true,
      description: 'Of the whole organisation, so null unless the caller may see its licence',
      args: { days: t.arg.int({ required: true, defaultValue: 30 }) },
      async resolve(_, { days }, { scope: { abilities, db, organisationId, services } }) {
        requireDays(days);
        if (!abilities.includes('licence.read')) return null;
        return recentHistory(services, organisationId, await countAssets(db, organisationId), days);
      },
    }),
  }),
});

export const statistics = defineFeature({
  graph(graph) {
    graph.queryField('statistics', (t) =>
      t.field({ type: statisticsType, needs: 'findings.read', resolve: () => ({}) }),
    );
  },
});
