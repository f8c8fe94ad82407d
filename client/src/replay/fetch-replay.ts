// Asks the server for a round's replay file.
import type { Refusal } from '@deerwood/shared/protocol/refusals';
import { fail, ok, type Result } from '@deerwood/shared/result';

interface Fetched {
  file: Uint8Array;
  /** The seat whose token was sent. */
  seat: number | null;
}

const patienceMs = 60_000;

export async function fetchReplay(
  code: string,
  round: string | number,
  token = '',
): Promise<Result<Fetched, Refusal>> {
  try {
    const response = await fetch(`/api/rooms/${code}/replays/${encodeURIComponent(round)}`, {
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      signal: AbortSignal.timeout?.(patienceMs),
    });
    if (!response.ok) return fail((await response.json()).error ?? 'unavailable');
    const seat = Number(response.headers.get('Deerwood-Seat')) || null;
    return ok({ file: new Uint8Array(await response.arrayBuffer()), seat });
  } catch {
    return fail('unavailable');
  }
}
