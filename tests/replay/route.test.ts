// The route that makes a replay from a room's journal.

import { isGeneratedName } from '@deerwood/shared/game/names';
import { limits } from '@deerwood/shared/limits';
import { indexReplay, seek } from '@deerwood/shared/replay/indexed-replay';
import { roundChecksum } from '@deerwood/shared/rounds/round';
import { finish } from '@deerwood/shared/work';
import { expect, test } from 'vitest';
import { joinRoom, openRoom, request } from '../support/client';
import { startTestServer } from '../support/server';

async function fetchIndexed(server, code, number, token = '') {
  const headers = { Authorization: `Bearer ${token}` };
  const response = await fetch(`${server.url}/api/rooms/${code}/replays/${number}`, { headers });
  if (!response.ok) return response.json();
  const indexed = finish(indexReplay(new Uint8Array(await response.arrayBuffer()))).value;
  return { ...indexed, seat: response.headers.get('Deerwood-Seat') };
}

async function finishedRound(server) {
  const { code, host } = await openRoom(server);
  await host.send({ type: 'start' });
  await host.send({ type: 'end' });
  return { code, host };
}

test('each kind of round replays to the checksum that it ended with, and holds no secret', async () => {
  const server = await startTestServer({ rate: 8 });
  const plan = ['live', 'blueprint', 'predict'].map((kind) => ({ kind, counts: true, seconds: 600 }));
  const { code, host } = await openRoom(server, { mode: 'class', settings: { plan, askRealNames: true } });
  const student = await joinRoom(server, code, { realName: 'Wilhelmina Secret' });

  for (const [i, { kind }] of plan.entries()) {
    await host.send({ type: 'start' });
    expect(await request(server, `/rooms/${code}/replays/${i + 1}`)).toEqual({
      status: 404,
      error: 'unknownReplay',
    });
    await expect.poll(() => student.session.round?.kind).toBe(kind);
    if (kind === 'live') student.place();
    if (kind === 'blueprint')
      await student.send({
        type: 'enter',
        round: 2,
        turn: 0,
        cells: [
          [1, 1],
          [1, 2],
          [1, 3],
        ],
      });
    for (const _ of [1, 2]) await host.send({ type: 'close' });
    await host.send({ type: 'end' });

    const indexed = await fetchIndexed(server, code, i + 1);
    expect(roundChecksum(finish(seek(indexed, indexed.lastMoment)).round)).toBe(host.checksum());
    expect(indexed.replay.players).toEqual([{ seat: 1, name: host.session.room.seats[0].name, bot: false }]);
    const { seats, hostKeyHash } = await server.stateOf(code);
    for (const secret of ['Wilhelmina', code, student.token, seats[0].tokenHash, hostKeyHash])
      expect(JSON.stringify(indexed.replay)).not.toContain(secret);
  }
  for (const number of ['0', '4', '1.5', 'length'])
    expect(await fetchIndexed(server, code, number)).toEqual({ error: 'unknownReplay' });
  expect(await fetchIndexed(server, '222222', 1)).toEqual({ error: 'unknownRoom' });
  expect(server.errors).toEqual([]);
});

test('rounds that share a batch of the journal are told apart', async () => {
  const server = await startTestServer();
  const { code, host } = await openRoom(server);
  await Promise.all(['start', 'end', 'start', 'end', 'start'].map((type) => host.send({ type })));
  const [first, second] = (await server.stateOf(code)).rounds;
  expect(second.firstBatch).toBe(first.result.lastBatch);
  for (const number of [1, 2])
    expect((await fetchIndexed(server, code, number)).checkpoints[0].round.number).toBe(number);
});

test('names and the hiding of low ranks are as they stand at the request, and a token finds its seat', async () => {
  const server = await startTestServer({ rate: 4 });
  const { code, host } = await finishedRound(server);
  expect(await fetchIndexed(server, code, 1)).toMatchObject({ seat: null, replay: { hideLowRanks: false } });
  await host.send({ type: 'rename', name: 'Calm Fern' });
  await host.send({ type: 'configure', settings: { hideLowRanks: true } });
  expect(await fetchIndexed(server, code, 1, host.token)).toMatchObject({
    seat: '1',
    replay: { hideLowRanks: true, players: [{ name: 'Calm Fern' }] },
  });
});

