// A class and its rooms: cards, guests, teams, results that outlive a room, and a lesson carried on from home.
import { studentRows } from '@deerwood/shared/classes/gradebook';
import { isGeneratedName } from '@deerwood/shared/game/names';
import { expect, test } from 'vitest';
import { caller, makeClass, playRound } from '../support/classes';
import { connect, joinRoom, request, watchRoom } from '../support/client';
import { startTestServer } from '../support/server';

const lesson = 'four-rules';
const answer = (words, question = 'after-5') => ({ type: 'answer', lesson, question, answer: words });

async function setUp(settings = {}) {
  const server = await startTestServer({ rate: 4 });
  const own = await makeClass(server);
  const room = await own.startPeriod(settings);
  const byCard = (student, code = room.code) => joinRoom(server, code, { seatCode: student.card });
  return { ...own, ...room, server, byCard, register: () => room.host.session.you.console.class };
}

const ownSeat = ({ session }) => session.room.seats.find(({ id }) => id === session.you.seat);

test('hosting makes a class at once, which goes with its room unless it is kept', async () => {
  const server = await startTestServer({ rate: 4 });
  const first = await request(server, '/rooms', { mode: 'class' });
  const teacher = caller(server, first.token);
  const second = await teacher('POST', '/rooms', { mode: 'class' });
  expect(second.token).toBe(first.token);
  await teacher('PATCH', `/classes/${second.classId}`, { name: 'Year 9', kept: true });
  for (const { code, token } of [first, second]) {
    const host = await connect(server, code, { role: 'host', token });
    await joinRoom(server, code);
    await playRound(host);
    await host.send({ type: 'deleteRoom' });
  }
  expect((await teacher('GET', '/classes')).classes).toMatchObject([{ name: 'Year 9', kept: true }]);
  expect(studentRows(await teacher('GET', `/classes/${second.classId}`))).toMatchObject([
    { rounds: [{ outcome: { place: 1 } }] },
  ]);
});

test('the next period has the same names, looks, teams and plan, and says who is absent', async () => {
  const { host, students, byCard, startPeriod, register } = await setUp();
  const plan = [{ kind: 'predict', counts: true, seconds: 45 }];
  expect(register().absent.map(({ realName }) => realName)).toEqual(['Ada Lovelace', 'Ben Okri']);
  const ada = await byCard(students[0]);
  await host.send({ type: 'configure', settings: { plan, teams: 3, locked: true } });
  await host.send({ type: 'setTeam', seat: 1, team: 2 });
  expect(register().absent.map(({ realName }) => realName)).toEqual(['Ben Okri']);

  const next = await startPeriod();
  await byCard(students[1], next.code);
  const again = await byCard(students[0], next.code);
  expect(next.host.session.room.settings).toMatchObject({ plan, teams: 3, locked: false });
  expect(ownSeat(again).team).toBe(2);
  const third = await startPeriod();
  expect(ownSeat(await byCard(students[0], third.code))).toEqual(ownSeat(ada));
  expect((await students[0].call('GET', '/work')).room).toBe(third.code);
});

test('a card moves its seat to any device, gets past a lock and a queue, and does not undo a removal', async () => {
  const { host, students, byCard } = await setUp({ locked: true, approveJoins: true });
  const first = await byCard(students[0]);
  const second = await byCard(students[0]);
  await expect.poll(() => first.session.status).toBe('replaced');
  expect([second.session.you.seat, host.session.room.seats.length]).toEqual([1, 1]);
  await host.send({ type: 'removeSeat', seat: 1 });
  await expect(byCard(students[0])).rejects.toThrow('takenOut');
});

test('a guest who is matched in mid-lesson brings their results and answers, and gets the student’s', async () => {
  const {
    server,
    code,
    host,
    students: [ada],
    inClass,
    assign,
    register,
  } = await setUp();
  await ada.answer(await assign({ kind: 'lesson', lesson }), 'after-10', 'From home');
  const guest = await joinRoom(server, code);
  await playRound(host);
  await host.send({ type: 'lesson', lesson });
  await guest.send(answer('In the room'));
  await inClass('POST', `/students/${register().guests[1]}/merge`, { into: ada.id });

  await expect
    .poll(() => guest.session.you.answers)
    .toEqual({ 'after-5': 'In the room', 'after-10': 'From home' });
  await expect.poll(() => register()).toMatchObject({ guests: {}, absent: [{ realName: 'Ben Okri' }] });
  await playRound(host);
  const rows = studentRows(await inClass('GET'));
  expect(rows.map(({ student, rounds }) => [student.realName, rounds.filter(Boolean).length])).toEqual([
    ['Ada Lovelace', 2],
    ['Ben Okri', 0],
  ]);
  await host.send({ type: 'lesson', lesson });
  await ada.answer(`lesson-${lesson}`, 'after-5', 'At home again');
  await expect.poll(() => guest.session.you.answers['after-5']).toBe('At home again');
});

