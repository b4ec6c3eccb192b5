import { exportActions } from '@zorko/shared/contract/export';
import type { Text } from '@zorko/shared/contract/language';
import { recordExport } from '../audit/record-event';
import { riskNames } from '../dictionary/names';
import { batchSize } from '../export/batches';
import { chooseColumns, exportFile, type ExportColumn } from '../export/export-file';
import { parseGraphInput } from '../export/graph-input';
import { countLocked } from '../licences/locked-findings';
import { route } from '../platform/http/route';
import { inBatches } from '../scans/batch-sql';
import { chooseActions } from './choose';
import { nameSome } from './wording';
import { kindNames, placesOf, stepsOf, subjectsOf, summaryOf, titleOf } from './describe';
import { flawsOf } from './engine/measure';
import { explain } from './explain';
import { actionFilterInput, type ShownAction } from './graph';
import { projectActions } from './project-actions';

/** A spreadsheet's cell holds 32,767 characters. */
const mostNamed = 100;

function list(
  key: string,
  header: Text,
  namesOf: (row: ShownAction) => string[],
): ExportColumn<ShownAction> {
  return {
    key,
    header,
    value: namesOf,
    text: (row, language) => nameSome(namesOf(row), mostNamed)[language],
  };
}

const columns: ExportColumn<ShownAction>[] = [
  { key: 'rank', header: { en: 'Rank', ru: 'Место' }, value: ({ action }) => action.rank },
  {
    key: 'title',
    header: { en: 'Action', ru: 'Действие' },
    value: ({ action, selection }, language) => titleOf(action, selection)[language],
  },
  {
    key: 'summary',
    header: { en: 'Details', ru: 'Подробности' },
    value: ({ action, selection }, language) => summaryOf(action, selection)[language],
  },
  {
    key: 'kind',
    header: { en: 'Kind', ru: 'Вид' },
    value: ({ action }) => action.kind,
    text: ({ action }, language) => kindNames[action.kind][language],
  },
  {
    key: 'riskLevel',
    header: { en: 'Severity', ru: 'Уровень риска' },
    value: ({ action }) => action.riskLevel,
    text: ({ action }, language) => riskNames[action.riskLevel][language],
  },
  { key: 'points', header: { en: 'Points', ru: 'Баллы' }, value: ({ action }) => action.points },
  {
    key: 'reasons',
    header: { en: 'Why it ranks here', ru: 'Почему на этом месте' },
    value: ({ action }, language) =>
      action.reasons.map(({ kind }) => explain(action, kind).text[language]).join(' '),
  },
  {
    key: 'findingCount',
    header: { en: 'Findings', ru: 'Проблем' },
    value: ({ action }) => action.findings,
  },
  {
    key: 'cutPathCount',
    header: { en: 'Attack paths cut', ru: 'Разрывает путей атак' },
    value: ({ action }) => action.cuts.length,
  },
  {
    key: 'resourceCount',
    header: { en: 'Number of resources', ru: 'Ресурсов' },
    value: ({ action }) => action.resources,
  },
  {
    key: 'economy',
    header: { en: 'Saving a month', ru: 'Экономия в месяц' },
    value: ({ action: { saving } }) => saving && Number(saving.amount),
  },
  {
    key: 'currency',
    header: { en: 'Currency', ru: 'Валюта' },
    value: ({ action }) => action.saving?.currency,
  },
  list('resources', { en: 'Resources', ru: 'Ресурсы' }, ({ action }) =>
    subjectsOf(action).map(({ name }) => name),
  ),
  list('places', { en: 'Places', ru: 'Расположение' }, (row) =>
    placesOf(row.action, row.selection),
  ),
  list('cves', { en: 'CVE', ru: 'CVE' }, ({ action }) => flawsOf(action.items).map(({ id }) => id)),
  {
    key: 'fix',
    header: { en: 'How to fix', ru: 'Как исправить' },
    value: ({ action, selection }, language) =>
      [...new Set(stepsOf(action, selection).map(({ control }) => control.fix[language]))].join(
        '\n',
      ),
  },
  { key: 'id', header: { en: 'Id', ru: 'Идентификатор' }, value: ({ action }) => action.id },
];

export const exportActionsRoute = route(exportActions, {
  needs: 'findings.read',
  transaction: false,
  async handle({ body, scope }) {
    const filter = parseGraphInput(actionFilterInput, 'filter', body.filter) ?? {};
    const chosen = chooseColumns(columns, body.columns);
    const ranking = await projectActions(scope);
    async function* rows(): AsyncGenerator<ShownAction[]> {
      for (const batch of inBatches(chooseActions(ranking, filter), batchSize)) {
        yield batch.map((action) => ({ action, selection: ranking.selection }));
      }
    }
    const file = exportFile(scope, body.format, {
      columns: chosen,
      batches: rows(),
      lockedFindings: await countLocked(scope),
    });
    await recordExport(scope, 'findings.exported', body.format);
    return file;
  },
});
