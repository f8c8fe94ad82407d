// Players who keep placing through any failure, and the audit of what became of their placements.
import { keepConnected } from '@deerwood/client/sync/reconnection';
import { parseBatches, restore } from '@deerwood/server/state/restore';
import { roundChecksum } from '@deerwood/shared/rounds/round';
import { expect, onTestFinished } from 'vitest';
import { connect, joinRoom, request } from './client';

const placeEveryMs = 250;

/** It connects again by a page's own rules, and notes each placement that is acknowledged. */
function keepPlaying(client) {
  const { socket, session } = client;
  const player = { ...client, acknowledged: [], placing: true };
  const emit = socket.emit.bind(socket);
  socket.emit = (name, ...args) => {
    if (name !== 'intent' || args[0].type !== 'place') return emit(name, ...args);
    const [placement, answer] = args;
    return emit(name, placement, (ack) => {
      if (ack.ok) player.acknowledged.push(placement.id);
      answer(ack);
    });
  };
  const playing = new AbortController();
  keepConnected(socket, session, playing.signal);
  const timer = setInterval(() => {
    // A lone deer dies at once, which keeps the home free for the next.
    if (player.placing && session.status === 'online' && session.pending.length === 0) client.place('O');
  }, placeEveryMs);
  onTestFinished(() => {
    playing.abort();
    clearInterval(timer);
  });
  return player;
}

/** A long round in full swing. Its players use websockets and long polling by turns. */
export async function startPlaying(server, count = 3, opener = server) {
  const plan = [{ kind: 'live', counts: true, seconds: 600 }];
  const { code, token } = await request(opener, '/rooms', { mode: 'friends', settings: { plan, speed: 32 } });
  const host = await connect(server, code, { role: 'player', token });
  const clients = [host];
  while (clients.length < count) {
    const transports = clients.length % 2 ? ['polling'] : ['polling', 'websocket'];
    clients.push(await joinRoom(server, code, {}, { transports }));
  }
  await host.send({ type: 'start' });
  await host.send({ type: 'close' });
  await expect.poll(() => clients.every(({ session }) => session.round?.phase === 'running')).toBe(true);
  const game = { code, players: clients.map(keepPlaying) };
  await everyonePlaces(game);
  return game;
}

/** Resolves once every player has had two more placements acknowledged: one may have been on its way already. */
export async function everyonePlaces({ players }) {
  const before = players.map(({ acknowledged }) => acknowledged.length);
  await expect
    .poll(() => players.map(({ acknowledged }, i) => acknowledged.length >= before[i] + 2), {
      timeout: 60_000,
    })
    .toEqual(players.map(() => true));
}

/**
 * Pauses the round and checks that the server, every replica and the replayed journal agree, and that each
 * acknowledged placement is in the journal once. Then play goes on.
 */
export async function audit(server, store, { code, players }) {
  // The host's connection may be a moment from breaking, and hosting may have passed to another.
  const host = () => players.find(({ session }) => session.you.host).socket.timeout(5000);
  const pause = (paused) =>
    expect.poll(() => host().emitWithAck('intent', { type: 'pause', paused })).toEqual({ ok: true });
  for (const player of players) player.placing = false;
  await expect.poll(() => players.flatMap(({ session }) => session.pending)).toEqual([]);
  await pause(true);
  const { checksum } = await request(server, `/rooms/${code}`);
  await expect.poll(() => players.map((player) => player.checksum())).toEqual(players.map(() => checksum));

  const batches = await store.read(code, 1, Infinity);
  expect(roundChecksum(restore(code, { snapshot: null, batches }).round)).toBe(checksum);
  const placed = parseBatches(batches).filter(({ type }) => type === 'placed');
  for (const { session, acknowledged } of players) {
    const ids = placed.filter(({ seat }) => seat === session.you.seat).map(({ id }) => id);
    expect(ids).toEqual([...new Set(ids)]);
    expect(ids).toEqual(expect.arrayContaining(acknowledged));
  }
  await pause(false);
  for (const player of players) player.placing = true;
}