test('a whole class costs one read of the journal, and a failed read is tried again', async () => {
  const server = await startTestServer();
  const { code } = await finishedRound(server);
  const { stream } = server.store;
  let reads = 0;
  server.store.stream = (id, first) => stream(id, first, first);
  expect(await fetchIndexed(server, code, 1)).toEqual({ error: 'unavailable' });
  server.store.stream = (...range) => ++reads && stream(...range);
  const replays = await Promise.all(Array.from({ length: 40 }, () => fetchIndexed(server, code, 1)));
  expect(replays.map(({ lastMoment }) => lastMoment)).toEqual(Array(40).fill(0));
  expect(reads).toBe(1);
});

test('a stranger or a player who reaches their limit uses up nobody else’s', async () => {
  const server = await startTestServer();
  const { code, host } = await openRoom(server, { mode: 'class' });
  const [ada, ben] = [await joinRoom(server, code), await joinRoom(server, code)];
  await host.send({ type: 'start' });
  await host.send({ type: 'end' });
  const state = await server.stateOf(code);
  let renames = 0;
  // Each new name makes a new file.
  function fetchAnew(token) {
    state.seats[0].name = `Name ${++renames}`;
    return fetchIndexed(server, code, 1, token);
  }

  for (const [greedy, other] of [
    ['not-a-key', ada.token],
    [ada.token, ben.token],
    [ben.token, host.token],
  ]) {
    let made = 0;
    while (made < 5 * limits.replaysMadeBurst && (await fetchAnew(greedy)).error !== 'tooFast') made++;
    expect(made).toBeGreaterThanOrEqual(limits.replaysMadeBurst - 1);
    expect(made).toBeLessThan(5 * limits.replaysMadeBurst);
    expect(await fetchAnew(other)).toHaveProperty('replay');
  }
});

test('a round that spans many pages of the journal is whole', async () => {
  const server = await startTestServer();
  const { code, host } = await finishedRound(server);
  const whole = await fetchIndexed(server, code, 1);
  const { read } = server.store;
  server.store.stream = async function* (...range) {
    for (const batch of await read(...range)) yield* [[batch], ['[]']];
  };
  await host.send({ type: 'configure', settings: { hideLowRanks: true } });
  expect((await fetchIndexed(server, code, 1)).replay).toEqual({ ...whole.replay, hideLowRanks: true });
});

test.each(['leaves', 'is removed'])(
  'a student who %s stays in a finished replay, and only a removal takes their typed name away',
  async (way) => {
    const server = await startTestServer();
    const { code, host } = await openRoom(server, { mode: 'class', settings: { typedNames: true } });
    const ada = await joinRoom(server, code, { name: 'Ada the Great' });
    await host.send({ type: 'start' });
    await host.send({ type: 'end' });
    const players = async () => (await fetchIndexed(server, code, 1)).replay.players;
    expect(await players()).toMatchObject([{ seat: 1, name: 'Ada the Great' }]);
    await (way === 'leaves' ? ada.send({ type: 'leave' }) : host.send({ type: 'removeSeat', seat: 1 }));
    const name = way === 'leaves' ? 'Ada the Great' : expect.toSatisfy(isGeneratedName);
    expect(await players()).toMatchObject([{ seat: 1, name }]);
  },
);

test('after a new code, the old one serves replays only with a key', async () => {
  const server = await startTestServer();
  const { code, host } = await openRoom(server, { mode: 'class' });
  const ada = await joinRoom(server, code);
  for (const type of ['start', 'end', 'newCode']) await host.send({ type });
  expect(await fetchIndexed(server, code, 1)).toEqual({ error: 'unknownRoom' });
  expect(await fetchIndexed(server, code, 1, ada.token)).toMatchObject({ seat: '1' });
  expect(await fetchIndexed(server, host.session.room.code, 1)).toHaveProperty('replay');
});
