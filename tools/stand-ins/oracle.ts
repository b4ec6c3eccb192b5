import { createHash, generateKeyPairSync, verify, type KeyObject } from 'node:crypto';
import { estate, homeRegion, tenancyId, userId, type Row } from './oracle-estate';
import { startRestStandIn } from './rest-stand-in';
import type { Reply, RestStandIn, StandInRequest, StandInRoute } from './rest-stand-in';

export interface OracleStandIn extends RestStandIn {
  credentials: Record<'tenancyId' | 'userId' | 'region' | 'privateKey', string>;
  /** Compartments in which every listing is denied. */
  closed: Set<string>;
}

const failure = (status: number, code: string): Reply => ({
  status,
  body: { code, message: code },
});
const denied = failure(404, 'NotAuthorizedOrNotFound');
const allowedSkewMs = 5 * 60_000;
const filters = ['compartmentId', 'instanceId', 'groupId', 'assetId'];

const hosts = {
  identity: /^identity\.[\w-]+\.oci\.oraclecloud\.com$/,
  core: /^iaas\.[\w-]+\.oraclecloud\.com$/,
  storage: /^objectstorage\.[\w-]+\.oraclecloud\.com$/,
  kubernetes: /^containerengine\.[\w-]+\.oci\.oraclecloud\.com$/,
  logging: /^logging\.[\w-]+\.oci\.oraclecloud\.com$/,
  cloudGuard: /^cloudguard-cp-api\.[\w-]+\.oci\.oraclecloud\.com$/,
};

const paths: [host: RegExp, prefix: string, paths: string][] = [
  [
    hosts.identity,
    '/20160918/',
    `domains users users/{id} users/{id}/apiKeys users/{id}/authTokens users/{id}/customerSecretKeys
     groups userGroupMemberships dynamicGroups dynamicGroups/{id} policies`,
  ],
  [
    hosts.core,
    '/20160918/',
    `instances vnicAttachments vnics/{id} publicIps privateIps/{id} vcns subnets routeTables
     internetGateways securityLists networkSecurityGroups networkSecurityGroups/{id}/securityRules
     volumes bootVolumes volumeBackupPolicyAssignments`,
  ],
  [hosts.storage, '/n/{namespace}/', 'b b/{name} b/{name}/p'],
  [hosts.kubernetes, '/20180222/', 'clusters clusters/{id}'],
  [hosts.logging, '/20200531/', 'logGroups logGroups/{id}/logs'],
];

function isSignedBy(
  publicKey: KeyObject,
  fingerprint: string | undefined,
  { method, url, headers, body }: StandInRequest,
): boolean {
  const pairs = [...(headers.authorization ?? '').matchAll(/(\w+)="([^"]*)"/g)];
  const given = Object.fromEntries(pairs.map(([, name, value]) => [name, value]));
  const names: string[] = given.headers?.split(' ') ?? [];
  const target = `${method.toLowerCase()} ${url.pathname}${url.search}`;
  const text = names
    .map((name) => `${name}: ${name === '(request-target)' ? target : headers[name]}`)
    .join('\n');
  return (
    given.keyId === `${tenancyId}/${userId}/${fingerprint}` &&
    ['x-date', '(request-target)', 'host'].every((name) => names.includes(name)) &&
    (!body ||
      (names.includes('x-content-sha256') &&
        headers['x-content-sha256'] === createHash('sha256').update(body).digest('base64'))) &&
    Math.abs(Date.now() - Date.parse(String(headers['x-date']))) < allowedSkewMs &&
    verify('sha256', Buffer.from(text), publicKey, Buffer.from(given.signature ?? '', 'base64'))
  );
}

function paged({ url, page }: StandInRequest, rows: Row[]): Reply {
  const { items, next } = page(rows, Number(url.searchParams.get('page') ?? 0), 100);
  return { body: items, headers: next ? { 'opc-next-page': String(next) } : {} };
}

/** Loopback stands for the home region. */
function rowsOf(table: string, { url: { hostname } }: StandInRequest): Row[] {
  return (estate[table] ?? []).filter(({ region = homeRegion }) =>
    hostname === '127.0.0.1' ? region === homeRegion : hostname.includes(`.${region}.`),
  );
}

function search(request: StandInRequest): Reply {
  const reply = paged(request, rowsOf('resources', request));
  return { ...reply, body: { items: reply.body } };
}

