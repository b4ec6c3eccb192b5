import * as calls from '@zorko/shared/contract/licence';
import { narrow } from '../findings/conditions';
import { countFindings, resultsOf, totalOf } from '../findings/count-findings';
import { selectAmong, withDefaults, type FindingFilter } from '../findings/selection';
import { route } from '../platform/http/route';
import type { Scope } from '../platform/scope';
import { lockedControlTypes } from './locked-controls';

/** How many more findings the filter would list under the advanced licence. */
export async function countLocked(scope: Scope, filter: FindingFilter = {}): Promise<number> {
  const locked = await lockedControlTypes(scope);
  if (locked.length === 0) return 0;
  const selection = await selectAmong(scope, withDefaults(filter), ({ type }) =>
    locked.includes(type),
  );
  const counts = await countFindings(selection, await narrow(selection));
  return totalOf(resultsOf(counts, selection.filter));
}

/** The console shows this count, so that a lesser licence never makes a project look clean. */
export const countLockedFindings = route(calls.countLockedFindings, {
  needs: 'findings.read',
  transaction: false,
  handle: async ({ scope }) => ({ count: await countLocked(scope) }),
});
