import { exportWorkloads } from '@zorko/shared/contract/export';
import type { Text } from '@zorko/shared/contract/language';
import { riskLevels, type RiskLevel } from '@zorko/shared/contract/vocabulary';
import { recordExport } from '../audit/record-event';
import { riskNames } from '../dictionary/names';
import type { Control } from '../engine/control';
import { route } from '../platform/http/route';
import type { Scope } from '../platform/scope';
import { inBatches, isAnyOf } from '../scans/batch-sql';
import {
  exposedSecret,
  malwareFound,
  updateAvailable,
  vulnerablePackage,
} from '../workloads/controls';
import { workloadFilter, workloadSort, worstFirst } from '../workloads/graph/inputs';
import {
  countOpen,
  isChecked,
  listWorkloads,
  sortWorkloads,
  type Workload,
} from '../workloads/lists/list-workloads';
import { worstCvesLoader } from '../workloads/lists/loaders';
import type { Aspect } from '../workloads/report';
import { chooseColumns, exportFile, type ExportColumn } from './export-file';
import { parseGraphInput } from './graph-input';
import { readResources, resourceFields, type AboutResource } from './resource-fields';
import { splitTags, tagsColumn } from './tags';

interface WorkloadRow extends AboutResource {
  workload: Workload;
  topCves: string[];
}

const notChecked = { en: 'Not checked', ru: 'Не проверено' };

/** What nobody looked for is null, and never a zero. */
function counted(
  key: string,
  header: Text,
  [aspect, control]: [Aspect, Control],
  level?: RiskLevel,
): ExportColumn<WorkloadRow> {
  const value = ({ workload }: WorkloadRow): number | null =>
    countOpen(workload, control, level) || (isChecked(workload, aspect) ? 0 : null);
  return { key, header, value, text: (row, language) => value(row) ?? notChecked[language] };
}

const vulnerable: [Aspect, Control] = ['vulnerabilities', vulnerablePackage];

const columns: ExportColumn<WorkloadRow>[] = [
  ...resourceFields,
  {
    key: 'os',
    header: { en: 'System', ru: 'Система' },
    value: ({ workload: { state } }) => state?.os && `${state.os.family} ${state.os.version}`,
  },
  {
    key: 'currentVersionEOL',
    header: { en: 'End of life', ru: 'Окончание поддержки' },
    value: ({ workload }) => workload.state?.os?.endOfLifeAt,
  },
  {
    key: 'digest',
    header: { en: 'Digest', ru: 'Дайджест' },
    value: ({ workload }) => workload.state?.digests[0],
  },
  counted('quantity', { en: 'Vulnerabilities', ru: 'Уязвимости' }, vulnerable),
  ...riskLevels.map((level) => counted(level.toLowerCase(), riskNames[level], vulnerable, level)),
  {
    key: 'topCves',
    header: { en: 'Top CVEs', ru: 'Главные CVE' },
    value: ({ topCves }) => topCves,
    text: ({ topCves }) => topCves.join(' '),
  },
  counted('updates', { en: 'Missing updates', ru: 'Недостающие обновления' }, [
    'vulnerabilities',
    updateAvailable,
  ]),
  counted('secrets', { en: 'Secrets', ru: 'Секреты' }, ['secrets', exposedSecret]),
  counted('malware', { en: 'Malware', ru: 'Вредоносное ПО' }, ['malware', malwareFound]),
  tagsColumn,
];

async function* complete(scope: Scope, workloads: Workload[]): AsyncGenerator<WorkloadRow[]> {
  for (const batch of inBatches(workloads, 50)) {
    const ids = batch.map(({ id }) => id);
    const resources = await readResources(scope, ids);
    const cves = await Promise.all(ids.map((id) => worstCvesLoader(scope).load(id)));
    worstCvesLoader(scope).clearAll();
    yield batch.flatMap((workload, index) => {
      const resource = resources.get(workload.id);
      const reportedAt = workload.state && new Date(workload.state.scannedAt);
      const topCves = (cves[index] ?? []).slice(0, 5).map(({ id }) => id);
      return resource ? { resource, workload, reportedAt, topCves } : [];
    });
  }
}

export const exportWorkloadsRoute = route(exportWorkloads, {
  needs: 'findings.read',
  transaction: false,
  async handle({ body, scope }) {
    const filter = parseGraphInput(workloadFilter, 'filter', body.filter) ?? {};
    const sort = parseGraphInput(workloadSort, 'sort', body.sort) ?? worstFirst;
    const chosen = chooseColumns(columns, body.columns);
    const workloads = sortWorkloads(await listWorkloads(scope, filter), sort);
    const listed = isAnyOf(
      'id',
      workloads.map(({ id }) => id),
    );
    const ids = scope.db.selectFrom('resources').select('id').where(listed);
    const file = exportFile(scope, body.format, {
      columns: body.format === 'csv' ? await splitTags(scope.db, chosen, ids) : chosen,
      batches: complete(scope, workloads),
    });
    await recordExport(scope, 'resources.exported', body.format);
    return file;
  },
});
