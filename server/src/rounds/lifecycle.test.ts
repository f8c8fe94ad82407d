import { plans } from '@deerwood/shared/protocol/plans';
import { momentOf } from '@deerwood/shared/protocol/views';
import { supplyOf } from '@deerwood/shared/rounds/live/supply';
import { secondsLeft } from '@deerwood/shared/rounds/round';
import { expect, test } from 'vitest';
import { bareRoom, plan } from '../../../tests/support/bare-room';

function started(options) {
  const room = bareRoom({ students: 2, ...options });
  room.host('start');
  return room;
}

test('a round needs a player, and the one before to be over', () => {
  expect([bareRoom().host('start'), started().host('start')]).toEqual(['noPlayers', 'notNow']);
});

test('the lesson is played in order, and then its last round is repeated', () => {
  const room = bareRoom({ students: 1, plan: plans.lesson });
  for (let i = 0; i < 7; i++) for (const order of ['start', 'end']) room.host(order);
  expect(room.state.rounds.map(({ kind }) => kind).join()).toBe(
    'predict,live,live,live,live,blueprint,blueprint',
  );
});

test('a class of 30 gets 256 × 144, in teams or not', () => {
  for (const teams of [0, 4]) {
    const { forest, colonies } = started({ students: 30, teams }).state.round;
    expect([forest.width, forest.height, colonies.length]).toEqual([256, 144, teams || 30]);
  }
});

test('someone who is away gets no home, and joins late if the forest is running when they return', () => {
  const room = bareRoom({ students: 2 });
  room.connected.delete(2);
  room.host('start');
  room.tick();
  expect(room.state.round.colonies).toHaveLength(1);
  room.close();
  room.connected.add(2);
  room.tick(2);
  expect([room.state.round.colonies.length, supplyOf(room.state.round, 2), room.place(2)]).toEqual([
    2,
    40,
    'ok',
  ]);
});

test("a late student joins their team's colony, and never that of someone who has played", () => {
  const teams = started({ students: 3, teams: 2 });
  teams.join();
  teams.tick();
  const { players, colonies } = teams.state.round;
  expect([colonies.length, colonies[players.at(-1).colony - 1].team]).toEqual([2, 1]);

  const solo = started();
  solo.place(2);
  solo.player(2, 'leave');
  solo.join();
  solo.tick();
  expect(solo.state.round.colonies.map(({ id }) => id)).toEqual([1, 2, 3]);
});

test('a placement counts once, and only in the round and near the moment that it was meant for', () => {
  const room = started();
  room.close();
  room.tick(40);
  expect([room.place(1, 1, { id: 5 }), room.place(1, 2, { id: 5 }), room.place(1, 2, { id: 4 })]).toEqual([
    'ok',
    'repeated',
    'repeated',
  ]);
  expect(
    [{ round: 2 }, { generation: 8 }, { generation: 9 }].map((moment) => room.place(2, 1, moment)),
  ).toEqual(['stale', 'stale', 'ok']);
});

test('a paused round stands still, steps by one, and takes placements unless the boards are blank', () => {
  const room = started();
  room.close();
  expect(room.host('step')).toBe('notNow');
  room.host('pause', { paused: true });
  room.host('step');
  room.tick(20);
  expect([room.state.round.forest.generation, room.place(1)]).toEqual([2, 'ok']);
  room.host('pause', { paused: true, blank: true });
  expect(room.place(2)).toBe('notNow');
  room.host('end');
  expect([room.state.blanked, room.host('pause', { paused: true })]).toEqual([false, 'notNow']);
});

test('a sealed entry must fit its plot, its budget and its moment', () => {
  const room = started({ plan: plan('blueprint') });
  const row = (deer) => Array.from({ length: deer }, (_, i) => [i % 16, i >> 4]);
  const enter = (cells, fields) => room.player(1, 'enter', { round: 1, turn: 0, cells, ...fields });
  expect([enter(row(21)), enter([[16, 0]]), enter([[0, -1]]), enter([], { turn: 1 })]).toEqual([
    'overBudget',
    'offForest',
    'offForest',
    'notNow',
  ]);
  expect([enter(row(20)), room.place(1)]).toEqual(['ok', 'notNow']);
  room.close();
  expect([
    room.state.round.forest.ledger.deer.reduce((a, b) => a + b),
    enter([]),
    room.state.entries,
  ]).toEqual([20, 'notNow', {}]);
});

test('a Blueprint has a plot for whoever is there at the reveal, and takes nobody after it', () => {
  const room = started({ plan: plan('blueprint') });
  room.join();
  room.tick();
  room.host('removeSeat', { seat: 1 });
  room.close();
  room.join();
  room.tick();
  const [, , plots] = room.journal.find((event) => event[0] === 'reveal');
  expect(plots.map(({ seat }) => seat).sort()).toEqual([2, 3]);
  expect(room.state.round.players).toHaveLength(3);
});

