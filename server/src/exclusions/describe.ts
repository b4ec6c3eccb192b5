import type { Conditions } from '@zorko/shared/contract/exclusions';
import type { Language, Text } from '@zorko/shared/contract/language';
import { serviceName } from '@zorko/shared/contract/service-names';
import type { Scope } from '../platform/scope';
import { namesOf, type Names } from './names';
import type { ExclusionRow } from './tables';

type Field = Exclude<keyof Conditions, 'findingIds'>;

/** The words and the order of the console's form. */
const labels: Record<Field, Text> = {
  ruleId: { en: 'control', ru: 'проверка' },
  type: { en: 'control type', ru: 'тип проверки' },
  serviceName: { en: 'service', ru: 'сервис' },
  resourceId: { en: 'resource', ru: 'ресурс' },
  resourceName: { en: 'resource name', ru: 'имя ресурса' },
  resourceType: { en: 'resource type', ru: 'тип ресурса' },
  tags: { en: 'tag', ru: 'тег' },
  accountId: { en: 'connection', ru: 'подключение' },
  cloudId: { en: 'cloud', ru: 'облако' },
  folderId: { en: 'folder', ru: 'каталог' },
  clusterId: { en: 'cluster', ru: 'кластер' },
  namespace: { en: 'namespace', ru: 'пространство имён' },
  imageName: { en: 'image', ru: 'образ' },
  target: { en: 'scanned workload', ru: 'объект сканирования' },
  cveId: { en: 'CVE', ru: 'CVE' },
  packageName: { en: 'package', ru: 'пакет' },
  packagePath: { en: 'package path', ru: 'путь пакета' },
  file: { en: 'file', ru: 'файл' },
  path: { en: 'package or file path', ru: 'путь пакета или файла' },
  sha256: { en: 'SHA-256', ru: 'SHA-256' },
};

/** Names repeat and change, so the log keeps the id too. */
function named(id: string | undefined, name: string | null | undefined): string | undefined {
  return id && name && name !== id ? `${name} (${id})` : id;
}

function termsOf({ conditions }: ExclusionRow, names: Names, language: Language): string[] {
  const values: Partial<Record<Field, string | string[]>> = {
    ...conditions,
    ruleId: named(conditions.ruleId, names.ruleName),
    type: names.typeName,
    serviceName: conditions.serviceName && serviceName(conditions.serviceName, language),
    resourceId: named(conditions.resourceId, names.resourceName),
    resourceType: names.resourceTypeName ?? conditions.resourceType,
    tags: Object.entries(conditions.tags ?? {}).map(([key, value]) => `${key}=${value}`),
    accountId: names.accountName ?? conditions.accountId,
    cloudId: named(conditions.cloudId, names.cloudName),
    folderId: named(conditions.folderId, names.folderName),
    clusterId: named(conditions.clusterId, names.clusterName),
  };
  return (Object.keys(labels) as Field[]).flatMap((field) =>
    [values[field] ?? []].flat().map((value) => `${labels[field][language]}: ${value}`),
  );
}

/** All that an exclusion does, in words, for the audit log. */
export async function describeExclusion(scope: Scope, exclusion: ExclusionRow): Promise<Text> {
  const { projectId, chosenCount, expiresAt } = exclusion;
  const until = expiresAt && `${expiresAt.toISOString().slice(0, 16).replace('T', ' ')} UTC`;
  const join = (...parts: (string | false)[]): string => parts.filter(Boolean).join('; ');
  const en = await namesOf(scope, exclusion, 'en');
  const ru = await namesOf(scope, exclusion, 'ru');
  return {
    en: join(
      `Project: ${en.projectName ?? projectId}`,
      ...termsOf(exclusion, en, 'en'),
      chosenCount > 0 && `chosen findings: ${chosenCount}`,
      until ? `until ${until}` : 'no expiry',
    ),
    ru: join(
      `Проект: ${ru.projectName ?? projectId}`,
      ...termsOf(exclusion, ru, 'ru'),
      chosenCount > 0 && `выбрано проблем: ${chosenCount}`,
      until ? `до ${until}` : 'бессрочно',
    ),
  };
}
