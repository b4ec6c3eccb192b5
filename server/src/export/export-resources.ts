import { exportResources } from '@zorko/shared/contract/export';
import { recordExport } from '../audit/record-event';
import { countLocked } from '../licences/locked-findings';
import { route } from '../platform/http/route';
import type { Scope } from '../platform/scope';
import { UserError } from '../platform/user-error';
import { byName, groupingOf } from '../resources/order';
import { resourceFilterInput, resourceSortInput } from '../resources/page-type';
import { readResults } from '../resources/results';
import { selectResources } from '../resources/selection';
import { readBatches } from './batches';
import { chooseColumns, exportFile } from './export-file';
import { parseGraphInput } from './graph-input';
import { resourceColumns, type ResourceRow } from './resource-columns';
import { readResources } from './resource-fields';
import { splitTags } from './tags';

export const exportResourcesRoute = route(exportResources, {
  needs: 'findings.read',
  transaction: false,
  async handle({ body, scope }) {
    const filter = parseGraphInput(resourceFilterInput, 'filter', body.filter) ?? {};
    const sort = parseGraphInput(resourceSortInput, 'sort', body.sort) ?? byName;
    if (sort.by === 'relevance') {
      throw new UserError(
        {
          en: 'An export cannot be sorted by relevance. Sort it by name',
          ru: 'Экспорт нельзя отсортировать по релевантности. Выберите сортировку по имени',
        },
        { field: 'sort.by' },
      );
    }
    const chosen = chooseColumns(resourceColumns(scope), body.columns);

    const selection = await selectResources(scope, filter);
    const { query } = selection;
    const rows = readBatches(query.select(['id', 'sortName']), {
      grouping: await groupingOf(selection, sort),
      column: 'sortName',
      direction: sort.direction,
    });
    const columns =
      body.format === 'csv' ? await splitTags(scope.db, chosen, query.select('id')) : chosen;

    const file = exportFile(scope, body.format, {
      columns,
      batches: complete(scope, rows),
      lockedFindings: await countLocked(scope),
    });
    await recordExport(scope, 'resources.exported', body.format);
    return file;
  },
});

async function* complete(
  scope: Scope,
  batches: AsyncIterable<{ id: string }[]>,
): AsyncGenerator<ResourceRow[]> {
  for await (const rows of batches) {
    const ids = rows.map(({ id }) => id);
    const resources = await readResources(scope, ids);
    const counts = await readResults(scope, ids);
    yield ids.flatMap((id, index) => {
      const [resource, results] = [resources.get(id), counts[index]];
      return resource && results ? { resource, results } : [];
    });
  }
}
