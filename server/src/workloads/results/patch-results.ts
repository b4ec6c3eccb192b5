import type { Gap } from '../../engine/resource';
import type { Feeds } from '../../vulnerabilities/feeds';
import { packageLifecycle, systemLifecycle, type Lifecycle } from '../../vulnerabilities/lifecycle';
import { compareVersions } from '../../vulnerabilities/versions/orders';
import { endOfLife, unsupportedSoftware, updateAvailable } from '../controls';
import type { OperatingSystem, Package } from '../report';
import {
  evidenceOf,
  keyOf,
  passed,
  unknown,
  type Detail,
  type ReleaseDates,
  type SystemLife,
  type WorkloadResult,
} from './result';

const noDates: Gap = {
  reason: 'unsupported',
  detail: {
    en: 'no end-of-life date is loaded for this system',
    ru: 'для этой системы не загружена дата окончания поддержки',
  },
};

export function later(type = '', one = '', other = ''): string {
  const order =
    compareVersions(type, one, other) ?? one.localeCompare(other, 'en', { numeric: true });
  return order < 0 ? other : one;
}

/** One for each package that has fixes. The vulnerabilities must come most severe first. */
export function updateResults(vulnerabilities: WorkloadResult[]): WorkloadResult[] {
  const updates = new Map<string, WorkloadResult & { detail: Detail }>();
  for (const { detail = {}, riskLevel, staleBecause } of vulnerabilities) {
    const { cveId, reportedId, affectedVersions, ...item } = detail;
    if (!item.fixedVersion) continue;
    const key = keyOf(item.packageName, item.path);
    const known = updates.get(key);
    const fixedVersion = later(
      item.packageType,
      known?.detail.fixedVersion ?? item.fixedVersion,
      item.fixedVersion,
    );
    const whole = {
      ...item,
      ...known?.detail,
      fixedVersion,
      fixes: (known?.detail.fixes ?? 0) + 1,
    };
    updates.set(key, {
      ...{ control: updateAvailable, key, riskLevel: known?.riskLevel ?? riskLevel, staleBecause },
      status: 'fail',
      evidence: evidenceOf({ [whole.packageName ?? '']: whole.installedVersion, fixedVersion }),
      detail: whole,
    });
  }
  return [...updates.values()];
}

function datesOf(life: Lifecycle | undefined): ReleaseDates {
  const { endOfLifeAt, releasedAt, latestVersion, latestReleasedAt } = life ?? {};
  return { endOfLifeAt, releasedAt, latestVersion, latestReleasedAt };
}

function endedDetail(name: string, version: string, life: Lifecycle | undefined): Detail {
  return {
    ...{ packageName: name, installedVersion: version, endOfLife: true },
    ...datesOf(life),
    fixedVersion: life?.newestRelease,
  };
}

/** The feed's date decides, as it may be newer than the scanner that made the report. */
export function withLifecycle(
  os: OperatingSystem,
  feeds: Feeds,
  now: Date,
): { os: OperatingSystem & SystemLife; result: WorkloadResult } {
  const life = systemLifecycle(os, feeds, now);
  const hasEnded = life?.endOfLife ?? os.endOfLife;
  const described = {
    ...os,
    endOfLife: hasEnded,
    updateAvailable: life?.updateAvailable,
    ...datesOf(life),
  };
  if (hasEnded === undefined) return { os: described, result: unknown(endOfLife, noDates) };
  if (!hasEnded) return { os: described, result: passed(endOfLife) };
  const evidence = evidenceOf({ [os.family]: os.version, endOfLife: life?.endOfLifeAt });
  const detail = endedDetail(os.family, os.version, life);
  return { os: described, result: { ...passed(endOfLife), status: 'fail', evidence, detail } };
}

/** Only well-known servers, runtimes and frameworks have dates, so there is no pass. */
export function softwareResults(packages: Package[], feeds: Feeds, now: Date): WorkloadResult[] {
  return packages.flatMap((item): WorkloadResult[] => {
    const life = packageLifecycle(item, feeds, now);
    if (!life?.endOfLife) return [];
    const { name, version, path, license, type: packageType } = item;
    const evidence = evidenceOf({ [name]: version, endOfLife: life.endOfLifeAt });
    const detail = { ...endedDetail(name, version, life), packageType, path, license };
    return [
      { ...passed(unsupportedSoftware), key: keyOf(name, path), status: 'fail', evidence, detail },
    ];
  });
}
