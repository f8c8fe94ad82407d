// A client without a screen: the page's own session, on a real socket.

import { reconnectionOptions, reportDisconnections } from '@deerwood/client/sync/reconnection';
import { cellsOf, moved } from '@deerwood/shared/life/cells';
import { roundChecksum } from '@deerwood/shared/rounds/round';
import { colonyById, playerAt } from '@deerwood/shared/rounds/round-base';
import { Session } from '@deerwood/shared/sync/session';
import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';

export async function request(server, path, body = undefined, headers = {}) {
  const response = await fetch(`${server.url}/api${path}`, {
    method: body === undefined ? 'GET' : 'POST',
    headers: { 'Content-Type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
  return { status: response.status, ...(await response.json()) };
}

/** Resolves once the first snapshot has come, or rejects with the refusal's code. Closed when the test ends. */
export async function connect(server, code, auth, options = {}) {
  const socket = io(server.url, {
    query: { room: code },
    auth,
    forceNew: true,
    transports: ['websocket'],
    ...reconnectionOptions,
    ...options,
  });
  onTestFinished(() => void socket.close());
  const received = [];
  const refusals = [];
  const session = new Session(
    {
      intent: (intent, answer) => socket.emit('intent', intent, answer),
      seen: (frame) => socket.emit('seen', frame),
      resync: () => socket.emit('resync'),
    },
    { changed() {}, refused: (reason) => refusals.push(reason) },
    () => performance.now(),
  );
  socket.onAny((name, payload) => {
    received.push([name, payload]);
    session.receive([name, payload]);
  });
  reportDisconnections(socket, session);
  await new Promise((resolve, reject) => {
    socket.once('snapshot', resolve);
    // On a busy machine a try can time out. The socket then tries again, as a page's does.
    socket.on('connect_error', (error) => error.message === 'timeout' || reject(error));
  });

  const colony = () => colonyById(session.round, playerAt(session.round, session.you.seat)?.colony);
  return {
    socket,
    session,
    received,
    refusals,
    token: auth.token,
    send: (intent) => socket.emitWithAck('intent', intent),
    checksum: () => session.round && roundChecksum(session.round),
    colony,
    /** Places a picture at home, or at the given spot. */
    place: (picture = '.OO OO. .O.', [x, y] = colony().home) => session.place(moved(cellsOf(picture), x, y)),
  };
}

/** Opens a room and connects as its host, who in a friends' room is a player too. */
export async function openRoom(server, body = { mode: 'friends' }) {
  const { code, token } = await request(server, '/rooms', body);
  return {
    code,
    host: await connect(server, code, { role: body.mode === 'class' ? 'host' : 'player', token }),
  };
}

export async function joinRoom(server, code, body = {}, options = {}) {
  const { token, error } = await request(server, `/rooms/${code}/seats`, body);
  if (error) throw new Error(error);
  return connect(server, code, { role: 'player', token }, options);
}

export const watchRoom = (server, code, options = {}) =>
  connect(server, code, { role: 'spectator' }, options);
