import { type } from '../describe-type';
import type { ResourceType } from '../provider';

export const resourceTypes = {
  'github.organization': {
    ...type('Organization', 'other', 'GitHub organisation', 'Организация GitHub'),
    holds: 'cloud',
  },
  'github.member': type('People', 'user', 'GitHub user', 'Пользователь GitHub'),
  'github.app': type('GitHub Apps', 'serviceAccount', 'Installed app', 'Установленное приложение'),
  'github.runner-group': type('Runners', 'other', 'Runner group', 'Группа раннеров'),
  'github.repository': type('Repositories', 'other', 'GitHub repository', 'Репозиторий GitHub'),
  'github.deploy-key': type('Repositories', 'other', 'Deploy key', 'Ключ развёртывания'),
  'github.webhook': type('Webhooks', 'other', 'Webhook', 'Вебхук'),
} satisfies Record<string, ResourceType>;

export type GithubType = keyof typeof resourceTypes;
