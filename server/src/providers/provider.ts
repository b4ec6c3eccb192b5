import type { Text } from '@zorko/shared/contract/language';
import type { ControlType, ResourceKind } from '@zorko/shared/contract/vocabulary';
import type { Bill } from '../bills/bill';
import type {
  Listing,
  OfferedShape,
  Price,
  PriceRequest,
  ProviderCost,
} from '../cost/provider-cost';
import type { Resource } from '../engine/resource';
import type { MetricAnswer, MetricRequest } from '../metrics/series';
import type { PathModel } from '../paths/engine/model';
import type { Outbound } from '../platform/outbound/outbound';
import type { WorkloadReport } from '../workloads/report';

export interface ResourceType {
  name: Text;
  /** The provider's own name for the service, such as `S3`. */
  service: string;
  kind: ResourceKind;
  /** Counts towards a licence: a VM, or a host of a managed database. */
  asset?: 'vm' | 'dbhost';
  /** A set of firewall rules. Its exposure is what it would let in: it cannot itself be reached. */
  isFirewall?: boolean;
  /** It stands for the cloud, or for the folder or namespace, that its own place names. */
  holds?: 'cloud' | 'folder';
  /** The connector is asked for its CPU and memory series. */
  measured?: true;
}

export interface Cloud {
  id: string;
  name: string;
  /** Set when it is not the connection's own, as in a sample. */
  provider?: string;
  /** Those in scope, where `verify` can tell them. */
  folders?: { id: string; name: string }[];
}

export interface ConnectorContext {
  outbound: Outbound;
  signal: AbortSignal;
  /** Set when the operator lets connections assume a role from the host's own identity. */
  hostIdentity?: { externalId: string };
  /** A permission check: every kind of call is tried, but on only a few items of each listing. */
  trial?: boolean;
}

export interface Progress {
  done: number;
  total: number;
  step: Text;
}

/** The accounts, regions or folders of one connection, which can be read apart from each other. */
export interface Parts<Part, Answers, Result = Answers> {
  /** Plain JSON without secrets. */
  parts: Part[];
  /** How many one process reads at once. */
  atOnce: number;
  /** Gives plain data, and the same as `Connector.readPart` does. */
  read(part: Part): Promise<Answers>;
  /** Runs in the scan's own process around the reading, wherever that is done: reports progress. */
  track(part: Part, read: () => Promise<Answers>): Promise<Result>;
}

export interface CollectContext extends ConnectorContext {
  now: Date;
  /** Regions and services (as in `ResourceType.service`) that the user chose not to scan. */
  leaveOut: { regions: string[]; services: string[] };
  onProgress(progress: Progress): void;
  /** Set where other workers can help. Call it through `readParts`. */
  shareParts?<Part, Answers, Result>(parts: Parts<Part, Answers, Result>): Promise<Result[]>;
}

/** All that one source holds. A listing that failed is marked `unlisted` on its holder. */
export interface Collection {
  resources: Resource[];
  /** What lies inside its VMs and images. A real cloud's API cannot tell. */
  reports?: WorkloadReport[];
  warnings: Text[];
}

export type DayContents = Required<Pick<Collection, 'resources' | 'reports'>>;

export interface PastDay {
  time: Date;
  /** The whole of each cloud that differs from the day before. */
  read(): Promise<DayContents>;
  /** The few resources that got cost advice on that day too. */
  isAdvised(resource: Resource): boolean;
}

/**
 * Reads one provider. Both methods parse `credentials` themselves, and reject with a `UserError`
 * that says what to change when nothing at all can be read.
 */
export interface Connector {
  /** Signs in, within the API's timeout, and names the clouds that the credentials reach. */
  verify(credentials: unknown, context: ConnectorContext): Promise<Cloud[]>;
  collect(credentials: unknown, context: CollectContext): Promise<Collection>;
  /** Signs in and reads one of the parts that `collect` gave to `readParts` in another process. */
  readPart?(credentials: unknown, part: unknown, context: CollectContext): Promise<unknown>;
  /** Days to store before the first scan, oldest first. A real cloud cannot tell them. */
  past?(credentials: unknown, context: CollectContext): PastDay[];
  /** Each resource's series from its `since` to `context.now`. Called after `collect`. */
  metrics?(
    credentials: unknown,
    requests: MetricRequest[],
    context: CollectContext,
  ): Promise<MetricAnswer[]>;
  /** Only a sample makes its own bills. Real ones are imported. */
  bills?(credentials: unknown, resources: Resource[], now: Date): Bill[];
  /** The flavours, database presets and host types on offer where `resources` are. */
  shapes?(
    credentials: unknown,
    resources: Resource[],
    context: CollectContext,
  ): Promise<Listing<OfferedShape>>;
  /** List prices from the provider's API, asked for once a day. Without one, the user's table serves. */
  prices?(
    credentials: unknown,
    request: PriceRequest,
    context: CollectContext,
  ): Promise<Listing<Price>>;
}

/** The light half of a provider: importing it loads no SDK. */
export interface Provider {
  code: string;
  /** Its provider project has this name too. */
  name: Text;
  /** The providers whose resources it holds: those of a sample, or `k8s` for a managed cluster. */
  imitates?: string[];
  controlType: ControlType;
  /** For codes that share their controls: the folder that holds them, and this code's wording. */
  sharedControls?: { folder: string; reword?(yaml: string): string };
  resourceTypes: Record<string, ResourceType>;
  /** The credential fields that may be shown again. All others are secret. */
  openFields: string[];
  /** The resource type of its managed Kubernetes clusters, which then connect as `<code>MS`. */
  managedClusterType?: string;
  cost?: ProviderCost;
  /** How an attacker can move among its resources. */
  paths?: PathModel;
  /** What its resources never state, so that a count of none says nothing. */
  unmeasured?: ('exposure' | 'privilege')[];
  consoleLink(resource: Resource): string | undefined;
  loadConnector(): Promise<Connector>;
}
