// The limits on what a room holds. Those on what a connection may send are in tests/integration/limits.test.ts.
import { forestSizeFor } from '@deerwood/shared/game/homes';
import { limits } from '@deerwood/shared/limits';
import { roundEventSchema } from '@deerwood/shared/rounds/events';
import { expect, test } from 'vitest';
import { bareRoom, plan } from '../../../tests/support/bare-room';
import { isRoundEvent } from '../state/events';
import { Attendance } from './attendance';
import { summaryOf } from './views';

const malformedIn = ({ journal }) =>
  journal.filter((event) => isRoundEvent(event) && !roundEventSchema.safeParse(event).success);

test('a solo room is full at 64, until someone leaves or the host makes teams', () => {
  const room = bareRoom({ students: limits.colonies });
  expect([room.join(), room.host('addBot'), summaryOf(room.state).full]).toEqual([
    'roomFull',
    'roomFull',
    true,
  ]);
  room.host('removeSeat', { seat: 1 });
  expect([room.join(), room.join()]).toEqual([65, 'roomFull']);
  room.host('configure', { settings: { teams: 2 } });
  expect([room.join(), room.host('configure', { settings: { teams: 0 } })]).toEqual([66, 'roomFull']);
});

test.each(['live', 'blueprint'])('200 play a %s round in 8 teams, in a forest that fits', (kind) => {
  const room = bareRoom({ students: limits.players, teams: limits.teams, plan: plan(kind) });
  expect(room.join()).toBe('roomFull');
  room.host('start');
  room.close();
  const { players, colonies, forest } = room.state.round;
  expect([players.length, colonies.length, forest.width, forest.height]).toEqual([
    200,
    8,
    limits.forestSide,
    469,
  ]);
  expect(malformedIn(room)).toEqual([]);
  expect(forestSizeFor(10_000)).toEqual({ width: 512, height: 512 });
});

test('joining and leaving in a loop uses up no seats and no colonies', () => {
  const room = bareRoom({ students: 1 });
  room.host('start');
  room.host('pause', { paused: true });
  for (let i = 0; i <= limits.seatsEver; i++) {
    const seat = room.join();
    room.tick();
    room.player(seat, 'leave');
  }
  const latecomer = room.join();
  room.tick(2);
  expect([latecomer, room.state.round.colonies.length, room.place(latecomer)]).toEqual([2, 2, 'ok']);
  expect(malformedIn(room)).toEqual([]);
});

test('a loop that gives a real name and places a deer each time still leaves a colony for a latecomer', () => {
  const room = bareRoom({ students: 1, askRealNames: true, reach: false });
  room.host('start');
  room.close();
  for (let i = 0; i < 400; i++) {
    const seat = room.join({ realName: 'Script' });
    room.tick();
    room.place(seat);
    room.player(seat, 'leave');
  }
  const latecomer = room.join();
  room.tick(8);
  expect([room.place(latecomer), room.state.seats.length]).toEqual(['ok', 1 + limits.formerSeats]);
});

test('a room plays 200 rounds', () => {
  const room = bareRoom({ students: 1, plan: plan('predict') });
  for (let i = 0; i < limits.roundsPerRoom; i++)
    expect([room.host('start'), room.host('end')]).toEqual(['ok', 'ok']);
  expect(room.host('start')).toBe('tooManyRounds');
});

test('time can be added up to the longest countdown and the longest round', () => {
  const room = bareRoom({ students: 1, speed: limits.generationsPerSecond });
  const extendFully = () => {
    for (const seconds of [300, 1]) while (room.host('extend', { seconds }) === 'ok');
    return room.host('extend', { seconds: 1 });
  };
  room.host('start');
  expect([extendFully(), room.state.round.countdown / 8]).toEqual(['longEnough', limits.countdownSeconds]);
  room.close();
  expect([extendFully(), room.state.round.length]).toEqual(['longEnough', limits.roundGenerations]);
  expect(malformedIn(room)).toEqual([]);
});

test('a real name has up to 60 characters', () => {
  const room = bareRoom({ askRealNames: true });
  const ofLength = (length) => room.join({ realName: 'é'.repeat(length) });
  expect([ofLength(limits.realNameCharacters), ofLength(limits.realNameCharacters + 1)]).toEqual([
    1,
    'nameTooLong',
  ]);
});

function attend(room) {
  const closed = [];
  const attendance = new Attendance(room.state, { send() {}, close: (peer) => closed.push(peer) });
  const identify = (peer, role, token) => attendance.identify(peer, { role, token });
  return { attendance, closed, identify };
}

test('a room takes 500 spectators, even if they all come at once, and then still its players and projector', () => {
  const room = bareRoom({ students: 1 });
  const { attendance, closed, identify } = attend(room);
  const viewers = Array.from({ length: limits.spectators + 1 }, (_, i) => identify(i, 'spectator').value);
  for (const viewer of viewers) attendance.arrive(viewer);
  expect([closed, identify('late', 'spectator').error]).toEqual([[limits.spectators], 'roomFull']);
  expect(identify('student', 'player', room.tokens[1]).ok).toBe(true);
  expect(identify('projector', 'spectator', room.key).value).toMatchObject({
    role: 'projector',
    tokenHash: null,
  });
  attendance.depart(viewers[0]);
  expect(identify('late', 'spectator').ok).toBe(true);
});

test.each(['host', 'spectator'])(
  'the host’s newest %s screen always gets in, in place of the oldest',
  (role) => {
    const room = bareRoom();
    const { attendance, closed, identify } = attend(room);
    for (let i = 0; i <= limits.hostConnections; i++) attendance.arrive(identify(i, role, room.key).value);
    expect([closed, attendance.viewers.size]).toEqual([[0], limits.hostConnections]);
  },
);
