import { type } from '../describe-type';
import type { ResourceType } from '../provider';

export const resourceTypes = {
  'oracle.tenancy': { ...type('Tenancy', 'other', 'Tenancy', 'Тенант'), holds: 'cloud' },
  'oracle.compartment': {
    ...type('Tenancy', 'other', 'Compartment', 'Компартмент'),
    holds: 'folder',
  },
  'oracle.region': type('Tenancy', 'other', 'Region', 'Регион'),
  'oracle.block.volume': type('Block Volume', 'disk', 'Volume', 'Том'),
  'oracle.compute.instance': {
    ...type('Compute', 'vm', 'Compute instance', 'Виртуальная машина'),
    asset: 'vm',
    measured: true,
  },
  'oracle.iam.dynamic-group': type('IAM', 'serviceAccount', 'Dynamic group', 'Динамическая группа'),
  'oracle.iam.group': type('IAM', 'other', 'IAM group', 'Группа IAM'),
  'oracle.iam.policy': type('IAM', 'other', 'IAM policy', 'Политика IAM'),
  'oracle.iam.user': type('IAM', 'user', 'IAM user', 'Пользователь IAM'),
  'oracle.oke.cluster': type('OKE', 'other', 'OKE cluster', 'Кластер OKE'),
  'oracle.storage.bucket': type('Object Storage', 'bucket', 'Bucket', 'Бакет'),
  'oracle.vcn.network': type('VCN', 'network', 'Virtual cloud network', 'Облачная сеть (VCN)'),
  'oracle.vcn.security-group': {
    ...type('VCN', 'network', 'Network security group', 'Группа безопасности сети'),
    isFirewall: true,
  },
  'oracle.vcn.security-list': {
    ...type('VCN', 'network', 'Security list', 'Список безопасности'),
    isFirewall: true,
  },
  'oracle.vcn.subnet': type('VCN', 'network', 'Subnet', 'Подсеть'),
} satisfies Record<string, ResourceType>;

export type OracleType = keyof typeof resourceTypes;
