// Who may open a room or make a class: those who know the password, if there is one, and not too often.

import { limits } from '@deerwood/shared/limits';
import type { ServerRefusal } from '@deerwood/shared/protocol/refusals';
import ipaddr from 'ipaddr.js';
import { LRUCache } from 'lru-cache';
import type { Clock } from '../clock';
import { TokenBucket } from '../token-bucket';
import { isSameSecret } from './routing';

const mostNetworks = 10_000;

/** One IPv6 subscriber can send from any address of a /64. */
function networkOf(forwarded: string): string {
  // Some proxies, IIS among them, add the visitor's port, and Express passes it on.
  const text = forwarded.replace(/^(?:\[(.+)\]|([\d.]+))(?::\d+)?$/, '$1$2');
  if (!ipaddr.isValid(text)) return text;
  const address = ipaddr.process(text);
  return String(address.kind() === 'ipv4' ? address : ipaddr.IPv6.networkAddressFromCIDR(`${address}/64`));
}

/** Returns the reason for refusing, or undefined to let the request through. */
export type OpeningGate = (address?: string, password?: string) => ServerRefusal | undefined;

export function createOpeningGate(clock: Clock, password: string | undefined): OpeningGate {
  const networks = new LRUCache<string, { rooms: TokenBucket; guesses: TokenBucket }>({ max: mostNetworks });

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
