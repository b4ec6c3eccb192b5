import type { RiskLevel } from '@zorko/shared/contract/vocabulary';
import type { Control } from '../../engine/control';
import type { Gap } from '../../engine/resource';
import type { EvidenceLine, Result } from '../../engine/result';
import type { Cvss, Secret, Wording } from '../report';

/** What is known of a vulnerability, whichever package has it. */
export interface CveFacts {
  /** The CVE's id when it has one, else the advisory's. */
  id: string;
  aliases: string[];
  title?: string;
  url?: string;
  publishedAt?: string;
  cvss2?: Cvss;
  cvss3?: Cvss;
  cvss4?: Cvss;
  epss?: number;
  /** Unset when neither the scanner nor a feed could tell. */
  knownExploited?: boolean;
  kevAddedAt?: string;
  /** Links to public exploits. Unset when no feed could tell. */
  exploits?: string[];
}

export type Cve = CveFacts & { description?: string };

/** Of the installed release line. Dates are `YYYY-MM-DD`. */
export interface ReleaseDates {
  releasedAt?: string;
  endOfLifeAt?: string;
  /** The line's newest version. */
  latestVersion?: string;
  latestReleasedAt?: string;
}

export interface SystemLife extends ReleaseDates {
  /** Unset when the system states only its release line, or no feed knows it. */
  updateAvailable?: boolean;
}

/** What a workload's finding is about. Each kind sets its own few fields. */
export interface Detail extends ReleaseDates {
  cveId?: string;
  /** The id that the scanner or the advisory gave. */
  reportedId?: string;
  packageName?: string;
  packageType?: string;
  packageKind?: 'os' | 'language';
  installedVersion?: string;
  /** The range that the installed version lies in, when its source does not give the version. */
  affectedVersions?: string;
  fixedVersion?: string;
  path?: string;
  license?: string;
  /** How many vulnerabilities an update fixes. */
  fixes?: number;
  endOfLife?: boolean;
  secretType?: string;
  secretCategory?: string;
  ruleId?: string;
  file?: string;
  startLine?: number;
  endLine?: number;
  lines?: Secret['lines'];
  commit?: string;
  malware?: string;
  sha256?: string;
  message?: Wording;
  url?: string;
}

export type WorkloadResult = Result & {
  /** Tells apart one control's results on a target. Empty for the target as a whole. */
  key: string;
  /** Its own, which may differ from the control's. */
  riskLevel: RiskLevel;
  detail?: Detail;
  cve?: Cve;
  /** Set on a failure that the latest scan did not look for again. */
  staleBecause?: Gap;
};

export function passed(control: Control): WorkloadResult {
  return { control, key: '', riskLevel: control.riskLevel, status: 'pass' };
}

export function unknown(control: Control, gap: Gap): WorkloadResult {
  return { control, key: '', riskLevel: control.riskLevel, status: 'unknown', gap };
}

export function evidenceOf(values: Record<string, string | number | undefined>): EvidenceLine[] {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined && value !== '')
    .map(([path, value], index) => ({ path, value: String(value), offending: index === 0 }));
}

export function keyOf(...parts: (string | undefined)[]): string {
  return JSON.stringify(parts.map((part) => part ?? ''));
}

export function scoreOf({ cvss2, cvss3, cvss4 }: CveFacts): number | undefined {
  return cvss3?.score ?? cvss4?.score ?? cvss2?.score;
}

export function vectorOf({ cvss2, cvss3, cvss4 }: CveFacts): string | undefined {
  return cvss3?.vector ?? cvss4?.vector ?? cvss2?.vector;
}

/** Undefined without a vector. */
export function isNetworkAttack(cve: CveFacts): boolean | undefined {
  return vectorOf(cve)?.split('/').includes('AV:N');
}
