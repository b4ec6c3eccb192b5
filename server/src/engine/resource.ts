import type { Text } from '@zorko/shared/contract/language';

/** Where a resource lives. The connection is added when it is stored. */
export interface Place {
  /** The account or cluster. It never depends on the credentials that reached it. */
  cloudId: string;
  cloudName: string;
  /** The folder or namespace; empty when there is none. */
  folderId: string;
  folderName: string;
  /** Empty for a global resource. */
  region: string;
}

export type GapReason =
  | 'denied'
  | 'throttled'
  | 'unreachable'
  | 'unsupported'
  | 'insufficient'
  | 'error'
  | 'leftOut';

/** Why something could not be read. */
export interface Gap {
  reason: GapReason;
  /** The permission that was missing, in the provider's words. */
  permission?: string;
  /** The provider's message or our own text. It must be stable, so it holds no request id or time. */
  detail?: string | Text;
}

/** A dotted path, such as `config.Policy`, that could not be read, with all beneath it. */
export interface Unread extends Gap {
  path: string;
}

/** A type whose listing failed in the holder's place, so resources of it may be missing. */
export interface Unlisted extends Gap {
  type: string;
}

/** Points at another resource of the same provider. */
export interface Relation {
  /** Such as `uses`, `in`, `attachedTo` or `runsAs`. */
  kind: string;
  type: string;
  nativeId: string;
  /** Set when it lies in another cloud. */
  cloudId?: string;
}

export interface Exposure {
  label: 'exposed' | 'half-exposed' | 'counted' | 'private';
  /** How many public addresses can reach the resource. */
  addresses: number;
  /** Enough addresses to count as the whole internet. */
  open: boolean;
}

/** What typed code concluded. The named facts mean the same for every provider. */
export interface Facts {
  exposure?: Exposure;
  highPrivilege?: boolean;
  [name: string]: unknown;
}

/** Plain JSON throughout: times are ISO strings. */
export interface Resource {
  provider: string;
  type: string;
  /** Unique within the provider, cloud and type. */
  nativeId: string;
  name: string;
  place: Place;
  tags: Record<string, string>;
  config: Record<string, unknown>;
  facts: Facts;
  /** Values that change by themselves, such as last-used times. */
  activity: Record<string, unknown>;
  relations: Relation[];
  unread: Unread[];
  /**
   * Only on an account, region, cluster or namespace. Each control of an unlisted type is unknown
   * on this holder, and stored resources of that type within the holder's place are kept. An
   * empty folder or region in that place covers them all.
   */
  unlisted: Unlisted[];
  createdAt?: string;
}
