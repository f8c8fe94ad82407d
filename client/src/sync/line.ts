// The connection that a room's socket runs over. It can be opened ahead, while the join form is filled in.
import { Manager } from 'socket.io-client';
import { basePath } from '../browser/site';
import { reconnectionOptions } from './reconnection';

/** The server hangs up on one that is never used. */
const openedAhead = new Map<string, Manager>();

// Polling comes first and a websocket is tried beside it, which also works where websockets hang.
const createLine = (code: string) =>
  new Manager({
    path: `${basePath}/socket.io`,
    query: { room: code },
    autoConnect: false,
    reconnection: false,
    ...reconnectionOptions,
  });

export function openLineAhead(code: string): void {
  openedAhead.set(code, (openedAhead.get(code) ?? createLine(code)).open());
}

/** From here on it reconnects by itself. */
export function takeLine(code: string): Manager {
  const line = openedAhead.get(code) ?? createLine(code);
  openedAhead.delete(code);
  line.reconnection(true);
  return line;
}
