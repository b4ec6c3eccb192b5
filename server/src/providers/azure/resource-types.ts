import { type } from '../describe-type';
import type { ResourceType } from '../provider';

export const resourceTypes = {
  'azure.subscription': {
    ...type('Subscription', 'other', 'Subscription', 'Подписка'),
    holds: 'cloud',
  },
  'azure.resource-group': {
    ...type('Subscription', 'other', 'Resource group', 'Группа ресурсов'),
    holds: 'folder',
  },
  'azure.aks.cluster': type('AKS', 'other', 'AKS cluster', 'Кластер AKS'),
  'azure.aks.node-pool': {
    ...type('AKS', 'other', 'AKS node pool', 'Пул узлов AKS'),
    measured: true,
  },
  'azure.app-service.app': type(
    'App Service',
    'workload',
    'App Service app',
    'Приложение App Service',
  ),
  'azure.compute.disk': type('Compute', 'disk', 'Managed disk', 'Управляемый диск'),
  'azure.compute.image': type('Compute', 'disk', 'VM image', 'Образ ВМ'),
  'azure.compute.snapshot': type('Compute', 'disk', 'Disk snapshot', 'Снимок диска'),
  'azure.compute.vm': {
    ...type('Compute', 'vm', 'Virtual machine', 'Виртуальная машина'),
    asset: 'vm',
    measured: true,
  },
  'azure.cosmos.account': type('Cosmos DB', 'database', 'Cosmos DB account', 'Аккаунт Cosmos DB'),
  'azure.database.flexible-server': {
    ...type(
      'PostgreSQL and MySQL',
      'database',
      'Flexible database server',
      'Гибкий сервер баз данных',
    ),
    asset: 'dbhost',
    measured: true,
  },
  'azure.database.single-server': {
    ...type(
      'PostgreSQL and MySQL',
      'database',
      'Single database server',
      'Отдельный сервер баз данных',
    ),
    asset: 'dbhost',
  },
  'azure.key-vault.vault': type('Key Vault', 'other', 'Key vault', 'Хранилище ключей'),
  'azure.network.application-gateway': type(
    'Network',
    'network',
    'Application gateway',
    'Шлюз приложений',
  ),
  'azure.network.load-balancer': type(
    'Network',
    'network',
    'Load balancer',
    'Балансировщик нагрузки',
  ),
  'azure.network.public-address': type(
    'Network',
    'network',
    'Public IP address',
    'Публичный IP-адрес',
  ),
  'azure.network.security-group': {
    ...type('Network', 'network', 'Network security group', 'Группа безопасности сети'),
    isFirewall: true,
  },
  'azure.network.virtual-network': type(
    'Network',
    'network',
    'Virtual network',
    'Виртуальная сеть',
  ),
  'azure.rbac.assignment': type('RBAC', 'other', 'Role assignment', 'Назначение роли'),
  'azure.rbac.custom-role': type('RBAC', 'other', 'Custom role', 'Пользовательская роль'),
  'azure.rbac.managed-identity': type(
    'RBAC',
    'serviceAccount',
    'Managed identity',
    'Управляемое удостоверение',
  ),
  'azure.redis.cache': type('Redis', 'database', 'Redis cache', 'Кэш Redis'),
  'azure.registry.registry': type(
    'Container Registry',
    'other',
    'Container registry',
    'Реестр контейнеров',
  ),
  'azure.sql.database': type('SQL', 'database', 'SQL database', 'База данных SQL'),
  'azure.sql.server': { ...type('SQL', 'database', 'SQL server', 'Сервер SQL'), asset: 'dbhost' },
  'azure.storage.account': type('Storage', 'bucket', 'Storage account', 'Аккаунт хранения'),
} satisfies Record<string, ResourceType>;

export type AzureType = keyof typeof resourceTypes;
