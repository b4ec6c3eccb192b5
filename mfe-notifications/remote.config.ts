import type { RemoteConfig } from '@zorko/shared/contract/release';

const channels = { needs: 'channels.manage' } as const;
const notifications = { needs: 'notifications.manage' } as const;
const exclusions = { needs: 'exclusions.manage' } as const;

export default {
  name: 'mfe-notifications',
  routes: [
    { name: 'ChannelsList', path: '/settings/channels', ...channels },
    { name: 'ChannelsChooseType', path: '/settings/channels/create', ...channels },
    { name: 'ChannelsAdd', path: '/settings/channels/create/:channelType', ...channels },
    { name: 'ChannelsEdit', path: '/settings/channels/:id', ...channels },
    {
      name: 'DeliveriesList',
      path: '/settings/deliveries',
      under: '/settings/channels',
      ...channels,
    },
    { name: 'NotificationsList', path: '/settings/notifications', ...notifications },
    { name: 'NotificationsAdd', path: '/settings/notifications/create-alert', ...notifications },
    { name: 'NotificationsEdit', path: '/settings/notifications/:id', ...notifications },
    { name: 'ExclusionsList', path: '/settings/exclusions' },
    { name: 'ExclusionsAdd', path: '/settings/exclusions/add', ...exclusions },
    { name: 'ExclusionsEdit', path: '/settings/exclusions/:id', ...exclusions },
  ],
  menu: [
    {
      id: 'channels',
      parent: 'settings',
      path: '/settings/channels',
      title: { en: 'Channels', ru: 'Каналы' },
      order: 50,
    },
    {
      id: 'notifications',
      parent: 'settings',
      path: '/settings/notifications',
      title: { en: 'Notifications', ru: 'Уведомления' },
      order: 55,
    },
    {
      id: 'exclusions',
      parent: 'settings',
      path: '/settings/exclusions',
      title: { en: 'Exclusions', ru: 'Исключения' },
      order: 57,
    },
  ],
  slots: [
    { slot: 'finding.actions', id: 'exclude', order: 10 },
    { slot: 'findings.actions', id: 'exclude', order: 10 },
    { slot: 'finding.actions', id: 'ticket', order: 20 },
    { slot: 'findings.actions', id: 'ticket', order: 20 },
  ],
} satisfies RemoteConfig;
