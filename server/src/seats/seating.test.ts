import { formatSecret } from '@deerwood/shared/classes/codes';
import { isGeneratedName } from '@deerwood/shared/game/names';
import { limits } from '@deerwood/shared/limits';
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
  const seatCode = formatSecret(room.host('reissueSeat', { seat: 1 })).toLowerCase();

  for (const wrong of [replaced, '', '222222']) expect(room.join({ seatCode: wrong })).toBe('wrongSeatCode');
  expect([room.join({ seatCode, token }), room.join({ seatCode, token })]).toEqual([1, 1]);
  expect({ ...room.state.seats[0], cardHash: null }).toEqual({
    ...before,
    tokenHash: room.actorFor(token).tokenHash,
  });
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

test('a student who is removed in mid-round can do nothing more, and their typed name is not shown', () => {
  const room = bareRoom({ typedNames: true });
  room.join({ name: 'Teacher smells' });
  room.host('start');
  room.host('removeSeat', { seat: 1 });
  expect([isGeneratedName(room.view().formerNames[1]), room.place(1)]).toEqual([true, 'notSeated']);
  expect([room.host('removeSeat', { seat: 1 }), room.join()]).toEqual(['unknownSeat', 2]);
});

test('a removal can be undone in mid-round, even once the student has taken a fresh seat', () => {
  const room = bareRoom({ students: 2 });
  room.host('start');
  room.place(1, 5);
  room.host('removeSeat', { seat: 1 });
  expect(room.join({ token: room.tokens[1] })).toBe(3);
  expect(room.host('restoreSeat', { seat: 1 })).toBe('ok');
  room.tick();
  expect(presentSeats(room.state).map(({ id }) => id)).toEqual([1, 2]);
  expect([room.place(1, 6), room.state.round.players[0].present]).toEqual(['ok', true]);
  expect(room.state.round.colonies).toHaveLength(2);
});

test('someone who left gets their own seat back, even in a locked room', () => {
  const room = bareRoom({ students: 2 });
  room.finishInOrder(1, 2);
  room.player(1, 'leave');
  room.host('configure', { settings: { locked: true } });
  expect([room.join({ token: room.tokens[1] }), room.seenBy(room.tokens[1]).standing.points]).toEqual([
    1, 100,
  ]);
});

test('a wrong seat code is refused on a device that holds a seat, which it keeps', () => {
  const room = bareRoom({ students: 1 });
  expect([room.join({ token: room.tokens[1], seatCode: '222222' }), room.view().seats.length]).toEqual([
    'wrongSeatCode',
    1,
  ]);
});

test('the host can correct a real name, or have it asked for again', () => {
  const room = bareRoom({ askRealNames: true });
  room.join({ realName: 'Sam Smiht' });
  room.host('setRealName', { seat: 1, realName: ' Sam  Smith ' });
  expect(room.report().seats[0].realName).toBe('Sam Smith');
  room.host('setRealName', { seat: 1, realName: '' });
  expect(room.seenBy(room.tokens[1]).realNameWanted).toBe(true);
});

test('many can be removed at once, in mid-round, even if one of them has just left', () => {
  const room = bareRoom({ students: limits.colonies });
  room.host('start');
  room.player(3, 'leave');
  const seats = Array.from({ length: limits.colonies - 2 }, (_, i) => i + 3);
  expect([room.host('removeSeats', { seats }), room.view().seats.map(({ id }) => id)]).toEqual([
    'ok',
    [1, 2],
  ]);
});

test('while the host lets people in one by one, a newcomer can do nothing and only the host sees them', () => {
  const room = bareRoom({ students: 1, typedNames: true });
  room.host('start');
  room.host('configure', { settings: { approveJoins: true } });
  const [ada, bot] = [room.join({ name: 'Ada' }), room.join({ name: 'Script' })];
  room.tick();
  expect(room.seenBy(room.tokens[ada])).toMatchObject({ seat: null, waiting: true });
  expect([room.player(ada, 'leave'), room.state.round.players.length]).toEqual(['notSeated', 1]);
  expect(JSON.stringify(room.view())).not.toMatch(/Ada|Script/);
  expect(room.seenBy(room.key).console.waiting.map(({ name }) => name)).toEqual(['Ada', 'Script']);

  room.host('letIn', { seats: [ada] });
  room.host('removeSeat', { seat: bot });
  room.tick();
  expect([room.place(ada), room.seenBy(room.key).console]).toMatchObject(['ok', { waiting: [], former: [] }]);
});

test('a queue that a script has filled still takes someone new', () => {
  const room = bareRoom({ approveJoins: true, students: limits.waitingSeats });
  expect(room.join()).toBe('roomFull');
  room.connected.delete(7);
  expect(room.join()).toBe(7);
});

test('a friend who opened the room hosts it again when they come back', () => {
  const room = bareRoom({ mode: 'friends', students: 1 });
  room.connected.delete(1);
  room.tick(100);
  expect(room.view().hostSeat).toBe(2);
  room.connected.add(1);
  room.tick();
  expect(room.view().hostSeat).toBe(1);
});

test('whoever is given the number of a creator who has left does not become the host', () => {
  const room = bareRoom({ mode: 'friends', students: 1 });
  room.player(1, 'leave');
  room.connected.delete(1);
  room.tick();
  expect(room.join()).toBe(1);
  room.tick();
  expect(room.view().hostSeat).toBe(2);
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
  expect(room.report().seats[0].realName).toBe('Ada');
});