/** `worker` is idle, and the rest are busy. */
function metrics({ body }: StandInRequest): Reply {
  const { query, startTime, endTime } = JSON.parse(body);
  const resourceId = /resourceId = "(.*)"/.exec(query)?.[1];
  const [start, step] = [Date.parse(startTime), 600_000];
  const load = (resourceId === 'worker' ? 0.5 : 40) * (query.endsWith('.max()') ? 1.5 : 1);
  const length = Math.floor((Date.parse(endTime) - start) / step);
  const aggregatedDatapoints = Array.from({ length }, (_unused, index) => ({
    timestamp: new Date(start + (index + 1) * step).toISOString(),
    value: load * (1 + Math.sin(index / 23) / 4),
  }));
  return { body: [{ dimensions: { resourceId }, aggregatedDatapoints }] };
}

function answerFromEstate(path: string, request: StandInRequest, closed: Set<string>): Reply {
  const { searchParams } = request.url;
  const key = request.params.id ?? request.params.name;
  const table = path.split('/').findLast((part) => !part.startsWith('{')) ?? '';
  const rows = rowsOf(table, request);
  if (path.endsWith('}')) {
    const body = rows.find(({ id, name }) => (id ?? name) === key);
    return body ? { body } : denied;
  }
  if (closed.has(searchParams.get('compartmentId') ?? '')) return denied;
  if (!key && !filters.some((name) => searchParams.has(name))) {
    return failure(400, 'MissingParameter');
  }
  const matches = (row: Row): boolean =>
    filters.every((name) => !(name in row) || [null, row[name]].includes(searchParams.get(name)));
  return paged(
    request,
    rows.filter((row) => row.parent === key && matches(row)),
  );
}

function tenancyRoutes(): StandInRoute[] {
  const identity = (path: string, answer: StandInRoute['answer']): StandInRoute => ({
    route: `GET /20160918/${path}`,
    host: hosts.identity,
    role: 'scope',
    answer,
  });
  return [
    identity('tenancies/{id}', () => ({ body: { id: tenancyId, name: 'example' } })),
    identity('tenancies/{id}/regionSubscriptions', () => ({ body: estate.regionSubscriptions })),
    identity('compartments', (request) => {
      const isDeep = request.url.searchParams.get('compartmentIdInSubtree') === 'true';
      const rows = estate.compartments?.filter((row) => isDeep || row.compartmentId === tenancyId);
      return paged(request, rows ?? []);
    }),
    identity('authenticationPolicies/{id}', () => ({
      body: { passwordPolicy: { minimumPasswordLength: 12 } },
    })),
    {
      route: 'POST /20180409/resources',
      host: /^query\.[\w-]+\.oci\.oraclecloud\.com$/,
      answer: search,
    },
    {
      route: 'POST /20180401/metrics/actions/summarizeMetricsData',
      host: /^telemetry\.[\w-]+\.oraclecloud\.com$/,
      answer: metrics,
    },
    { route: 'GET /n', host: hosts.storage, answer: () => ({ body: '"example"' }) },
    {
      route: 'GET /20200131/configuration',
      host: hosts.cloudGuard,
      answer: () => ({ body: { status: 'ENABLED', reportingRegion: homeRegion } }),
    },
  ];
}

/** A tenancy of two regions, which verifies the signature of every request. */
export async function startOracle(): Promise<OracleStandIn> {
  const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const digest = createHash('md5').update(publicKey.export({ type: 'spki', format: 'der' }));
  const fingerprint = digest.digest('hex').match(/../g)?.join(':');
  const closed = new Set<string>();
  const routes = paths.flatMap(([host, prefix, list]) =>
    list.split(/\s+/).map((path): StandInRoute => ({
      route: `GET ${prefix}${path}`,
      host,
      answer: (request) => answerFromEstate(path, request, closed),
    })),
  );
  const standIn = await startRestStandIn({
    routes: [...tenancyRoutes(), ...routes],
    isAuthentic: (request) => isSignedBy(publicKey, fingerprint, request),
    errors: {
      unauthenticated: failure(401, 'NotAuthenticated'),
      denied,
      throttled: failure(429, 'TooManyRequests'),
    },
  });
  const pem = `${privateKey.export({ type: 'pkcs8', format: 'pem' })}OCI_API_KEY`;
  return {
    ...standIn,
    closed,
    credentials: { tenancyId, userId, region: 'uk-london-1', privateKey: pem },
  };
}
