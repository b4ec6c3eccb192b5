import { useLingui } from '@lingui/react/macro';
import { navigate, useAddress, useQueryState } from '@zorko/shared';
import { IconButton } from '@zorko/shared/kit';
import { partSize, readTablePosition } from '@zorko/shared/kit/table';
import { paths, withQuery } from '@zorko/shared/paths';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { useEffectEvent, useLayoutEffect, useState, type ReactNode } from 'react';
import { useFindings } from '../report/findings-query';
import type { Report } from '../report/report';
import { readView } from '../report/report-query';
import { neighbourOf } from './neighbours';

interface Props {
  id: string;
  report: Report;
}

/** Previous and next in the list that the finding was opened from. K and J do the same. */
export function FindingSteps(props: Props): ReactNode {
  const { t } = useLingui();
  const previous = useStep(-1, props);
  const next = useStep(1, props);
  const onKey = useEffectEvent(({ code, target, ctrlKey, metaKey, altKey }: KeyboardEvent) => {
    // Only while the focus is in the panel, so that a lone letter never acts by surprise.
    const isInPanel = target instanceof Element && target.closest('section[role=dialog]');
    if (!isInPanel || ctrlKey || metaKey || altKey || target.closest('input, textarea, select'))
      return;
    if (code === 'KeyK') previous?.();
    if (code === 'KeyJ') next?.();
  });
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
  // It was reached from elsewhere, or is alone in its list.
  if (!previous && !next) return null;
  return (
    <>
      <IconButton
        icon={ChevronUp}
        label={t`Previous finding`}
        onClick={previous}
        disabledReason={previous ? undefined : t`The list has no earlier finding`}
      />
      <IconButton
        icon={ChevronDown}
        label={t`Next finding`}
        onClick={next}
        disabledReason={next ? undefined : t`The list has no later finding`}
      />
    </>
  );
}

function useStep(step: -1 | 1, { id, report }: Props): (() => void) | undefined {
  const { search, over } = useAddress();
  const { query } = useQueryState();
  // An address leaves out the usual size, whatever size its reader prefers.
  const position = readTablePosition(query, report.table);
  const pageSize = position.pageSize === 'all' ? partSize : position.pageSize;
  const list = report.list(readView(report, query).filter, { ...position, pageSize });
  const shown = useFindings(list, {}).data;
  const ids = shown?.items.map((item) => item.id) ?? [];
  const formerIndex = useLastIndex(id, ids);
  const shownPage = { page: list.page, pageSize, total: shown?.total ?? 0, ids };
  const neighbour = shown && neighbourOf(id, step, shownPage, formerIndex);
  const holder = useFindings(
    { ...list, page: neighbour?.page ?? list.page },
    { pause: !neighbour },
  );
  const target = neighbour && holder.data?.items.at(neighbour.index);
  if (!neighbour || !target) return undefined;

  const turn = neighbour.page === list.page ? {} : { page: neighbour.page, size: pageSize };
  return () =>
    navigate(withQuery(paths.finding(report.section, target.id) + search, turn), {
      over: over && (showsAll(over) ? over : withQuery(over, turn)),
      replace: true,
    });
}

/** Where the finding last stood among the rows, even if it has since left them. */
function useLastIndex(id: string, ids: string[]): number | undefined {
  const [last, setLast] = useState<{ id: string; index: number }>();
  const index = ids.indexOf(id);
  if (index >= 0 && (last?.id !== id || last.index !== index)) setLast({ id, index });
  return last?.id === id ? last.index : undefined;
}

/** Such a list has no page to turn. */
function showsAll(list: string): boolean {
  return new URL(list, location.href).searchParams.get('size') === 'all';
}
