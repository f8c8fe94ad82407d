// Opens a new room and keeps its key, or goes back into one with a key that is kept.

import type { ServerRefusal } from '@deerwood/shared/protocol/refusals';
import type { JoinRequest, OpenRequest } from '@deerwood/shared/protocol/requests';
import { ok, type Result } from '@deerwood/shared/result';
import { request } from './api';
import { roomKey } from './room-keys';
import { noteSeatUsed } from './visits';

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
