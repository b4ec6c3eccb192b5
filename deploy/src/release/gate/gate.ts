import type { Text } from '@zorko/shared/contract/language';
import type { ServerOffer } from '../environments/server-record';
import type { StoredRelease } from '../layout';
import { partsOf } from '../parts';
import type { FileSource } from '../store/store';
import { findDamagedFiles, folderOf, within } from '../version-files';
import { checkRouteNames, checkRoutes } from './check-routes';
import { checkAgainstServer } from './check-server';
import { checkSharedExports, checkSharedRanges } from './check-shared';
import { checkSlots } from './check-slots';

/** What keeps a release's parts from working with one another. */
export function findMismatches(release: StoredRelease): Text[] {
  return [checkSharedRanges, checkSharedExports, checkRoutes, checkRouteNames, checkSlots].flatMap(
    (check) => check(release),
  );
}

/** Every reason why this server must not serve the release from this store. */
export async function runGate(
  release: StoredRelease,
  server: ServerOffer,
  store: FileSource,
): Promise<Text[]> {
  const parts = partsOf(release);
  const reasons = [...findMismatches(release), ...parts.flatMap(checkAgainstServer(server))];
  for (const part of parts) {
    reasons.push(...(await findDamagedFiles(part, within(store, folderOf(part)))));
  }
  return reasons;
}
