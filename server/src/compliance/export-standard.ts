import { exportStandard, requirementStatusNames } from '@zorko/shared/contract/compliance';
import type { Text } from '@zorko/shared/contract/language';
import { recordExport } from '../audit/record-event';
import { exportFile, type ExportColumn } from '../export/export-file';
import { countLocked } from '../licences/locked-findings';
import { route } from '../platform/http/route';
import { assessStandard, type AssessedRequirement, type AssessedSection } from './assess-standard';
import { requireStandard } from './known-standards';
import { rateStandard, type RatedStandard } from './rate-standard';

interface Row extends AssessedRequirement {
  section: AssessedSection;
}

function count(key: 'passed' | 'open' | 'unknown' | 'excluded', header: Text): ExportColumn<Row> {
  // No control looked at a manual requirement, so a zero there would mislead.
  return { key, header, value: (row) => (row.status === 'manual' ? null : row[key]) };
}

function columnsOf({ standard, selection }: RatedStandard): ExportColumn<Row>[] {
  const isSample = [...selection.places.values()].some((place) => place.isSample);
  return [
    {
      key: 'standard',
      header: { en: 'Standard', ru: 'Стандарт' },
      value: (_, language) => standard.name[language],
    },
    {
      key: 'sectionId',
      header: { en: 'Section number', ru: 'Номер раздела' },
      value: ({ section }) => section.id,
    },
    {
      key: 'section',
      header: { en: 'Section', ru: 'Раздел' },
      value: ({ section }, language) => section.title[language],
    },
    {
      key: 'requirementId',
      header: { en: 'Requirement number', ru: 'Номер требования' },
      value: ({ id }) => id,
    },
    {
      key: 'requirement',
      header: { en: 'Requirement', ru: 'Требование' },
      value: ({ title }, language) => title[language],
    },
    {
      key: 'status',
      header: { en: 'Status', ru: 'Статус' },
      value: ({ status }) => status,
      text: ({ status }, language) => requirementStatusNames[status][language],
    },
    count('passed', { en: 'Passed', ru: 'Пройдено' }),
    count('open', { en: 'Failed', ru: 'Не пройдено' }),
    count('unknown', { en: 'Not checked', ru: 'Не проверено' }),
    count('excluded', { en: 'Excluded', ru: 'Исключено' }),
    {
      key: 'controls',
      header: { en: 'Controls', ru: 'Проверки' },
      value: ({ controls }, language) =>
        controls.map(({ control, status, passed, open, unknown, excluded, omission }) => ({
          ...{ id: control.id, name: control.title[language], status },
          ...{ passed, open, unknown, excluded, omission: omission ?? null },
        })),
      text: ({ controls }, language) =>
        controls
          .map(
            ({ control, status }) => `${control.id}: ${requirementStatusNames[status][language]}`,
          )
          .join(' | '),
    },
    {
      key: 'isSample',
      header: { en: 'Includes sample data', ru: 'Есть данные из примера' },
      value: () => isSample,
    },
  ];
}

async function* rowsOf(sections: AssessedSection[]): AsyncGenerator<Row[]> {
  for (const section of sections) yield section.requirements.map((one) => ({ ...one, section }));
}

export const exportStandardRoute = route(exportStandard, {
  needs: 'findings.read',
  transaction: false,
  async handle({ body, scope }) {
    const rated = await rateStandard(scope, await requireStandard(scope, body.id));
    const { sections } = await assessStandard(rated);
    const lockedFindings = await countLocked(scope, { standardId: body.id });
    const table = { columns: columnsOf(rated), batches: rowsOf(sections), lockedFindings };
    const file = exportFile(scope, body.format, table);
    await recordExport(
      scope,
      'standard.exported',
      body.format,
      rated.standard.name[scope.language],
    );
    return file;
  },
});
