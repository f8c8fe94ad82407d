// Which room this browser was last in, to lead back to it, and when each seat was last used, to notice an absence.

import type { Mode } from '@deerwood/shared/protocol/views';
import { stored } from '../browser/storage';
import { storageCodeOf } from './room-keys';

interface Visit {
  code: string;
  host: boolean;
  atMs: number;
}

/** A teacher may return on the next school day. */
const offeredForMs = { player: 3 * 3_600_000, host: 4 * 24 * 3_600_000 };

export const lastVisit = stored<Visit | null>({
  key: 'lastRoom',
  version: 1,
  initial: null,
  parse: (value) => (typeof (value as Visit | null)?.code === 'string' ? (value as Visit) : undefined),
});

export function recentRoom(): { code: string; path: string } | undefined {
  const visit = lastVisit.value;
  if (!visit || Date.now() - visit.atMs > offeredForMs[visit.host ? 'host' : 'player']) return undefined;
  return { code: visit.code, path: `/r/${visit.code}${visit.host ? '/host' : ''}` };
}

const longAbsenceMs: Record<Mode, number> = { class: 5 * 60_000, friends: 60 * 60_000 };

const lastUse = (code: string, area: 'localStorage' | 'sessionStorage') =>
  stored({
    key: `${area === 'localStorage' ? 'seatUsed' : 'seatUsedInTab'}.${storageCodeOf(code)}`,
    version: 1,
    initial: 0,
    parse: (value) => (typeof value === 'number' ? value : undefined),
    area,
  });

export function noteSeatUsed(code: string): void {
  lastUse(code, 'localStorage').set(Date.now());
  lastUse(code, 'sessionStorage').set(Date.now());
}

export const hasUsedSeat = (code: string): boolean => lastUse(code, 'localStorage').peek() > 0;

/** In a class, where devices go from hand to hand, opening the room in a new tab counts as an absence too. */
export function hasBeenAbsent(code: string, mode: Mode): boolean {
  const usedAtMs = lastUse(code, mode === 'class' ? 'sessionStorage' : 'localStorage').peek();
  return Date.now() - usedAtMs > longAbsenceMs[mode];
}
