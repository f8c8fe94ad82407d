// The addresses at which other devices can reach this server. A link that says localhost works for nobody else.
import { networkInterfaces } from 'node:os';

export const isLoopback = (host: string): boolean =>
  /^(localhost|.*\.localhost|(::ffff:)?127\.[\d.]+|\[?::1\]?|0\.0\.0\.0)$/.test(host);

/** Adapters that lead to containers, virtual machines and VPNs, where no student is. */
const virtualAdapter =
  /^(docker|br-|veth|virbr|vmnet|vbox|utun|tun|tap|tailscale|zt|wg)|virtual|vethernet|vmware/i;

const urlOf = (host: string, port: number) => `http://${host.includes(':') ? `[${host}]` : host}:${port}`;

/** Whether a server that listens on `host` has that address alone. */
const isParticular = (host: string | undefined): host is string =>
  host !== undefined && host !== '0.0.0.0' && host !== '::';

/** Likeliest first. `host` is what the server listens on; undefined means everything. */
export function networkAddresses(host: string | undefined, port: number): string[] {
  if (isParticular(host)) {
    return isLoopback(host) ? [] : [urlOf(host, port)];
  }
  return Object.entries(networkInterfaces())
    .sort(([a], [b]) => Number(virtualAdapter.test(a)) - Number(virtualAdapter.test(b)))
    .flatMap(([, adapters = []]) => adapters)
    .filter(
      ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )
    .map(({ address }) => urlOf(address, port));
}

/** Where the other servers of a cluster find this one. Unlike players, they may be on the same machine. */
export const peerAddress = (host: string | undefined, port: number): string =>
  isParticular(host) ? urlOf(host, port) : (networkAddresses(host, port)[0] ?? urlOf('127.0.0.1', port));

/** Where a browser on this machine finds the server. */
export const localAddress = (host: string | undefined, port: number): string =>
  urlOf(isParticular(host) && host !== '127.0.0.1' ? host : 'localhost', port);