test('a Blueprint that everyone has left just ends', () => {
  const room = started({ students: 1, plan: plan('blueprint') });
  room.player(1, 'leave');
  room.close();
  expect(room.state.round.phase).toBe('results');
});

test('three seconds after everyone is ready the question closes, and only those who answered are marked', () => {
  const room = started({ students: 3, plan: plan('predict') });
  const moment = { round: 1, turn: 1 };
  room.close();
  room.player(1, 'enter', { ...moment, cells: [[2, 2]] });
  for (const seat of [1, 2]) room.player(seat, 'ready', { ...moment, ready: true });
  room.tick(100);
  expect(room.state.round.phase).toBe('question');
  room.player(3, 'ready', { ...moment, ready: true });
  room.tick(25);
  expect(room.state.round.answers.toSorted((a, b) => a.seat - b.seat)).toEqual([
    { seat: 1, cells: [12] },
    { seat: 2, cells: [] },
    { seat: 3, cells: [] },
  ]);
});

test('a Predict round asks five questions, without the bots, and reports accuracy', () => {
  const room = bareRoom({ students: 1, plan: plan('predict') });
  room.host('addBot', { level: 'easy' });
  room.host('start');
  room.close();
  room.player(1, 'enter', { round: 1, turn: 1, cells: [] });
  for (let i = 0; i < 10; i++) room.close();
  expect(room.state.round).toMatchObject({ phase: 'results', turn: 5, players: [{ seat: 1 }] });
  expect(room.state.rounds[0].result.accuracy[1].born.right).toBe(0);
});

test('a press meant for a countdown that has just run out does not close the next', () => {
  const room = started({ plan: plan('predict') });
  room.close();
  expect(room.host('close', { phase: 'intro', turn: 0 })).toBe('notNow');
  expect(room.host('close', { phase: 'question', turn: 2 })).toBe('notNow');
  expect(room.host('close', { phase: 'question', turn: 1 })).toBe('ok');
});

test('teams cannot be shuffled once they have points', () => {
  const room = started({ teams: 2 });
  room.host('end');
  expect(room.host('shuffleTeams')).toBe('teamsAreSet');
  room.host('void');
  expect(room.host('shuffleTeams')).toBe('ok');
});

test.each(['torus', 'island'])(
  'someone who is back during the opening gets a home of their own, on a %s',
  (edges) => {
    const room = bareRoom({ students: 3, edges });
    room.connected.delete(3);
    room.host('start');
    room.connected.add(3);
    room.tick();
    const { round } = room.state;
    expect(round.colonies.map(({ id }) => round.forest.ledger.land[id])).toEqual([49, 49, 49]);
    expect([supplyOf(round, 3), room.place(3, 3)]).toEqual([20, 'ok']);
  },
);

test.each([
  ['predict', (room) => room.player(2, 'leave')],
  ['blueprint', (room) => room.host('removeSeat', { seat: 2 })],
])('in %s the phase closes when the last who is not ready goes', (kind, go) => {
  const room = started({ plan: plan(kind) });
  if (kind === 'predict') room.close();
  const { phase, turn } = room.state.round;
  room.player(1, 'ready', { round: 1, turn, ready: true });
  go(room);
  room.tick(25);
  expect(room.state.round.phase).not.toBe(phase);
});

test.each([
  ['takes back Ready', (room) => room.player(2, 'ready', { round: 1, turn: 0, ready: false })],
  ['joins', (room) => room.join()],
])('the time comes back if someone %s in the last three seconds', (_, change) => {
  const room = started({ plan: plan('blueprint') });
  for (const seat of [1, 2]) room.player(seat, 'ready', { round: 1, turn: 0, ready: true });
  room.tick(8);
  expect(secondsLeft(room.state.round)).toBe(3);
  change(room);
  room.tick();
  expect(secondsLeft(room.state.round)).toBe(58);
});

test.each([
  [1, 240],
  [8, 240],
  [32, 960],
])('30 seconds added at speed %i last at least that long at either speed', (speed, generations) => {
  const room = started();
  room.close();
  const { length } = room.state.round;
  room.host('speed', { speed });
  room.host('extend', { seconds: 30 });
  expect(room.state.round.length - length).toBe(generations);
});

test.each(['void', 'end', 'pause', 'extend', 'start', 'shuffleTeams'])(
  '%s is refused once its moment has passed',
  (type) => {
    const room = started();
    room.host('end');
    const at = momentOf(room.view(), room.state.round);
    expect(room.host('start', { at })).toBe('ok');
    const recorded = room.journal.length;
    expect([room.host(type, { at, paused: true, seconds: 5 }), room.journal.length]).toEqual([
      'movedOn',
      recorded,
    ]);
  },
);
