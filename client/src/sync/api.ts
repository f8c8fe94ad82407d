// Requests to the server's routes. Every failure, the network's too, comes back as a refusal.

import type { ServerRefusal } from '@deerwood/shared/protocol/refusals';
import type { JoinRequest, OpenRequest } from '@deerwood/shared/protocol/requests';
import { fail, ok, type Result } from '@deerwood/shared/result';
import { useEffect, useState } from 'preact/hooks';
import { roomKey } from './room-keys';
import { noteSeatUsed } from './visits';

interface RequestOptions<T> {
  method?: 'DELETE';
  /** Makes it a POST. */
  body?: object;
  /** The host's key, or a seat's token. */
  key?: string;
  patienceMs?: number;
  /** For an answer that is not JSON. */
  read?: (response: Response) => Promise<T>;
}

export async function request<T>(
  path: string,
  { method, body, key, patienceMs = 15_000, read = (response) => response.json() }: RequestOptions<T> = {},
): Promise<Result<T, ServerRefusal>> {
  try {
    const response = await fetch(`/api${path}`, {
      method: method ?? (body ? 'POST' : 'GET'),
      headers: { 'Content-Type': 'application/json', ...(key && { Authorization: `Bearer ${key}` }) },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout?.(patienceMs),
    });
    return response.ok ? ok(await read(response)) : fail((await response.json()).error ?? 'unavailable');
  } catch {
    return fail('unavailable');
  }
}

/** Returns the address to go to. */
export async function openRoom(body: OpenRequest): Promise<Result<string, ServerRefusal>> {
  const opened = await request<{ code: string; token: string }>('/rooms', { body });
  if (!opened.ok) return opened;
  const { code, token } = opened.value;
  const role = body.mode === 'class' ? 'host' : 'player';
  roomKey(code, role).set(token);
  noteSeatUsed(code);
  return ok(role === 'host' ? `/r/${code}/host` : `/r/${code}`);
}

/** Asks for a seat with the token that this browser already holds. */
export const joinAgain = (code: string, body: JoinRequest = {}) =>
  request<{ seat: number }>(`/rooms/${code}/seats`, {
    body: { ...body, token: roomKey(code, 'player').peek() },
  });

const replayPatienceMs = 60_000;

/** Returns the file, and this browser's seat. Its key also keeps strangers from using up its share of replays. */
export const fetchReplay = (code: string, round: string | number) =>
  request(`/rooms/${code}/replays/${encodeURIComponent(round)}`, {
    key: roomKey(code, 'player').peek() || roomKey(code, 'host').peek(),
    patienceMs: replayPatienceMs,
    read: async (response) => ({
      file: new Uint8Array(await response.arrayBuffer()),
      seat: Number(response.headers.get('Deerwood-Seat')) || null,
    }),
  });

/** The answer is undefined until it has come. Asking again, unlike reloading, keeps the page up if the server is gone. */
export function useAnswer<Answer>(
  ask: () => Promise<Answer>,
): [answer: Answer | undefined, askAgain: () => void] {
  const [answer, setAnswer] = useState<Answer>();
  function askAfresh(): void {
    setAnswer(undefined);
    void ask().then(setAnswer);
  }
  useEffect(askAfresh, []);
  return [answer, askAfresh];
}
