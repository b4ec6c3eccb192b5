import { type } from '../describe-type';
import type { ResourceType } from '../provider';

export const resourceTypes = {
  'alibaba.account': { ...type('Account', 'other', 'Account', 'Аккаунт'), holds: 'cloud' },
  'alibaba.region': type('Account', 'other', 'Region', 'Регион'),
  'alibaba.ack.cluster': type('ACK', 'other', 'ACK cluster', 'Кластер ACK'),
  'alibaba.actiontrail.trail': type(
    'ActionTrail',
    'other',
    'ActionTrail trail',
    'Журнал ActionTrail',
  ),
  'alibaba.ecs.disk': type('ECS', 'disk', 'ECS disk', 'Диск ECS'),
  'alibaba.ecs.image': type('ECS', 'other', 'ECS image', 'Образ ECS'),
  'alibaba.ecs.snapshot': type('ECS', 'other', 'ECS snapshot', 'Снимок ECS'),
  'alibaba.ecs.instance': { ...type('ECS', 'vm', 'ECS instance', 'Инстанс ECS'), asset: 'vm' },
  'alibaba.ecs.security-group': {
    ...type('ECS', 'network', 'Security group', 'Группа безопасности'),
    isFirewall: true,
  },
  'alibaba.oss.bucket': type('OSS', 'bucket', 'OSS bucket', 'Бакет OSS'),
  'alibaba.ram.group': type('RAM', 'other', 'RAM group', 'Группа RAM'),
  'alibaba.ram.policy': type('RAM', 'other', 'RAM policy', 'Политика RAM'),
  'alibaba.ram.role': type('RAM', 'serviceAccount', 'RAM role', 'Роль RAM'),
  'alibaba.ram.user': type('RAM', 'user', 'RAM user', 'Пользователь RAM'),
  'alibaba.rds.instance': {
    ...type('RDS', 'database', 'RDS instance', 'Инстанс RDS'),
    asset: 'dbhost',
  },
  'alibaba.vpc.eip': type('VPC', 'network', 'Elastic IP', 'Публичный адрес (EIP)'),
  'alibaba.vpc.network': type('VPC', 'network', 'VPC', 'Сеть VPC'),
  'alibaba.vpc.network-acl': type('VPC', 'network', 'Network ACL', 'Сетевой ACL'),
} satisfies Record<string, ResourceType>;

export type TypeName = keyof typeof resourceTypes;
