import type { Text } from '@zorko/shared/contract/language';
import type {
  Category,
  ControlType,
  ResourceKind,
  RiskLevel,
} from '@zorko/shared/contract/vocabulary';
import type { FindingStatus } from '../findings/tables';

export const riskNames: Record<RiskLevel, Text> = {
  Critical: { en: 'Critical', ru: 'Критический' },
  High: { en: 'High', ru: 'Высокий' },
  Medium: { en: 'Medium', ru: 'Средний' },
  Low: { en: 'Low', ru: 'Низкий' },
  Unknown: { en: 'Unknown', ru: 'Неизвестный' },
};

export const categoryNames: Record<Category, Text> = {
  Security: { en: 'Security', ru: 'Безопасность' },
  'Fault Tolerance': { en: 'Fault tolerance', ru: 'Отказоустойчивость' },
  Performance: { en: 'Performance', ru: 'Производительность' },
  'Cost Optimization': { en: 'Cost optimisation', ru: 'Оптимизация затрат' },
};

export const controlTypeNames: Record<ControlType, Text> = {
  misconfig: { en: 'Cloud configuration', ru: 'Конфигурация облака' },
  k8sMisconfig: { en: 'Kubernetes configuration', ru: 'Конфигурация Kubernetes' },
  usersdef: { en: 'Custom controls', ru: 'Собственные проверки' },
  secret: { en: 'Secrets', ru: 'Секреты' },
  malware: { en: 'Malware', ru: 'Вредоносное ПО' },
  vuls: { en: 'Vulnerabilities', ru: 'Уязвимости' },
  patchMgt: { en: 'Patch management', ru: 'Управление обновлениями' },
  hostConfig: { en: 'Host configuration', ru: 'Конфигурация хостов' },
  cost: { en: 'Cost optimisation', ru: 'Оптимизация затрат' },
};

export const kindNames: Record<ResourceKind, Text> = {
  vm: { en: 'Virtual machines', ru: 'Виртуальные машины' },
  database: { en: 'Databases', ru: 'Базы данных' },
  bucket: { en: 'Buckets', ru: 'Бакеты' },
  user: { en: 'Users', ru: 'Пользователи' },
  serviceAccount: { en: 'Service accounts', ru: 'Сервисные аккаунты' },
  workload: { en: 'Workloads', ru: 'Рабочие нагрузки' },
  network: { en: 'Networks', ru: 'Сети' },
  disk: { en: 'Disks', ru: 'Диски' },
  other: { en: 'Other', ru: 'Прочее' },
};

export const assetNames = {
  vm: kindNames.vm,
  dbhost: { en: 'Managed database hosts', ru: 'Хосты управляемых баз данных' },
} satisfies Record<string, Text>;

export const statusNames: Record<FindingStatus, Text> = {
  open: { en: 'Open', ru: 'Открыто' },
  unknown: { en: 'Not checked', ru: 'Не проверено' },
  fixed: { en: 'Fixed', ru: 'Исправлено' },
};
