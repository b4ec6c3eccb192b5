import { type } from '../describe-type';
import type { ResourceType } from '../provider';

/** Huawei Cloud, and Cloud.ru Advanced, which runs the same platform. */
export type Code = 'hc' | 'sc';

/** Without the provider's code, which goes in front of each. */
const bareTypes = {
  account: { ...type('Account', 'other', 'Account', 'Аккаунт'), holds: 'cloud' },
  project: { ...type('Account', 'other', 'Regional project', 'Проект региона'), holds: 'folder' },
  'cce.cluster': type('CCE', 'other', 'CCE cluster', 'Кластер CCE'),
  'cce.node-pool': type('CCE', 'other', 'CCE node pool', 'Пул узлов CCE'),
  'cts.tracker': type('CTS', 'other', 'CTS tracker', 'Трекер CTS'),
  'ecs.server': { ...type('ECS', 'vm', 'ECS server', 'Сервер ECS'), asset: 'vm', measured: true },
  'eip.address': type('EIP', 'network', 'Elastic IP', 'Публичный адрес (EIP)'),
  'evs.snapshot': type('EVS', 'disk', 'EVS snapshot', 'Снимок EVS'),
  'evs.volume': type('EVS', 'disk', 'EVS disk', 'Диск EVS'),
  'iam.agency': type('IAM', 'serviceAccount', 'IAM agency', 'Агентство IAM'),
  'iam.group': type('IAM', 'other', 'IAM group', 'Группа IAM'),
  'iam.policy': type('IAM', 'other', 'IAM policy', 'Политика IAM'),
  'iam.user': type('IAM', 'user', 'IAM user', 'Пользователь IAM'),
  'obs.bucket': type('OBS', 'bucket', 'OBS bucket', 'Бакет OBS'),
  'rds.instance': {
    ...type('RDS', 'database', 'RDS instance', 'Инстанс RDS'),
    asset: 'dbhost',
    measured: true,
  },
  'vpc.network': type('VPC', 'network', 'VPC', 'Сеть VPC'),
  'vpc.network-acl': type('VPC', 'network', 'Network ACL', 'Сетевой ACL'),
  'vpc.security-group': {
    ...type('VPC', 'network', 'Security group', 'Группа безопасности'),
    isFirewall: true,
  },
  'vpc.subnet': type('VPC', 'network', 'Subnet', 'Подсеть'),
} satisfies Record<string, ResourceType>;

export type BareType = keyof typeof bareTypes;

export function resourceTypesOf(code: Code): Record<string, ResourceType> {
  return Object.fromEntries(
    Object.entries(bareTypes).map(([name, details]) => [`${code}.${name}`, details]),
  );
}

export function bareTypeOf({ type }: { type: string }): string {
  return type.slice(type.indexOf('.') + 1);
}
