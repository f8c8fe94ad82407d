// Requests to the server's routes. Every failure, the network's too, comes back as a refusal.

import type { ServerRefusal } from '@deerwood/shared/protocol/refusals';
import type { JoinRequest, OpenRequest } from '@deerwood/shared/protocol/requests';
import { fail, ok, type Result } from '@deerwood/shared/result';
import { useLayoutEffect, useState } from 'preact/hooks';
import { basePath } from '../browser/site';
import { hostKeyOf, noteHosting, roomKey, teacherKey } from './room-keys';
import { noteSeatUsed } from './visits';

interface RequestOptions<T> {
  method?: 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Makes it a POST. */
  body?: object;
  /** The host's key, a seat's token, or a card. */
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
    const response = await fetch(`${basePath}/api${path}`, {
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

export const ownTimeZone = (): string => new Intl.DateTimeFormat().resolvedOptions().timeZone ?? 'UTC';

/** Returns the address to go to. `key` opens the class that the request names. */
export async function openRoom(
  body: OpenRequest,
  key = teacherKey.peek(),
): Promise<Result<string, ServerRefusal>> {
  const isClass = body.mode === 'class';
  const opened = await request<{ code: string; token: string }>(
    '/rooms',
    isClass ? { body: { ...body, timeZone: ownTimeZone() }, key } : { body },
  );
  if (!opened.ok) return opened;
  const { code, token } = opened.value;
  if (isClass && !body.classId) teacherKey.set(token);
  if (isClass) noteHosting(code, token);
  else roomKey(code, 'player').set(token);
  noteSeatUsed(code);
  return ok(isClass ? `/r/${code}/host` : `/r/${code}`);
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
    key: roomKey(code, 'player').peek() || hostKeyOf(code),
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
  useLayoutEffect(askAfresh, []);
  return [answer, askAfresh];
}
