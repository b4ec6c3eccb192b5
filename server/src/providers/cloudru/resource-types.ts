import { type } from '../describe-type';
import type { ResourceType } from '../provider';

export const resourceTypes = {
  'cloudru.project': {
    ...type('Evolution', 'other', 'Evolution project', 'Проект Evolution'),
    holds: 'cloud',
  },
  'cloudru.compute.vm': {
    ...type('Compute', 'vm', 'Evolution VM', 'ВМ Evolution'),
    asset: 'vm',
    measured: true,
  },
  'cloudru.compute.disk': type('Compute', 'disk', 'Disk', 'Диск'),
  'cloudru.compute.security-group': {
    ...type('Networking', 'network', 'Security group', 'Группа безопасности'),
    isFirewall: true,
  },
  'cloudru.compute.public-ip': type(
    'Networking',
    'network',
    'Public IP address',
    'Публичный IP-адрес',
  ),
  'cloudru.kubernetes.cluster': type(
    'Managed Kubernetes',
    'other',
    'Kubernetes cluster',
    'Кластер Kubernetes',
  ),
  'cloudru.kubernetes.node-pool': type('Managed Kubernetes', 'other', 'Node pool', 'Группа узлов'),
  'cloudru.postgresql.cluster': {
    ...type('Managed PostgreSQL', 'database', 'PostgreSQL cluster', 'Кластер PostgreSQL'),
    asset: 'dbhost',
  },
  'cloudru.iam.service-account': type(
    'IAM',
    'serviceAccount',
    'Service account',
    'Сервисный аккаунт',
  ),
  'cloudru.storage.bucket': type('Object Storage', 'bucket', 'Bucket', 'Бакет'),
} satisfies Record<string, ResourceType>;

export type CloudruType = keyof typeof resourceTypes;
