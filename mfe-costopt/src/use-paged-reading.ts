import { useReading, type Reading } from '@zorko/shared';
import {
  readRows,
  usePosition,
  useTableState,
  type Rows,
  type TableState,
} from '@zorko/shared/kit/table';

interface Part {
  count: number;
  items: { id: string }[];
}

export interface PagedReading<Answer extends Part> {
  reading: Reading<{ rows: Rows<Answer['items'][number]>; all: Answer }>;
  state: TableState;
  onScrollTo(index: number): void;
}

/** A table's page of a list that the server pages, with the totals that come with every page. */
export function usePagedReading<Answer extends Part>(
  name: string,
  read: (paging: { page: number; pageSize: number }, projectId?: string) => Promise<Answer>,
): PagedReading<Answer> {
  const state = useTableState();
  const { onScrollTo, ...position } = usePosition(state);
  const reading = useReading(
    [name, position],
    async (projectId) => {
      const answers: Answer[] = [];
      const rows = await readRows<Answer['items'][number]>(position, async (paging) => {
        const answer = await read(paging, projectId);
        answers.push(answer);
        return { total: answer.count, items: answer.items };
      });
      return { rows, all: answers.reduce((first) => first) };
    },
    { keepPrevious: true },
  );
  return { reading, state, onScrollTo };
}
