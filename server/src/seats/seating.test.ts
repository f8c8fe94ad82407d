import { isGeneratedName } from '@deerwood/shared/game/names';
import { formatCode } from '@deerwood/shared/protocol/room-code';
import { expect, test } from 'vitest';
import { bareRoom } from '../../../tests/support/bare-room';
import { presentSeats } from '../state/room-state';

const token = 'made-by-the-page-itself';
const teamSizes = ({ state }) =>
  Array.from(
    { length: state.settings.teams },
    (_, team) => presentSeats(state).filter((seat) => seat.team === team).length,
  );

test('a request that is sent twice takes one seat', () => {
  const room = bareRoom();
  expect([room.join({ token }), room.join({ token }), room.join()]).toEqual([1, 1, 2]);
});

test('a locked room takes nobody new, but lets its own students back', () => {
  const room = bareRoom({ students: 2 });
  room.host('configure', { settings: { locked: true } });
  const seatCode = room.host('reissueSeat', { seat: 2 });
  expect([room.join(), room.join({ token: room.tokens[1] }), room.join({ seatCode })]).toEqual([
    'roomLocked',
    1,
    2,
  ]);
  room.host('configure', { settings: { locked: false } });
  expect(room.join()).toBe(3);
});

test('a seat code moves a seat to another device, once, with all that it had', () => {
  const room = bareRoom({ students: 2 });
  room.host('start');
  room.place(1, 5);
  const [before, oldToken] = [{ ...room.state.seats[0] }, room.tokens[1]];
  const replaced = room.host('reissueSeat', { seat: 1 });
  const seatCode = formatCode(room.host('reissueSeat', { seat: 1 })).toLowerCase();

  for (const wrong of [replaced, '', '222222']) expect(room.join({ seatCode: wrong })).toBe('wrongSeatCode');
  expect([room.join({ seatCode, token }), room.join({ seatCode, token })]).toEqual([1, 1]);
  expect(room.join({ seatCode })).toBe('wrongSeatCode');
  expect(room.state.seats[0]).toEqual({ ...before, tokenHash: room.actorFor(token).tokenHash });
  room.tokens[1] = oldToken;
  expect(room.place(1)).toBe('notSeated');
});

test('a student who took a fresh seat on the new device gives it up for the old one', () => {
  const room = bareRoom({ students: 1 });
  room.join({ token });
  expect(room.join({ token, seatCode: room.host('reissueSeat', { seat: 1 }) })).toBe(1);
  expect(presentSeats(room.state).map(({ id }) => id)).toEqual([1]);
});

test("a class's key does not go with a seat, even one that the host took with it", () => {
  const room = bareRoom();
  room.join({ token: room.key });
  room.join({ seatCode: room.host('reissueSeat', { seat: 1 }) });
  expect([room.player(1, 'start'), room.host('start')]).toEqual(['notHost', 'ok']);
});

test('a removed student can do nothing more, and their names go with them', () => {
  const room = bareRoom({ typedNames: true, askRealNames: true });
  room.join({ name: 'Teacher smells', realName: 'Sam Smith' });
  room.host('start');
  room.host('removeSeat', { seat: 1 });
  const [{ name, realName }] = room.state.seats;
  expect([isGeneratedName(name), realName, room.place(1)]).toEqual([true, null, 'notSeated']);
  expect([room.host('removeSeat', { seat: 1 }), room.join()]).toEqual(['unknownSeat', 2]);
});

test('a real name is kept only if the host asked for it', () => {
  const room = bareRoom();
  room.join({ realName: 'Sam Smith' });
  expect(JSON.stringify(room.journal)).not.toContain('Smith');
});

test('nobody joins a room in the moment after it is deleted', () => {
  const room = bareRoom();
  room.host('deleteRoom');
  expect([room.join(), room.host('addBot')]).toEqual(['roomEnded', 'roomEnded']);
});

test('teams are dealt evenly, and a newcomer joins the smallest', () => {
  const room = bareRoom({ students: 10 });
  room.host('configure', { settings: { teams: 4 } });
  expect(teamSizes(room)).toEqual([3, 3, 2, 2]);
  room.host('setTeam', { seat: room.state.seats.find(({ team }) => team === 3).id, team: 0 });
  room.join();
  expect(teamSizes(room)).toEqual([4, 3, 2, 2]);
  room.host('shuffleTeams');
  expect(teamSizes(room)).toEqual([3, 3, 3, 2]);
  expect(room.host('setTeam', { seat: 1, team: 4 })).toBe('malformed');
});

test('a student who joined before real names were asked for can give theirs, once', () => {
  const room = bareRoom({ students: 1 });
  room.host('configure', { settings: { askRealNames: true, locked: true } });
  const seats = ['Ada', 'Bob'].map((realName) => room.join({ token: room.tokens[1], realName }));
  expect(seats).toEqual([1, 1]);
  expect(room.state.seats[0].realName).toBe('Ada');
});
