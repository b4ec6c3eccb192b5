import { isComplete, type ScanStatus } from '../scan/scan-status';
import type { Figures } from './figures-query';
import type { ReportView } from './report-query';

export type EmptyReason =
  | 'noMatch'
  | 'allPassed'
  | 'notAllChecked'
  | 'noneUnknown'
  | 'noneFixed'
  | 'noneExcluded';

/** Why a report that has results lists no rows. "All passed" needs proof of every kind. */
export function emptyReason(
  { status, isNarrowed }: Pick<ReportView, 'status' | 'isNarrowed'>,
  figures: Figures,
  scans: ScanStatus,
): EmptyReason {
  if (isNarrowed || figures[status] > 0) return 'noMatch';
  if (status === 'unknown') return 'noneUnknown';
  if (status === 'fixed') return 'noneFixed';
  if (status === 'excluded') return 'noneExcluded';
  const { passed, unknown, excluded } = figures;
  return passed > 0 && unknown + excluded === 0 && isComplete(scans)
    ? 'allPassed'
    : 'notAllChecked';
}
