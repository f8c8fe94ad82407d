import { expect, test } from 'vitest';
import { bareRoom, plan } from '../../../tests/support/bare-room';
import { standingsOf } from './standings';

const table = ({ state }) =>
  standingsOf(state).map(
    ({ place, seat, team, points, gained }) => `${place}. ${seat ?? `team ${team}`}: ${points} +${gained}`,
  );

test('points add up over the rounds, and equal totals share a place', () => {
  const room = bareRoom({ students: 3 });
  expect(table(room)).toEqual([]);
  room.finishInOrder(1, 2, 3);
  room.finishInOrder(2, 1, 3);
  expect(table(room)).toEqual(['1. 1: 160 +60', '1. 2: 160 +100', '3. 3: 40 +20']);
});

test('a practice round adds nothing', () => {
  const [live] = plan('live');
  const room = bareRoom({ students: 2, plan: [live, { ...live, counts: false }] });
  room.finishInOrder(1, 2);
  room.finishInOrder(2, 1);
  expect(table(room)).toEqual(['1. 1: 100 +0', '2. 2: 20 +0']);
});

test('a voided round adds nothing and is played again, whether it was over or not', () => {
  const room = bareRoom({ students: 2, plan: plan('live', 'live', 'predict') });
  expect(room.host('void')).toBe('notNow');
  room.finishInOrder(1, 2);
  room.finishInOrder(2, 1);
  expect([room.host('void'), room.host('void')]).toEqual(['ok', 'notNow']);
  room.host('start');
  expect([room.host('void'), room.state.round.phase]).toEqual(['ok', 'results']);
  expect(table(room)).toEqual(['1. 1: 100 +0', '2. 2: 20 +0']);
  room.host('start');
  expect(room.state.round).toMatchObject({ number: 4, kind: 'live' });
  expect(room.report().rounds.map(({ voided }) => voided)).toEqual([false, true, true]);
});

test('only those who are in the room and have been in a round are in the standings', () => {
  const room = bareRoom({ students: 2 });
  room.finishInOrder(1, 2);
  room.join();
  room.host('removeSeat', { seat: 1 });
  expect(table(room)).toEqual(['1. 2: 20 +20']);
  room.host('restoreSeat', { seat: 1 });
  expect(table(room)).toEqual(['1. 1: 100 +100', '2. 2: 20 +20']);
});

test('a team with no member, or that was in no round, is not in the standings', () => {
  const room = bareRoom({ students: 2, teams: 3 });
  room.finishInOrder(1, 2);
  room.host('setTeam', { seat: 1, team: 2 });
  expect(table(room)).toEqual(['1. team 1: 20 +20']);
});

test('an earlier round can be voided, and the plan goes on from where it is', () => {
  const room = bareRoom({ students: 2, plan: plan('live', 'live', 'predict') });
  room.finishInOrder(1, 2);
  room.finishInOrder(2, 1);
  room.host('start');
  expect([room.host('void', { round: 1 }), room.host('void', { round: 4 })]).toEqual(['ok', 'notNow']);
  expect([room.state.round.phase, room.view().played]).toEqual(['intro', 3]);
  expect(table(room)).toEqual(['1. 2: 100 +0', '2. 1: 20 +0']);
});

test('a podium is taken down when its last round is voided', () => {
  const room = bareRoom({ students: 2 });
  room.finishInOrder(1, 2);
  room.host('show', { stage: 'podium' });
  room.host('void');
  expect(room.state.stage).toBe('lobby');
});

test('a seat that was taken on a second device and given up leaves no colony in the ranking', () => {
  const room = bareRoom({ students: 3 });
  room.host('start');
  for (const seat of [1, 2, 3]) room.place(seat, 4 - seat);
  const token = 'token-of-the-second-device';
  room.join({ token });
  room.tick();
  room.place(4, 9);
  room.join({ token, seatCode: room.host('reissueSeat', { seat: 3 }) });
  room.close();
  room.tick(8);
  room.host('end');
  expect(table(room)).toEqual(['1. 1: 100 +100', '2. 2: 60 +60', '3. 3: 20 +20']);
});

test('there are no points without taking part', () => {
  const room = bareRoom({ students: 4 });
  room.finishInOrder(3);
  expect(table(room)).toEqual(['1. 3: 100 +100', '2. 1: 0 +0', '2. 2: 0 +0', '2. 4: 0 +0']);
});

test.each(['running', 'landAtEnd'])(
  'nobody wins a round that ends at generation 0, scored by %s',
  (scoring) => {
    const room = bareRoom({ students: 2, scoring });
    room.host('start');
    room.place(1, 3);
    room.host('end');
    expect(standingsOf(room.state).map(({ points }) => points)).toEqual([0, 0]);
  },
);

test('a team keeps its points when a member moves, and the number of teams is then fixed', () => {
  const room = bareRoom({ students: 4, teams: 2 });
  room.finishInOrder(2, 1);
  room.host('setTeam', { seat: 2, team: 0 });
  expect(table(room)).toEqual(['1. team 1: 100 +100', '2. team 0: 20 +20']);
  expect(room.host('configure', { settings: { teams: 3 } })).toBe('teamsAreSet');
});

test('friends who switch teams off keep what their team won', () => {
  const room = bareRoom({ mode: 'friends', students: 3, teams: 2 });
  room.finishInOrder(2, 1);
  expect(room.host('configure', { settings: { teams: 0 } })).toBe('ok');
  expect(table(room)).toEqual(['1. 2: 100 +100', '1. 4: 100 +100', '3. 1: 20 +20', '3. 3: 20 +20']);
});

test('with low ranks hidden, everyone sees the leaders, a student their own place, and the host all', () => {
  const room = bareRoom({ students: 6, hideLowRanks: true });
  room.finishInOrder(6, 5, 4, 3, 2, 1);
  const { seenBy } = room;
  expect(room.view().standings.map(({ seat }) => seat)).toEqual([6, 5, 4]);
  expect(seenBy(room.tokens[1]).standing).toMatchObject({ seat: 1, place: 6 });
  expect(seenBy(room.tokens[1]).console).toBeUndefined();
  expect(seenBy(room.key).console.standings).toHaveLength(6);
});

test('with low ranks hidden, those who tie for last are not shown', () => {
  const room = bareRoom({ students: 6, hideLowRanks: true });
  room.finishInOrder(4);
  expect(room.view().standings.map(({ seat }) => seat)).toEqual([4]);
});
