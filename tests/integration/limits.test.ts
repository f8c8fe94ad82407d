// The limits on what may be sent, at the limit and just past it.
import { limits } from '@deerwood/shared/limits';
import { expect, test } from 'vitest';
import { connect, joinRoom, openRoom, request, watchRoom } from '../support/client';
import { startTestServer } from '../support/server';

const point = { type: 'point', cells: [], ping: false };
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const tally = (answers) =>
  answers.reduce(
    (counts, { error = 'ok' }) => Object.assign(counts, { [error]: (counts[error] ?? 0) + 1 }),
    {},
  );

/** Its rooms tick, but for the rate limits time passes only when the test skips it. */
async function serverAtStandstill(options = {}) {
  let nowMs = 0;
  const clock = {
    nowMs: () => nowMs,
    dateMs: () => nowMs,
    sleep: () => new Promise((resolve) => setTimeout(resolve, 10)),
    skip(ms) {
      nowMs += ms;
    },
  };
  return startTestServer({ clock, ...options });
}

test.each([
  ['cellsPerPlacement', (count) => ({ ...point, cells: times(count, () => [-(2 ** 20), -(2 ** 20)]) })],
  ['teams', (teams) => ({ type: 'configure', settings: { teams } })],
  ['generationsPerSecond', (speed) => ({ type: 'configure', settings: { speed } })],
  [
    'plannedRounds',
    (count) => ({
      type: 'configure',
      settings: { plan: times(count, () => ({ kind: 'live', counts: true, seconds: 60 })) },
    }),
  ],
])('an intent may go up to the limit of %s', async (limit, intentWith) => {
  const { host } = await openRoom(await startTestServer());
  expect(await host.send(intentWith(limits[limit]))).toEqual({ ok: true });
  expect(await host.send(intentWith(limits[limit] + 1))).toEqual({ ok: false, error: 'malformed' });
});

test.each([
  ['forestSide', (side) => ({ width: side, height: side, cells: [] })],
  ['startingForestDeer', (deer) => ({ width: 512, height: 512, cells: times(deer, () => 8) })],
])("a room's own forest may go up to the limit of %s", async (limit, forestWith) => {
  const server = await startTestServer();
  const { host } = await openRoom(server, { mode: 'now', ownForest: forestWith(limits[limit]) });
  expect(host.session.round.forest.width).toBe(512);
  expect(await request(server, '/rooms', { mode: 'now', ownForest: forestWith(limits[limit] + 1) })).toEqual({
    status: 400,
    error: 'malformed',
  });
});

test('a request body that is too large is refused as such', async () => {
  const server = await startTestServer();
  const ofBytes = (bytes) => ({
    mode: 'class',
    padding: 'x'.repeat(bytes - '{"mode":"class","padding":""}'.length),
  });
  expect((await request(server, '/rooms', ofBytes(limits.requestBodyBytes))).status).toBe(200);
  expect(await request(server, '/rooms', ofBytes(limits.requestBodyBytes + 1))).toEqual({
    status: 413,
    error: 'tooLarge',
  });
});

test.each(['websocket', 'polling'])(
  'over %s, a message that is too large closes its connection, and the seat is kept',
  async (transport) => {
    const server = await startTestServer();
    const { code } = await openRoom(server);
    const player = await joinRoom(server, code, {}, { transports: [transport] });
    const ofBytes = (bytes) => ({ ...point, padding: 'x'.repeat(bytes) });
    expect(await player.send(ofBytes(limits.socketMessageBytes - 100))).toEqual({ ok: true });
    await expect(player.send(ofBytes(limits.socketMessageBytes))).rejects.toThrow('disconnected');
    await expect.poll(() => player.session.status).toBe('online');
    expect(player.session.you.seat).toBe(2);
  },
);

test('a student who leans on a key is refused, gains nothing by reconnecting, and slows nobody else', async () => {
  const server = await serverAtStandstill();
  const { code, host } = await openRoom(server);
  const leaner = await joinRoom(server, code);
  const lean = async (client) => tally(await Promise.all(times(200, () => client.send(point))));
  expect(await lean(leaner)).toEqual({ ok: limits.messageBurst, tooFast: 200 - limits.messageBurst });
  expect(await host.send(point)).toEqual({ ok: true });

  const again = await connect(server, code, { role: 'player', token: leaner.token });
  expect(await lean(again)).toEqual({ tooFast: 200 });
  server.clock.skip(1000);
  expect((await lean(again)).ok).toBe(limits.messagesPerSecond);
});

test('one address opens 300 rooms at once, and then one every two seconds', async () => {
  const server = await serverAtStandstill();
  const open = () => request(server, '/rooms', { mode: 'class' });
  for (let i = 0; i < limits.newRoomsBurst; i++) expect((await open()).status).toBe(200);
  expect(await open()).toEqual({ status: 429, error: 'tooFast' });
  server.clock.skip(1000 / limits.newRoomsPerSecond);
  expect([(await open()).status, (await open()).status]).toEqual([200, 429]);
});

test('a full server opens no new room, but those that it has can still be joined', async () => {
  const server = await startTestServer({ mostRooms: 1 });
  const asleep = await request(server, '/rooms', { mode: 'class' });
  await openRoom(server, { mode: 'now' });
  expect(await request(server, '/rooms', { mode: 'class' })).toEqual({ status: 503, error: 'serverFull' });
  expect((await joinRoom(server, asleep.code)).session.you.seat).toBe(1);
});

test('300 students at one address all get into ten rooms at the first try, while someone there guesses codes', async () => {
  // No time passes, so no bucket refills: this is harder than ten seconds.
  const server = await serverAtStandstill();
  const rooms = await Promise.all(times(10, () => openRoom(server, { mode: 'class' })));
  const patiently = { timeout: 120_000 };
  const guesses = [];
  let arriving = true;
  async function guess(first) {
    for (let i = first; arriving || guesses.length < 600; i += 4) {
      const code = `222${(i % 512)
        .toString(8)
        .padStart(3, '0')
        .replace(/\d/g, (digit) => Number(digit) + 2)}`;
      guesses.push(await request(server, `/rooms/${code}/seats`, {}));
      guesses.push(await watchRoom(server, code, patiently).catch(({ message }) => ({ error: message })));
    }
  }
  const guessing = Promise.all(times(4, guess));

  const students = await Promise.all(
    times(300, (i) => joinRoom(server, rooms[i % 10].code, {}, patiently)),
  ).finally(() => {
    arriving = false;
  });
  await guessing;
  expect(new Set(students.map(({ session }) => `${session.room.code} ${session.you.seat}`)).size).toBe(300);
  expect(Object.keys(tally(guesses))).toEqual(['unknownRoom']);
  await expect
    .poll(() => rooms.map(({ host }) => host.session.room.seats.filter(({ connected }) => connected).length))
    .toEqual(Array(10).fill(30));
  expect(server.directory.awake.size).toBe(10);
});
