import { expect, test } from 'vitest';
import { bareRoom, plan } from '../../../tests/support/bare-room';
import { reportOf, roomView, youView } from '../rooms/views';
import { pointsFor, standingsOf } from './standings';

const table = ({ state }) =>
  standingsOf(state).map(
    ({ place, seat, team, points, gained }) => `${place}. ${seat ?? `team ${team}`}: ${points} +${gained}`,
  );

test('points fall evenly from 100 to 20, and every place is worth more than the next', () => {
  expect([1, 2, 3, 4, 5].map((place) => pointsFor(place, 5))).toEqual([100, 80, 60, 40, 20]);
  expect(pointsFor(1, 1)).toBe(100);
  expect(new Set(Array.from({ length: 64 }, (_, i) => pointsFor(i + 1, 64))).size).toBe(64);
});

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
  expect(reportOf(room.state).rounds.map(({ voided }) => voided)).toEqual([false, true, true]);
});

test('a late student starts from nothing, and a removed one is no longer listed', () => {
  const room = bareRoom({ students: 2 });
  room.finishInOrder(1, 2);
  room.join();
  room.host('removeSeat', { seat: 1 });
  expect(table(room)).toEqual(['1. 2: 20 +20', '2. 3: 0 +0']);
});

test('a team keeps its points when a member moves, and the number of teams is then fixed', () => {
  const room = bareRoom({ students: 4, teams: 2 });
  room.finishInOrder(2, 1);
  room.host('setTeam', { seat: 2, team: 0 });
  expect(table(room)).toEqual(['1. team 1: 100 +100', '2. team 0: 20 +20']);
  expect(room.host('configure', { settings: { teams: 3 } })).toBe('teamsAreSet');
});

test('with low ranks hidden, everyone sees the leaders, a student their own place, and the host all', () => {
  const room = bareRoom({ students: 6, hideLowRanks: true });
  room.finishInOrder(6, 5, 4, 3, 2, 1);
  const standings = standingsOf(room.state);
  const seenBy = (token) => youView(room.state, room.actorFor(token), standings);
  expect(roomView(room.state, room.connected, standings).standings.map(({ seat }) => seat)).toEqual([
    6, 5, 4,
  ]);
  expect(seenBy(room.tokens[1]).standing).toMatchObject({ seat: 1, place: 6 });
  expect(seenBy(room.tokens[1]).console).toBeUndefined();
  expect(seenBy(room.key).console.standings).toHaveLength(6);
});
