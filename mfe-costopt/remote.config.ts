import type { RemoteConfig } from '@zorko/shared/contract/release';

const advice = { perProject: true, openInDemo: true, notInVcd: true };
const settings = { perProject: true, notInVcd: true };

export default {
  name: 'mfe-costopt',
  routes: [
    { name: 'ConsoleCostOptIndex', path: '/optimization', aliases: ['/costs'], ...advice },
    {
      name: 'ConsoleCostOptControl',
      path: '/optimization/:id',
      aliases: ['/costs/rule/:id', '/optimization/rule/:id', '/optimization/control/:id'],
      ...advice,
    },
    { name: 'ConsoleCostOptAdvice', path: '/optimization/advice/:id', ...advice },
    { name: 'SettingsCostOpt', path: '/settings/costopt', ...settings },
    { name: 'SettingsPrices', path: '/settings/costopt/prices', ...settings },
    { name: 'SettingsProviderPrices', path: '/settings/costopt/prices/:provider', ...settings },
  ],
  menu: [
    {
      id: 'cost',
      path: '/optimization',
      title: { en: 'Cost optimisation', ru: 'Оптимизация затрат' },
      icon: 'piggy-bank',
      order: 45,
      needsCost: true,
    },
    {
      id: 'costSettings',
      parent: 'settings',
      path: '/settings/costopt',
      title: { en: 'Savings and prices', ru: 'Экономия и цены' },
      order: 40,
      needsCost: true,
    },
  ],
  slots: [
    { slot: 'dashboard.figures', id: 'savings', order: 10, needsCost: true },
    { slot: 'dashboard.blocks', id: 'top-savings', order: 10, needsCost: true },
    {
      slot: 'resource.tabs',
      id: 'utilisation',
      order: 10,
      title: { en: 'Utilisation', ru: 'Метрики' },
      kinds: ['vm', 'database', 'workload'],
    },
  ],
} satisfies RemoteConfig;
