// What the server tells whoever starts it: where it can be reached, or why it cannot listen.
import { localAddress, networkAddresses } from '../http/addresses';
import type { ServeSettings } from './serve-command';

export function explainListenError(
  { code }: NodeJS.ErrnoException,
  { port, host }: ServeSettings,
): string | undefined {
  if (code === 'EADDRINUSE')
    return `Port ${port} is taken by another program: stop that one, or choose another port with --port or PORT.`;
  if (code === 'EACCES')
    return `This user may not serve on port ${port}: choose one above 1023 with --port or PORT.`;
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND' || code === 'EAI_AGAIN') {
    return `"${host}" is not an address of this computer: check --host and HOST.`;
  }
  return undefined;
}

export function announce({ host, publicUrl }: ServeSettings, port: number): void {
  const others = publicUrl ? [publicUrl] : networkAddresses(host, port);
  console.log(`Deerwood is running.\n\n  On this computer:  ${localAddress(host, port)}`);
  for (const address of others) console.log(`  On the network:    ${address}`);
  if (others.length === 0) console.log('  No network address: other devices cannot join.');
  console.log('\nPress Ctrl+C to stop.');
}
