// Joins socket.io to the rooms: who may connect, and which messages go where.

import type { IncomingMessage } from 'node:http';
import { limits } from '@deerwood/shared/limits';
import { oldestPlayableRules, rulesVersion } from '@deerwood/shared/protocol/messages';
import type { ServerRefusal } from '@deerwood/shared/protocol/refusals';
import { credentialsSchema } from '@deerwood/shared/protocol/requests';
import { fail, ok, type Result } from '@deerwood/shared/result';
import { Server, type Socket } from 'socket.io';
import type { Metrics } from '../operations/metrics';
import type { Peers } from '../rooms/attendance';
import type { Connection } from '../rooms/connection';
import type { Directory } from '../rooms/directory';
import { actorWith } from '../secrets';
import { isFormer } from '../state/room-state';

/** Browsers say which site a page is from. A program that is no browser says nothing, and is welcome. */
function isFromOurPage({ headers, url = '' }: IncomingMessage, publicOrigin: string | undefined): boolean {
  // Polling by JSONP is loaded with a script tag, which any site may do and which carries no Origin.
  const query = new URLSearchParams(url.replace(/^[^?]*/, ''));
  if (query.has('j') || headers['sec-fetch-site'] === 'cross-site') return false;
  if (headers.origin === undefined) return true;
  return (
    URL.canParse(headers.origin) &&
    (headers.origin === publicOrigin || new URL(headers.origin).host === headers.host)
  );
}

export function createSocketServer(publicOrigin: string | undefined): { io: Server; peers: Peers } {
  const io = new Server({
    serveClient: false,
    maxHttpBufferSize: limits.socketMessageBytes,
    // A dead connection is noticed within 15 seconds, at both ends.
    pingInterval: 5000,
    pingTimeout: 10_000,
    connectTimeout: 20_000,
    allowRequest: (request, decide) => decide(null, isFromOurPage(request, publicOrigin)),
  });
  const peers: Peers = {
    send(ids, [name, payload]) {
      // To socket.io, an empty list means everyone.
      if (ids.length > 0) io.to([...ids]).emit(name, payload);
    },
    close: (id) => void io.sockets.sockets.get(id)?.disconnect(true),
  };
  return { io, peers };
}

/** A page reloads itself into today's rules. A program cannot, so it is let in for as long as it can still play. */
function isOutdated({ handshake }: Socket, rules = rulesVersion): boolean {
  const isPage = handshake.headers['user-agent']?.startsWith('Mozilla/');
  return rules < (isPage ? rulesVersion : oldestPlayableRules);
}

async function admit(
  socket: Socket,
  directory: Directory,
): Promise<Result<() => Connection, ServerRefusal> & { gone?: string }> {
  const { data: credentials } = credentialsSchema.safeParse(socket.handshake.auth);
  const code = socket.handshake.query.room;
  if (!credentials || typeof code !== 'string') return fail('malformed');
  if (isOutdated(socket, credentials.rules)) return fail('outdated');
  const room = await directory.find(code, {
    token: credentials.token,
    watching: credentials.role === 'spectator',
  });
  if (!room.ok) return room;
  const viewer = room.value.attendance.identify(socket.id, credentials);
  if (viewer.ok) return ok(() => room.value.connect(viewer.value));
  const { tokenHash } = actorWith(credentials.token);
  const former = room.value.state.seats.findLast(
    (seat) => tokenHash && seat.tokenHash === tokenHash && isFormer(seat),
  );
  return { ...viewer, gone: former?.status };
}

export function routeSockets(io: Server, directory: Directory, metrics?: Metrics): void {
  io.use(async (socket, next) => {
    const admitted = await admit(socket, directory);
    if (!admitted.ok) metrics?.refused(admitted.error);
    // The page reads the refusal's code from the message of its `connect_error`.
    const { gone } = admitted;
    if (!admitted.ok) return next(Object.assign(new Error(admitted.error), gone && { data: { gone } }));
    socket.data.connect = admitted.value;
    next();
  });

  io.on('connection', (socket) => {
    const connection: Connection = socket.data.connect();
    socket.on('intent', (...args: unknown[]) => {
      const answer = args.at(-1);
      connection.intent(args[0], (ack) => {
        if (!ack.ok) metrics?.refused(ack.error);
        if (typeof answer === 'function') answer(ack);
      });
    });
    socket.on('seen', connection.seen);
    socket.on('resync', () => {
      metrics?.resynced();
      connection.resync();
    });
    socket.on('disconnect', connection.close);
  });
}
