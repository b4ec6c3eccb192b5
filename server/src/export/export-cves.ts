import { exportCves } from '@zorko/shared/contract/export';
import { recordExport } from '../audit/record-event';
import { riskNames } from '../dictionary/names';
import { route } from '../platform/http/route';
import { inBatches } from '../scans/batch-sql';
import { cveFilter, cveSort, worstFirst } from '../workloads/graph/inputs';
import { openCves, sortCves, withRiskLevels, type OpenCve } from '../workloads/lists/list-cves';
import type { CveFacts } from '../workloads/results/result';
import { cveColumns } from './detail-columns';
import { chooseColumns, exportFile, type ExportColumn } from './export-file';
import { parseGraphInput } from './graph-input';

type CveRow = OpenCve & { cve: CveFacts };

const columns: ExportColumn<CveRow>[] = [
  {
    key: 'riskLevel',
    header: { en: 'Severity', ru: 'Уровень риска' },
    value: ({ riskLevel }) => riskLevel,
    text: ({ riskLevel }, language) => riskNames[riskLevel][language],
  },
  { key: 'cveID', header: { en: 'CVE', ru: 'CVE' }, value: ({ cve }) => cve.id },
  { key: 'title', header: { en: 'Title', ru: 'Название' }, value: ({ cve }) => cve.title },
  {
    key: 'packageName',
    header: { en: 'Packages', ru: 'Пакеты' },
    value: ({ packages }) => packages.join(' '),
  },
  {
    key: 'vulnerabilityType',
    header: { en: 'Package kind', ru: 'Вид пакета' },
    value: ({ types }) => types.join(' '),
  },
  ...cveColumns,
  { key: 'patch', header: { en: 'Has a fix', ru: 'Есть исправление' }, value: (row) => row.hasFix },
  { key: 'quantity', header: { en: 'Resources', ru: 'Ресурсы' }, value: (row) => row.resources },
  { key: 'vms', header: { en: 'VMs', ru: 'Виртуальные машины' }, value: ({ vms }) => vms },
  { key: 'images', header: { en: 'Images', ru: 'Образы' }, value: ({ images }) => images },
  {
    key: 'firstSeenAt',
    header: { en: 'First seen', ru: 'Обнаружена' },
    value: ({ firstSeenAt }) => firstSeenAt,
  },
];

async function* rowsOf(cves: OpenCve[]): AsyncGenerator<CveRow[]> {
  for (const batch of inBatches(cves, 500)) yield batch.map((one) => ({ ...one, cve: one.facts }));
}

export const exportCvesRoute = route(exportCves, {
  needs: 'findings.read',
  transaction: false,
  async handle({ body, scope }) {
    const filter = parseGraphInput(cveFilter, 'filter', body.filter) ?? {};
    const sort = parseGraphInput(cveSort, 'sort', body.sort) ?? worstFirst;
    const chosen = chooseColumns(columns, body.columns);
    const cves = sortCves(withRiskLevels(await openCves(scope, filter), filter.riskLevels), sort);
    const file = exportFile(scope, body.format, { columns: chosen, batches: rowsOf(cves) });
    await recordExport(scope, 'findings.exported', body.format);
    return file;
  },
});
