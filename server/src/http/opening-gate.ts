// Who may open a room: those who know the password, if there is one, and not too often.
import { isIPv6 } from 'node:net';
import { limits } from '@deerwood/shared/limits';
import type { ServerRefusal } from '@deerwood/shared/protocol/refusals';
import type { Clock } from '../clock';
import { RecentlyUsed } from '../recently-used';
import { TokenBucket } from '../token-bucket';
import { isSameSecret } from './credentials';

const networksRemembered = 10_000;

/** One IPv6 subscriber can send from any address that shares the first four groups. */
function networkOf(forwarded: string): string {
  // Some proxies, IIS among them, add the visitor's port, and Express passes it on.
  const address = forwarded.replace(/^(?:\[(.+)\]|([\d.]+))(?::\d+)?$/, '$1$2');
  if (!isIPv6(address) || address.includes('.')) return address;
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  return [...head, ...Array(8 - head.length - tail.length).fill('0'), ...tail].slice(0, 4).join(':');
}

/** The gate returns the reason for refusing, or undefined to let the request through. */
export function createOpeningGate(clock: Clock, password: string | undefined) {
  const networks = new RecentlyUsed<string, { rooms: TokenBucket; guesses: TokenBucket }>(networksRemembered);

  return (address = '', given = ''): ServerRefusal | undefined => {
    const network = networkOf(address);
    const { rooms, guesses } = networks.get(network) ?? {
      rooms: new TokenBucket(limits.newRoomsBurst, limits.newRoomsPerSecond),
      guesses: new TokenBucket(limits.wrongPasswordsBurst, limits.wrongPasswordsPerSecond),
    };
    networks.set(network, { rooms, guesses });
    const nowMs = clock.nowMs();
    if (password) {
      if (!given) return 'passwordNeeded';
      // Once the guesses are spent the right password must fail too, or guessing could simply go on.
      if (!guesses.has(nowMs)) return 'tooFast';
      if (!isSameSecret(given.normalize(), password.normalize())) {
        guesses.spend(nowMs);
        return 'passwordNeeded';
      }
    }
    return rooms.spend(nowMs) ? undefined : 'tooFast';
  };
}
