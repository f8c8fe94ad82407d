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

test('a room that people keep joining and leaving runs out of colonies for the round, and at last of seats', () => {
  const room = bareRoom({ students: 1 });
  room.host('start');
  room.host('pause', { paused: true });
  for (let seat = 2; seat <= limits.seatsEver; seat++) {
    room.join();
    if (seat < 300) room.tick();
    room.player(seat, 'leave');
  }
  expect([room.state.round.colonies.length, malformedIn(room), room.join()]).toEqual([255, [], 'roomFull']);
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

test.each([
  ['spectator', limits.spectators],
  ['host', limits.hostConnections],
])('a room takes %s connections up to %i, even if they all come at once', (role, most) => {
  const room = bareRoom({ students: 1 });
  const closed = [];
  const attendance = new Attendance(room.state, { send() {}, close: (peer) => closed.push(peer) });
  const identify = (peer) => attendance.identify(peer, { role, token: room.key });
  const viewers = Array.from({ length: most + 1 }, (_, i) => identify(i).value);
  for (const viewer of viewers) attendance.arrive(viewer);
  expect([closed, identify('late').error]).toEqual([[most], 'roomFull']);
  expect(attendance.identify('student', { role: 'player', token: room.tokens[1] }).ok).toBe(true);
  attendance.depart(viewers[0]);
  expect(identify('late').ok).toBe(true);
});
