import { type } from '../describe-type';
import type { ResourceType } from '../provider';

const compute = 'Compute Cloud';
const databases = 'Managed Databases';
const kubernetes = 'Managed Kubernetes';
const balancers = 'Load Balancers';
const hierarchy = 'Resource Manager';

export const resourceTypes = {
  'yc.organization': { ...type(hierarchy, 'other', 'Organisation', 'Организация'), holds: 'cloud' },
  'yc.cloud': { ...type(hierarchy, 'other', 'Cloud', 'Облако'), holds: 'cloud' },
  'yc.folder': { ...type(hierarchy, 'other', 'Folder', 'Каталог'), holds: 'folder' },
  'yc.alb.balancer': type(balancers, 'network', 'Application load balancer', 'L7-балансировщик'),
  'yc.audit.trail': type('Audit Trails', 'other', 'Audit trail', 'Трейл'),
  'yc.compute.disk': type(compute, 'disk', 'Disk', 'Диск'),
  'yc.compute.host-group': type(
    compute,
    'other',
    'Dedicated host group',
    'Группа выделенных хостов',
  ),
  'yc.compute.image': type(compute, 'disk', 'Disk image', 'Образ диска'),
  'yc.compute.instance': {
    ...type(compute, 'vm', 'Virtual machine', 'Виртуальная машина'),
    asset: 'vm',
    measured: true,
  },
  'yc.compute.snapshot': type(compute, 'disk', 'Disk snapshot', 'Снимок диска'),
  'yc.compute.snapshot-schedule': type(compute, 'other', 'Snapshot schedule', 'Расписание снимков'),
  'yc.functions.function': type('Cloud Functions', 'other', 'Function', 'Функция'),
  'yc.iam.federation': type('IAM', 'other', 'Identity federation', 'Федерация удостоверений'),
  'yc.iam.group': type('IAM', 'other', 'User group', 'Группа пользователей'),
  'yc.iam.key': type('IAM', 'other', 'Service account key', 'Ключ сервисного аккаунта'),
  'yc.iam.service-account': type('IAM', 'serviceAccount', 'Service account', 'Сервисный аккаунт'),
  'yc.iam.user': type('IAM', 'user', 'Organisation user', 'Пользователь организации'),
  'yc.k8s.cluster': type(
    kubernetes,
    'other',
    'Managed Kubernetes cluster',
    'Кластер Managed Kubernetes',
  ),
  'yc.k8s.node-group': type(kubernetes, 'other', 'Node group', 'Группа узлов'),
  'yc.kms.key': type('KMS', 'other', 'KMS symmetric key', 'Симметричный ключ KMS'),
  'yc.lockbox.secret': type('Lockbox', 'other', 'Lockbox secret', 'Секрет Lockbox'),
  'yc.mdb.cluster': {
    ...type(databases, 'database', 'Database cluster', 'Кластер базы данных'),
    measured: true,
  },
  'yc.mdb.host': {
    ...type(databases, 'other', 'Database host', 'Хост базы данных'),
    asset: 'dbhost',
  },
  'yc.nlb.balancer': type(balancers, 'network', 'Network load balancer', 'Сетевой балансировщик'),
  'yc.nlb.target-group': type(balancers, 'network', 'Target group', 'Целевая группа'),
  'yc.registry.registry': type(
    'Container Registry',
    'other',
    'Container registry',
    'Реестр контейнеров',
  ),
  'yc.storage.bucket': type(
    'Object Storage',
    'bucket',
    'Object Storage bucket',
    'Бакет Object Storage',
  ),
  'yc.vpc.address': type('VPC', 'network', 'IP address', 'IP-адрес'),
  'yc.vpc.network': type('VPC', 'network', 'Cloud network', 'Облачная сеть'),
  'yc.vpc.security-group': {
    ...type('VPC', 'network', 'Security group', 'Группа безопасности'),
    isFirewall: true,
  },
  'yc.vpc.subnet': type('VPC', 'network', 'Subnet', 'Подсеть'),
} satisfies Record<string, ResourceType>;

export type YandexType = keyof typeof resourceTypes;
