import { type } from '../describe-type';
import type { ResourceType } from '../provider';

const hierarchy = 'Resource Manager';
const compute = 'Compute Engine';
const balancing = 'Cloud Load Balancing';

export const resourceTypes = {
  'gc.organization': { ...type(hierarchy, 'other', 'Organisation', 'Организация'), holds: 'cloud' },
  'gc.folder': { ...type(hierarchy, 'other', 'Folder', 'Папка'), holds: 'folder' },
  'gc.project': {
    ...type(hierarchy, 'other', 'Google Cloud project', 'Проект Google Cloud'),
    holds: 'cloud',
  },
  'gc.artifacts.repository': type(
    'Artifact Registry',
    'other',
    'Artifact repository',
    'Репозиторий артефактов',
  ),
  'gc.bigquery.dataset': type('BigQuery', 'other', 'BigQuery dataset', 'Набор данных BigQuery'),
  'gc.compute.disk': type(compute, 'disk', 'Persistent disk', 'Постоянный диск'),
  'gc.compute.image': type(compute, 'disk', 'Disk image', 'Образ диска'),
  'gc.compute.instance': {
    ...type(compute, 'vm', 'VM instance', 'Виртуальная машина'),
    asset: 'vm',
    measured: true,
  },
  'gc.compute.snapshot': type(compute, 'disk', 'Disk snapshot', 'Снимок диска'),
  'gc.dataproc.cluster': type('Dataproc', 'other', 'Dataproc cluster', 'Кластер Dataproc'),
  'gc.dns.zone': type('Cloud DNS', 'network', 'DNS zone', 'Зона DNS'),
  'gc.functions.function': type('Cloud Functions', 'other', 'Cloud function', 'Облачная функция'),
  'gc.gke.cluster': type('GKE', 'other', 'GKE cluster', 'Кластер GKE'),
  'gc.gke.node-pool': type('GKE', 'other', 'Node pool', 'Пул узлов'),
  'gc.iam.api-key': type('IAM', 'other', 'API key', 'API-ключ'),
  'gc.iam.key': type('IAM', 'other', 'Service account key', 'Ключ сервисного аккаунта'),
  'gc.iam.policy': type('IAM', 'other', 'IAM policy', 'Политика IAM'),
  'gc.iam.service-account': type('IAM', 'serviceAccount', 'Service account', 'Сервисный аккаунт'),
  'gc.kms.key': type('Cloud KMS', 'other', 'KMS key', 'Ключ KMS'),
  'gc.kms.key-ring': type('Cloud KMS', 'other', 'Key ring', 'Связка ключей'),
  'gc.lb.backend-service': type(balancing, 'network', 'Backend service', 'Бэкенд-сервис'),
  'gc.lb.forwarding-rule': type(balancing, 'network', 'Forwarding rule', 'Правило переадресации'),
  'gc.lb.tls-proxy': type(balancing, 'network', 'HTTPS or SSL proxy', 'Прокси HTTPS или SSL'),
  'gc.pubsub.topic': type('Pub/Sub', 'other', 'Pub/Sub topic', 'Топик Pub/Sub'),
  'gc.redis.instance': type('Memorystore', 'database', 'Redis instance', 'Экземпляр Redis'),
  'gc.run.service': type('Cloud Run', 'other', 'Cloud Run service', 'Сервис Cloud Run'),
  'gc.secrets.secret': type('Secret Manager', 'other', 'Secret', 'Секрет'),
  'gc.sql.instance': {
    ...type('Cloud SQL', 'database', 'Cloud SQL instance', 'Экземпляр Cloud SQL'),
    asset: 'dbhost',
    measured: true,
  },
  'gc.storage.bucket': type(
    'Cloud Storage',
    'bucket',
    'Cloud Storage bucket',
    'Бакет Cloud Storage',
  ),
  'gc.vpc.address': type('VPC', 'network', 'Static IP address', 'Статический IP-адрес'),
  'gc.vpc.firewall': {
    ...type('VPC', 'network', 'Firewall rule', 'Правило межсетевого экрана'),
    isFirewall: true,
  },
  'gc.vpc.network': type('VPC', 'network', 'VPC network', 'Сеть VPC'),
  'gc.vpc.subnet': type('VPC', 'network', 'Subnet', 'Подсеть'),
} satisfies Record<string, ResourceType>;

export type GoogleType = keyof typeof resourceTypes;
