import { isIP, Socket } from 'node:net';
import { unescape } from 'node:querystring';
import { getProxyForUrl } from 'proxy-from-env';
import { buildConnector, Client } from 'undici';
import { codeOf } from '../system-error';
import { checkAddress, type AddressPolicy } from './address-policy';
import { faults } from './faults';
import { connectTimeoutMs, resolveHost, type Network } from './guarded-socket';
import { OutboundError } from './outbound';

/** Where DNS is only the proxy's, these names would still lead to the proxy's own insides. */
const wellKnownNames: [name: RegExp, address: string][] = [
  [/(^|\.)localhost\.?$/, '127.0.0.1'],
  [/^(metadata(\.google\.internal|\.goog)?|instance-data(\..*\.internal)?)\.?$/, '169.254.169.254'],
];

/** The proxy that the environment sets for this origin; empty when there is none. */
export function proxyFor(origin: string): string {
  const proxy = getProxyForUrl(origin);
  if (!proxy) return '';
  // The library gives `proxy:3128` the target's scheme, where curl and Go take it for plain HTTP.
  const isExplicit = Object.entries(process.env).some(
    ([name, value]) => /_proxy$/i.test(name) && value === proxy,
  );
  return isExplicit ? proxy : proxy.replace(/^https:/, 'http:');
}

/** A name that does not resolve here is left to the proxy: closed networks have no outside DNS. */
async function checkTarget(host: string, policy: AddressPolicy, network: Network): Promise<void> {
  const addresses = await resolveHost(host, network).catch(() =>
    wellKnownNames.filter(([name]) => name.test(host)).map(([, address]) => address),
  );
  for (const address of addresses) checkAddress(host, address, policy);
}

/** The operator chose the proxy, so its own address is not checked. */
function connectorTo(network: Network): buildConnector.connector {
  const secure = buildConnector({ timeout: connectTimeoutMs });
  return (options, done) => {
    const isSecure = options.protocol === 'https:';
    resolveHost(options.hostname, network)
      .then((addresses) =>
        network.connect(addresses, Number(options.port) || (isSecure ? 443 : 80)),
      )
      .then((socket) =>
        isSecure ? secure({ ...options, httpSocket: socket }, done) : done(null, socket),
      )
      .catch((error: Error) => done(error, null));
  };
}

export async function openTunnel(
  proxy: string,
  target: { host: string; port: number },
  policy: AddressPolicy,
  network: Network,
): Promise<Socket> {
  await checkTarget(target.host, policy, network);
  if (!/^https?:/i.test(proxy) || !URL.canParse(proxy)) throw faults.proxy('ERR_INVALID_URL');

  const { origin, host, username, password } = new URL(proxy);
  const authority = `${isIP(target.host) === 6 ? `[${target.host}]` : target.host}:${target.port}`;
  const headers: Record<string, string> = { host: authority };
  if (username) {
    const secret = Buffer.from(unescape(`${username}:${password}`)).toString('base64');
    headers['proxy-authorization'] = `Basic ${secret}`;
  }

  const client = new Client(origin, { connect: connectorTo(network) });
  const signal = AbortSignal.timeout(connectTimeoutMs);
  const { socket, statusCode } = await client
    .connect({ path: authority, headers, signal })
    .catch((error: unknown) => {
      throw faults.proxy(
        `${host}, ${error instanceof OutboundError ? 'DNS' : (codeOf(error) ?? 'UNKNOWN')}`,
        error,
      );
    })
    .finally(() => client.destroy());
  if (statusCode === 200 && socket instanceof Socket) return socket;

  socket.on('error', () => {}).destroy();
  throw faults.proxy(`${host}, HTTP ${statusCode}`);
}
