// What a client does when its connection ends. It needs no DOM, so tests of crashes and failover run these rules too.
import type { Session } from '@deerwood/shared/sync/session';
import type { Socket } from 'socket.io-client';

/** socket.io's options for its own attempts, in milliseconds. */
export const reconnectionOptions = { reconnectionDelay: 300, reconnectionDelayMax: 2000, timeout: 8000 };

const retryMs = 1000;

export function reportDisconnections(socket: Socket, session: Session): void {
  socket.on('disconnect', () => {
    // What was sent into a dying connection is the session's to send again, or to drop.
    socket.sendBuffer = [];
    session.disconnected();
  });
}

/** Whether a `connect_error` is the server's last word, rather than a fault that will pass. */
export const isTurnedAway = (socket: Socket, { message }: Error): boolean =>
  !socket.active && message !== 'unavailable';

/**
 * Connects again where socket.io gives up, which is when the server itself closes or refuses the connection.
 * Call it after `reportDisconnections`. Returns a function that makes one more attempt.
 */
export function keepConnected(socket: Socket, session: Session, until: AbortSignal): () => void {
  function tryAgain(): void {
    const wanted = () => !until.aborted && ['connecting', 'offline'].includes(session.status);
    if (!socket.active) setTimeout(() => wanted() && socket.connect(), retryMs * Math.random());
  }
  socket.on('farewell', () => socket.disconnect());
  socket.on('disconnect', tryAgain);
  socket.on('connect_error', (error) => isTurnedAway(socket, error) || tryAgain());
  return tryAgain;
}
