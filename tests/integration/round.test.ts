// A round over real sockets.
import { claimLand, removeDeer } from '@deerwood/shared/life/forest';
import { expect, test } from 'vitest';
import { joinRoom, openRoom, request, watchRoom } from '../support/client';
import { startTestServer } from '../support/server';

const live = (seconds) => ({ plan: [{ kind: 'live', counts: true, seconds }] });

test('"Play now" seats you among three bots and begins the opening', async () => {
  const server = await startTestServer();
  const { code, host } = await openRoom(server, { mode: 'now' });
  expect(host.session.round.phase).toBe('opening');
  expect(host.session.room.seats.map(({ bot }) => bot)).toEqual([null, 'easy', 'easy', 'easy']);
  expect(host.session.round.meadows.open).toHaveLength(4);

  const summary = await request(server, `/rooms/${code.slice(0, 3).toLowerCase()}-${code.slice(3)}`);
  expect(summary).toMatchObject({ status: 200, phase: 'opening', generation: 0 });
  expect(summary.colonies.map(({ name }) => name).sort()).toEqual(
    host.session.room.seats.map(({ name }) => name).sort(),
  );
  expect((await request(server, '/rooms/222222')).status).toBe(404);
});

test('"Play now" takes a level for its bots, which can be changed between rounds', async () => {
  const server = await startTestServer();
  const { host } = await openRoom(server, { mode: 'now', level: 'sharp' });
  expect(host.session.room.seats.map(({ bot }) => bot)).toEqual([null, 'sharp', 'sharp', 'sharp']);
  expect(await request(server, '/rooms', { mode: 'now', level: 'genius' })).toMatchObject({
    error: 'malformed',
  });

  expect(await host.send({ type: 'setBots', level: 'keen' })).toMatchObject({ error: 'notNow' });
  await host.send({ type: 'end' });
  await host.send({ type: 'setBots', level: 'keen' });
  await expect
    .poll(() => host.session.room.seats.map(({ bot }) => bot))
    .toEqual([null, 'keen', 'keen', 'keen']);
});

test("players, a late joiner and a spectator end a round with the server's checksum", async () => {
  const server = await startTestServer({ rate: 4 });
  const { code, host } = await openRoom(server, { mode: 'friends', settings: live(20) });
  const friend = await joinRoom(server, code, {}, { transports: ['polling'] });
  const spectator = await watchRoom(server, code);
  await host.send({ type: 'addBot' });
  await host.send({ type: 'start' });
  await expect.poll(() => friend.session.round?.phase).toBe('opening');
  host.place();
  friend.place();
  await host.send({ type: 'close' });

  await expect.poll(() => spectator.session.round.forest.generation).toBeGreaterThan(10);
  await host.send({ type: 'pause', paused: true });
  const late = await joinRoom(server, code);
  expect(late.colony().home).toBeNull();
  late.place('OO OO', [3, 3]);
  await expect.poll(() => late.session.pending).toEqual([]);
  await host.send({ type: 'pause', paused: false });

  const everyone = [host, friend, late, spectator];
  await expect
    .poll(() => everyone.map(({ session }) => session.round.phase))
    .toEqual(Array(4).fill('results'));
  const { checksum, generation, colonies } = await request(server, `/rooms/${code}`);
  expect(everyone.map((client) => client.checksum())).toEqual(Array(4).fill(checksum));
  expect(everyone.flatMap(({ refusals }) => refusals)).toEqual([]);
  expect(generation).toBe(160);
  expect(colonies).toHaveLength(4);
  expect(spectator.session.round.players.filter(({ placements }) => placements > 0)).toHaveLength(4);

  expect(await host.send({ type: 'start' })).toEqual({ ok: true });
  expect(host.session.round).toMatchObject({ number: 2, phase: 'opening' });
  expect(server.errors).toEqual([]);
});

test('a replica whose land is damaged heals', async () => {
  const server = await startTestServer({ rate: 4 });
  const { code, host } = await openRoom(server, { mode: 'now' });
  const [x, y] = host.colony().home;
  removeDeer(host.session.round.forest, x, y);
  claimLand(host.session.round.forest, x, y, 99);

  await expect.poll(() => host.received.filter(([name]) => name === 'snapshot').length).toBeGreaterThan(1);
  await host.send({ type: 'pause', paused: true });
  expect(host.checksum()).toBe((await request(server, `/rooms/${code}`)).checksum);
});

test('a bad message gets a refusal with a code', async () => {
  const server = await startTestServer();
  const { code, host } = await openRoom(server, { mode: 'now' });
  const spectator = await watchRoom(server, code);
  const [x, y] = host.colony().home;
  const place = { type: 'place', id: 1, round: 1, generation: 0, cells: [[x, y]] };

  expect(await host.send('place')).toEqual({ ok: false, error: 'malformed' });
  expect(await host.send({ ...place, cells: [[0.5, 0]] })).toEqual({ ok: false, error: 'malformed' });
  expect(await host.send({ ...place, cells: [[x + 12, y]] })).toEqual({ ok: false, error: 'outOfReach' });
  expect(await spectator.send(place)).toEqual({ ok: false, error: 'notSeated' });
  expect(await host.send(place)).toEqual({ ok: true });
  expect(await host.send(place)).toEqual({ ok: false, error: 'repeated' });
});

test("when the host of a friends' room leaves, the next player takes over", async () => {
  const server = await startTestServer({ rate: 10 });
  const { code, host } = await openRoom(server);
  const [second, third] = [await joinRoom(server, code), await joinRoom(server, code)];
  expect(await second.send({ type: 'start' })).toEqual({ ok: false, error: 'notHost' });

  host.socket.close();
  await expect.poll(() => second.session.you.host).toBe(true);
  second.socket.emit('intent', { type: 'leave' });
  await expect.poll(() => third.session.you.host).toBe(true);
  expect(await third.send({ type: 'start' })).toEqual({ ok: true });
});
