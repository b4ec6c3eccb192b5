import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import { text } from 'node:stream/consumers';

export interface StandInRequest {
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  body: string;
  /** The values of the route's `{name}` parts. */
  params: Record<string, string>;
  /** A part of a listing, no longer than the provider or the test allows. `next` is an offset. */
  page<Item>(items: Item[], offset: number, limit: number): Slice<Item>;
  issueToken(): string;
  isLiveToken(token: string | undefined): boolean;
}

export interface Slice<Item> {
  items: Item[];
  total: number;
  next: number | undefined;
}

export interface Reply {
  /** 200 unless given. */
  status?: number;
  headers?: Record<string, string>;
  /** Text is sent as it is, and anything else as JSON. */
  body?: unknown;
}

export interface StandInRoute {
  /** Such as `GET /v1/servers/{id}`, with the operation's placeholders. A `#name` after it only names it. */
  route: string;
  /** The hosts that serve it, for a request that was addressed to the real provider. */
  host?: RegExp;
  /** Tells apart routes that share a path. */
  when?(request: StandInRequest): boolean;
  /** A `signIn` checks credentials itself. A `scope` names the account, so it is never emptied. */
  role?: 'signIn' | 'scope';
  answer(request: StandInRequest): Reply;
}

export interface StandInDefinition {
  routes: StandInRoute[];
  /** Verifies the token or the signature. */
  isAuthentic(request: StandInRequest): boolean;
  /** The provider's own error answers. */
  errors: Record<'unauthenticated' | 'denied' | 'throttled', Reply>;
}

export interface Conditions {
  /** No page is longer. */
  pageSize?: number;
  /** The first request of each route is throttled. */
  throttle?: boolean;
  /** These routes are denied. */
  refuse?: string[];
  /** Every paged listing but the scope's is empty. */
  empty?: boolean;
  /** Every token dies after this many requests, once. */
  expireAfter?: number;
}

export interface RestStandIn {
  endpoint: string;
  routes: StandInRoute[];
  /** What was asked since `behave`. A `route` that the stand-in lacks starts with `stray`. */
  calls: { route: string; url: string; status: number }[];
  behave(conditions?: Conditions): void;
  stop(): Promise<void>;
}

function patternOf({ route }: StandInRoute): RegExp {
  const pattern = route
    .replace(/#.*/, '')
    .replaceAll('.', '\\.')
    .replace(/\{(\w+)\}/g, '(?<$1>[^/:]+)');
  return new RegExp(`^${pattern}$`);
}

function matchRoute(pattern: RegExp, asked: string): Record<string, string> | undefined {
  const match = pattern.exec(asked);
  if (!match) return undefined;
  const params = Object.entries(match.groups ?? {});
  return Object.fromEntries(params.map(([name, value]) => [name, decodeURIComponent(value)]));
}

/** A provider's API on loopback that answers only its routes, and only to authentic requests. */
export async function startRestStandIn(definition: StandInDefinition): Promise<RestStandIn> {
  const { routes, errors } = definition;
  const calls: RestStandIn['calls'] = [];
  const patterns = new Map(routes.map((route) => [route, patternOf(route)]));
  const tokens = new Set<string>();
  const throttled = new Set<StandInRoute>();
  let conditions: Conditions = {};
  let received = 0;

  function answer(route: StandInRoute, request: StandInRequest): Reply {
    received += 1;
    if (received === conditions.expireAfter) tokens.clear();
    if (conditions.throttle && !throttled.has(route)) {
      throttled.add(route);
      return errors.throttled;
    }
    if (route.role !== 'signIn' && !definition.isAuthentic(request)) return errors.unauthenticated;
    return conditions.refuse?.includes(route.route) ? errors.denied : route.answer(request);
  }

  function toolsFor({ role }: StandInRoute): Pick<StandInRequest, 'page' | 'issueToken'> {
    return {
      page(all, offset, limit) {
        const items = conditions.empty && !role ? [] : all;
        const end = offset + Math.min(limit, conditions.pageSize ?? limit);
        const next = end < items.length ? end : undefined;
        return { items: items.slice(offset, end), total: items.length, next };
      },
      issueToken() {
        const token = randomUUID();
        tokens.add(token);
        return token;
      },
    };
  }

  function dispatch(
    incoming: Pick<StandInRequest, 'method' | 'url' | 'headers' | 'body'>,
  ): [route: string, Reply] {
    const { method, url } = incoming;
    const isLiveToken = (token = ''): boolean => tokens.has(token);
    const asked = `${method} ${url.pathname}`;
    for (const [route, pattern] of patterns) {
      const params = matchRoute(pattern, asked);
      const isHost = url.hostname === '127.0.0.1' || (route.host?.test(url.hostname) ?? true);
      if (!params || !isHost) continue;
      const request = { ...incoming, ...toolsFor(route), params, isLiveToken };
      if (route.when?.(request) ?? true) return [route.route, answer(route, request)];
    }
    return [`stray ${method} ${url.host}${url.pathname}`, { status: 404, body: 'Not Found' }];
  }

  const server = createServer(async (incoming, response) => {
    const { method = '', headers } = incoming;
    const url = new URL(`http://${headers.host}${incoming.url}`);
    const [route, reply] = dispatch({ method, url, headers, body: await text(incoming) });
    const { status = 200, body = '' } = reply;
    calls.push({ route, url: url.href, status });
    const isText = typeof body === 'string';
    response
      .writeHead(status, {
        ...(!isText && { 'content-type': 'application/json' }),
        ...reply.headers,
      })
      .end(isText ? body : JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = server.address();

  return {
    endpoint: `http://127.0.0.1:${typeof address === 'object' ? address?.port : ''}`,
    routes,
    calls,
    behave(next = {}) {
      conditions = next;
      received = 0;
      calls.length = 0;
      throttled.clear();
    },
    async stop() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}
