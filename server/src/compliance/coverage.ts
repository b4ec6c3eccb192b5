import type { ControlType } from '@zorko/shared/contract/vocabulary';
import { anyProvider, type Control } from '../engine/control';
import type { Selection } from '../findings/selection';
import { canHave, isChecked, isStale, workloadsAt } from '../workloads/lists/list-workloads';
import { countUnreportedImages } from '../workloads/lists/pods';
import type { Aspect } from '../workloads/report';

export interface Coverage {
  aspect: Aspect;
  /** With the images that pods run and that have no report in the project. */
  total: number;
  scanned: number;
  /** Those of the scanned whose report is old. */
  stale: number;
}

const aspects: Partial<Record<ControlType, Aspect>> = {
  vuls: 'vulnerabilities',
  patchMgt: 'vulnerabilities',
  secret: 'secrets',
  malware: 'malware',
  hostConfig: 'checks',
};

/** What a report must have looked for, to give this control a result. */
export function aspectOf({ provider, type }: Control): Aspect | undefined {
  return provider === anyProvider ? aspects[type] : undefined;
}

/** A workload that nobody scanned has no results, so only this tells that they are missing. */
export async function coverageOf({ scope, places, controls }: Selection): Promise<Coverage[]> {
  const needed = new Set([...controls.values()].flatMap((control) => aspectOf(control) ?? []));
  if (needed.size === 0) return [];
  const workloads = await workloadsAt(scope, [...places.values()], new Map());
  const unreported = await countUnreportedImages(scope, [...places.values()], workloads);
  const now = scope.services.clock.now();
  return [...new Set(Object.values(aspects))]
    .filter((aspect) => needed.has(aspect))
    .map((aspect) => {
      const all = workloads.filter((workload) => canHave(workload, aspect));
      const scanned = all.filter((workload) => isChecked(workload, aspect));
      const stale = scanned.filter((workload) => isStale(workload, now));
      const total = all.length + (canHave({ kind: 'image' }, aspect) ? unreported : 0);
      return { aspect, total, scanned: scanned.length, stale: stale.length };
    })
    .filter(({ total }) => total > 0);
}

export function isWhole({ total, scanned, stale }: Coverage): boolean {
  return scanned === total && stale === 0;
}