test('a student who is here twice has one seat once the two are merged', async () => {
  const { server, code, host, students, byCard, inClass, register } = await setUp();
  (await byCard(students[0])).socket.close();
  await joinRoom(server, code);
  await expect.poll(() => register().guests[2]).toBeDefined();
  await inClass('POST', `/students/${register().guests[2]}/merge`, { into: students[0].id });
  await expect.poll(() => host.session.room.seats.map(({ id }) => id)).toEqual([2]);
  expect((await byCard(students[0])).session.you.seat).toBe(2);
});

test('a void reaches the gradebook, and results that a crash kept from it are copied when the room wakes', async () => {
  const { server, code, host, students, byCard, inClass } = await setUp();
  await byCard(students[0]);
  for (let round = 0; round < 2; round++) await playRound(host);
  await host.send({ type: 'void', round: 1 });
  const { rounds } = await inClass('GET');
  expect(rounds.map(({ voided }) => voided)).toEqual([true, false]);

  host.socket.close();
  await server.directory.awake.get(code).close();
  for (const table of ['rounds', 'results']) await server.store.database.sql.deleteFrom(table).execute();
  await request(server, `/rooms/${code}`);
  await expect.poll(async () => (await inClass('GET')).rounds).toEqual(rounds);
});

test('erasing a student empties their seat, and leaves an anonymous colony in the replay', async () => {
  const { server, code, host, students, byCard, inClass } = await setUp();
  const ada = await byCard(students[0]);
  await host.send({ type: 'renameSeat', seat: 1, name: 'Ada L' });
  await playRound(host);
  await inClass('DELETE', `/students/${students[0].id}`);
  await expect.poll(() => ada.session.status).toBe('removed');
  expect(isGeneratedName((await request(server, `/rooms/${code}`)).colonies[0].name)).toBe(true);
  expect((await inClass('GET')).rounds).toMatchObject([
    { entries: expect.toSatisfy((all) => Object.keys(all).length === 0) },
  ]);
  await inClass('DELETE');
  await expect.poll(() => host.session.status).toBe('roomEnded');
});

test('joining and leaving in a loop leaves no rows behind', async () => {
  const { server, code, inClass } = await setUp();
  for (let i = 0; i < 5; i++) await (await joinRoom(server, code)).send({ type: 'leave' });
  expect((await inClass('GET')).students).toHaveLength(3);
});

test('the projector shows the answer that the host chose, which its student cannot change', async () => {
  const { server, code, host, students, byCard } = await setUp();
  const [ada, projector] = [await byCard(students[0]), await watchRoom(server, code)];
  const shown = { question: 'after-5', answer: 'A ring', seed: 1 };
  expect((await host.send({ type: 'showAnswer', shown })).error).toBe('notNow');
  await host.send({ type: 'lesson', lesson });
  expect((await ada.send({ type: 'showAnswer', shown })).error).toBe('notHost');
  await host.send({ type: 'showAnswer', shown });
  await ada.send(answer('Something rude'));
  await expect.poll(() => projector.session.room.shownAnswer).toEqual(shown);
  await host.send({ type: 'lesson', lesson: null });
  await expect.poll(() => projector.session.room.shownAnswer).toBeUndefined();
  expect((await server.store.read(code, 1, Infinity)).join()).not.toContain('A ring');
});

test('erasing one day’s seat does not erase a student of the roster, and a lesson that was given back stays so', async () => {
  const { host, students, byCard, inClass, assign } = await setUp();
  await inClass('PATCH', `/assignments/${await assign({ kind: 'lesson', lesson })}`, { released: true });
  await byCard(students[0]);
  await host.send({ type: 'lesson', lesson });
  await host.send({ type: 'eraseSeat', seat: 1 });
  expect(await inClass('GET')).toMatchObject({
    students: [{ hasCard: true }, {}],
    assignments: [{ released: true }],
  });
});
