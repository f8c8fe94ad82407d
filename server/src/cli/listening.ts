// Where the server listens: choosing a port for someone who only double-clicked, saying why it cannot, and telling where it is.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { localAddress, networkAddresses } from '../http/addresses';

/** Always in this order, since a browser keeps a teacher's key by port. Hyper-V reserves ranges of a hundred. */
const sparePorts = [3000, 8300, 8600, 18_300];

export async function firstUsablePort(host: string | undefined): Promise<number> {
  for (const port of sparePorts) {
    const probe = createServer().listen({ port, host });
    if (!(await once(probe, 'listening').catch(() => false))) continue;
    await once(probe.close(), 'close');
    return port;
  }
  return sparePorts[0]!;
}

export function explainListenError(
  { code }: NodeJS.ErrnoException,
  { port, host }: { port: number; host?: string },
  platform = process.platform,
): string | undefined {
  if (code === 'EADDRINUSE')
    return `Port ${port} is taken by another program: stop that one, or choose another port with --port or PORT.`;
  if (code === 'EACCES' && platform === 'win32')
    return `Windows has reserved port ${port}, as it does for Hyper-V and WSL: choose another, such as ${sparePorts.find((each) => each !== port)}, with --port or PORT.`;
  if (code === 'EACCES')
    return `This user may not serve on port ${port}: choose one above 1023 with --port or PORT.`;
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND' || code === 'EAI_AGAIN')
    return `"${host}" is not an address of this computer: check --host and HOST.`;
  return undefined;
}

/** `host` is the address that the server is bound to. */
export function announce(host: string, port: number, publicUrl: string | undefined): void {
  const others = publicUrl ? [publicUrl] : networkAddresses(host, port);
  const lines = [
    `  On this computer:  ${localAddress(host, port)}`,
    ...others.map((address) => `  On the network:    ${address}`),
  ];
  if (others.length === 0) lines.push('  No network address: other devices cannot join.');
  console.log(`Deerwood is running.\n\n${lines.join('\n')}\n\nPress Ctrl+C to stop.`);
}

/** If none opens, the address has been printed. */
export function openBrowser(address: string): void {
  const opener = { win32: 'explorer.exe', darwin: 'open' }[process.platform as string] ?? 'xdg-open';
  spawn(opener, [address], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}
