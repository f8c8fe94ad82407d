// The addresses at which other devices can reach this server. A link that says localhost works for nobody else.
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';

export const isLoopback = (host: string): boolean =>
  /^(localhost|.*\.localhost|(::ffff:)?127\.[\d.]+|\[?::1\]?|0\.0\.0\.0)$/.test(host);

/** Adapters that lead to containers, virtual machines and VPNs, where no student is. */
const virtualAdapter =
  /^(docker|br-|veth|virbr|vmnet|vbox|utun|tun|tap|tailscale|zt|wg)|virtual|vpn|vethernet|vmware/i;

const urlOf = (host: string, port: number) => `http://${host.includes(':') ? `[${host}]` : host}:${port}`;

/** Whether a server that listens on `host` has that address alone. */
const isParticular = (host: string): boolean => host !== '0.0.0.0' && host !== '::';

/** Likeliest first. `host` is the address that the server is bound to. */
export function networkAddresses(host: string, port: number, adapters = networkInterfaces()): string[] {
  if (isParticular(host)) return isLoopback(host) ? [] : [urlOf(host, port)];
  return Object.entries(adapters)
    .flatMap(([name, addresses = []]) =>
      addresses.map((each) => ({ ...each, doubt: doubtAbout(name, each) })),
    )
    .filter(
      ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )
    .sort((a, b) => a.doubt - b.doubt)
    .map(({ address }) => urlOf(address, port));
}

/** Windows names adapters by number, so the address must tell too: VirtualBox's own, or one with no neighbours, as a VPN's. */
function doubtAbout(name: string, { address, netmask }: NetworkInterfaceInfo): number {
  const isVirtual =
    virtualAdapter.test(name) || address.startsWith('192.168.56.') || netmask === '255.255.255.255';
  return 2 * Number(isVirtual) + Number(!/^(wl|wi-?fi|en0)/i.test(name));
}

export const isThisComputer = (ip: string): boolean =>
  isLoopback(ip) ||
  Object.values(networkInterfaces()).some((all) =>
    all?.some(({ address }) => address === ip.replace(/^::ffff:/, '')),
  );

/** Where the other servers of a cluster find this one. Unlike players, they may be on the same machine. */
export const peerAddress = (host: string, port: number): string =>
  isParticular(host) ? urlOf(host, port) : (networkAddresses(host, port)[0] ?? urlOf('127.0.0.1', port));

/** Where a browser on this machine finds the server. */
export const localAddress = (host: string, port: number): string =>
  urlOf(isParticular(host) && host !== '127.0.0.1' ? host : 'localhost', port);

/** Such as `/deerwood`, or empty. */
export const basePathOf = (publicUrl: string | undefined): string =>
  publicUrl ? new URL(publicUrl).pathname.replace(/\/$/, '') : '';
