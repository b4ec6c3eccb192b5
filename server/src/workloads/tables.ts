import type { Generated, JSONColumnType } from 'kysely';
import type { Control } from '../engine/control';
import type { Passes } from '../findings/tables';
import type { Aspect, Coverage, OperatingSystem, TargetKind, WorkloadReport } from './report';
import type { CveFacts, SystemLife } from './results/result';

/** A report without its lists. */
export type ReportHeader = Omit<WorkloadReport, Aspect>;

/** What all of a resource's sources come to. */
export interface WorkloadState {
  os?: OperatingSystem & SystemLife;
  scanners: string[];
  /** In milliseconds, of the latest report. */
  scannedAt: number;
  digests: string[];
  packageCount: number;
  malwareScan?: WorkloadReport['malwareScan'];
  coverage: Coverage[];
}

/** A resource that reports were pushed for. */
export interface WorkloadTable {
  resourceId: string;
  /** Where its passes are counted. */
  placeId: number;
  kind: TargetKind;
  /** Its findings are out of date while this is ahead of `judgedRevision`. */
  revision: Generated<number>;
  judgedRevision: Generated<number>;
  /** What was true of the resource when it was judged, to tell when a scan has changed that. */
  context: Generated<string>;
  passes: JSONColumnType<Passes, undefined>;
  state: JSONColumnType<WorkloadState | null, undefined>;
}

/** The latest report of one format and target. */
export interface WorkloadSourceTable {
  resourceId: string;
  source: string;
  targetId: string;
  listing: string | null;
  digests: string[];
  hash: string;
  /** How many items its lists hold. */
  size: number;
  scannedAt: Date;
  header: JSONColumnType<ReportHeader>;
}

/** A slice of one of a report's lists, so that no row is large. */
export interface WorkloadPartTable {
  id: Generated<number>;
  resourceId: string;
  source: string;
  aspect: Aspect;
  /** Compressed JSON, in base64. */
  body: string;
}

/** By place, so that a report's words reach only those who may see the report. */
export interface ReportedControlTable {
  placeId: number;
  id: string;
  body: JSONColumnType<Control>;
}

/** Apart from findings, because EPSS changes daily and a CVE may have thousands of them. */
export interface CveTable {
  placeId: number;
  id: string;
  facts: JSONColumnType<CveFacts>;
  description: string | null;
}

declare module '../platform/database/database' {
  interface Database {
    workloads: WorkloadTable;
    workloadSources: WorkloadSourceTable;
    workloadParts: WorkloadPartTable;
    reportedControls: ReportedControlTable;
    cves: CveTable;
  }
}
