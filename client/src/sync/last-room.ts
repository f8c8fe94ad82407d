// The room that this browser was last in, so that the opening screen can lead back to it.
import { stored } from '../browser/storage';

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
