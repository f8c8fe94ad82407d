// Ways of being connected, and of ceasing to be.

import { rulesVersion } from '@deerwood/shared/protocol/messages';
import { supplyOf } from '@deerwood/shared/rounds/live/supply';
import { expect, test } from 'vitest';
import { connect, joinRoom, openRoom, request, watchRoom } from '../support/client';
import { startTestServer } from '../support/server';

const count = (client, name) => client.received.filter(([each]) => each === name).length;

async function roundOfTwo(server, options = {}) {
  const { code, host } = await openRoom(server, {
    mode: 'friends',
    settings: { plan: [{ kind: 'live', counts: true, seconds: 600 }] },
  });
  const friend = await joinRoom(server, code, {}, options);
  await host.send({ type: 'start' });
  await expect.poll(() => friend.session.round?.phase).toBe('opening');
  return { code, host, friend };
}

async function place(client, picture = undefined) {
  client.place(picture);
  await expect.poll(() => client.session.pending).toEqual([]);
}

test('long polling alone carries a round, and a reconnection', async () => {
  const server = await startTestServer({ rate: 2 });
  const { code, host, friend } = await roundOfTwo(server, { transports: ['polling'] });
  await host.send({ type: 'close' });
  friend.socket.io.engine.close();
  await expect.poll(() => count(friend, 'snapshot')).toBeGreaterThan(1);
  await place(friend);
  await host.send({ type: 'end' });
  await expect.poll(friend.checksum).toBe((await request(server, `/rooms/${code}`)).checksum);
  expect([friend.socket.io.engine.transport.name, friend.refusals]).toEqual(['polling', []]);
  expect(host.session.round.players.find(({ seat }) => seat === 2).placements).toBe(1);
});

test('a second tab takes the seat over with its name, colony and supply, and the first is told', async () => {
  const server = await startTestServer();
  const { code, host, friend } = await roundOfTwo(server);
  await host.send({ type: 'pause', paused: true });
  await place(friend);
  const second = await connect(server, code, { role: 'player', token: friend.token });
  await expect.poll(() => [friend.session.status, friend.socket.active]).toEqual(['replaced', false]);
  expect([second.colony(), second.session.room.seats]).toEqual([friend.colony(), friend.session.room.seats]);
  await place(second, '... ... ... OOO');
  expect(supplyOf(second.session.round, 2)).toBe(20 - 5 - 3);
});

test('a slow reader is sent a snapshot instead of a queue, and slows nobody else', async () => {
  const server = await startTestServer({ rate: 4 });
  const { code, host } = await roundOfTwo(server);
  await host.send({ type: 'close' });
  const slow = await watchRoom(server, code);
  const generation = () => host.session.round.forest.generation;

  slow.socket.io.engine.transport.ws.pause();
  const [stalledAt, framesBefore] = [generation(), count(slow, 'frame')];
  await expect.poll(generation).toBeGreaterThan(stalledAt + 120);
  await host.send({ type: 'pause', paused: true });
  slow.socket.io.engine.transport.ws.resume();

  await expect.poll(slow.checksum).toBe(host.checksum());
  expect(count(slow, 'snapshot')).toBe(2);
  expect(count(slow, 'frame') - framesBefore).toBeLessThan(60);
});

test('a room with only bots left stops, leaves memory, and wakes where it was', async () => {
  const server = await startTestServer({ rate: 4 });
  const { code, host } = await openRoom(server, { mode: 'now' });
  await place(host);
  await host.send({ type: 'close' });
  const room = server.directory.awake.get(code);
  host.socket.close();
  await expect.poll(() => room.attendance.viewers.size).toBe(0);
  const { generation } = room.state.round.forest;
  await expect.poll(() => server.directory.awake.size).toBe(0);

  expect((await request(server, `/rooms/${code}`)).generation).toBe(generation);
  const back = await connect(server, code, { role: 'player', token: host.token });
  expect(back.session.you).toMatchObject({ seat: 1, host: true, lastPlacement: 1 });
  await expect.poll(() => back.session.round.forest.generation).toBeGreaterThan(generation + 4);
});

test('a page whose rules are older is told to reload', async () => {
  const server = await startTestServer();
  const { code } = await openRoom(server);
  const asPage = (rules) =>
    connect(server, code, { role: 'spectator', rules }, { extraHeaders: { 'User-Agent': 'Mozilla/5.0' } });
  await expect(asPage(rulesVersion - 1)).rejects.toThrow('outdated');
  expect((await asPage(rulesVersion)).session.status).toBe('online');
});
