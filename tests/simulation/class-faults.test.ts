// Particular faults between a room and its class, each too rare or too exact to leave to the seeds.
import { studentRows } from '@deerwood/shared/classes/gradebook';
import { colonyById, playerAt } from '@deerwood/shared/rounds/round-base';
import { expect, test } from 'vitest';
import { openClass } from './classroom';

const token = 'the-token-of-one-phone';

async function openPeriod(students = 0, settings = {}) {
  const room = await openClass(students, { askRealNames: true, ...settings });
  const { world, clock, key, state } = room;
  const { classId } = await state();
  const inClass = (method, path = '', body = undefined) =>
    clock.wait(world.server.call(key, method, `/classes/${classId}${path}`, body));
  const studentAt = async (seat) => (await state()).seats[seat - 1].student;
  return {
    ...room,
    inClass,
    studentAt,
    realNames: async () => (await inClass('GET')).students.map(({ realName }) => realName),
    async merge(seat, intoSeat) {
      await inClass('POST', `/students/${await studentAt(seat)}/merge`, { into: await studentAt(intoSeat) });
      await clock.advance(500);
    },
    /** Starts a Live round in which the first of `tabs` takes most land. */
    async play(tabs) {
      await room.order('start');
      await clock.advance(500);
      for (const [i, { session }] of tabs.entries()) {
        const [x, y] = colonyById(session.round, playerAt(session.round, session.you.seat).colony).home;
        session.place(Array.from({ length: tabs.length - i }, (_, deer) => [x - 6 + 2 * deer, y + 6]));
      }
      await clock.advance(500);
      await room.order('close');
      await clock.advance(2000);
    },
  };
}

/** The server dies in its next write to a journal, which is lost. */
function crashAtNextAppend(world) {
  const { append } = world.store;
  world.store.append = () => {
    world.store.append = append;
    world.crash();
    return new Promise(() => {});
  };
}

/** Holds up the next write to a class until the function that it returns is called. */
function holdNextCommit({ store }) {
  const { commit } = store;
  let release = () => {};
  store.commit = (...args) => {
    store.commit = commit;
    return new Promise((resolve) => {
      release = () => resolve(commit(...args));
    });
  };
  return () => release();
}

test('someone whose join a crash cut in two is in the class once, and can join afresh once erased', async () => {
  const { world, clock, code, order, realNames } = await openPeriod();
  const join = (realName) => clock.wait(world.join(code, { token, realName }));
  await clock.advance(1000);
  crashAtNextAppend(world);
  expect([(await join('Ada')).error, (await join('Ada')).ok]).toEqual(['unavailable', true]);
  expect(await realNames()).toEqual(['Ada']);
  await order('eraseSeat', { seat: 1 });
  expect(await realNames()).toEqual([]);
  await join('Ben');
  await clock.advance(3000);
  expect(await realNames()).toEqual(['Ben']);
});

test('a server that has lost the room cannot bring an erased student back', async () => {
  const { world, clock, code, inClass, studentAt, realNames } = await openPeriod();
  const join = () => clock.wait(world.join(code, { token, realName: 'Ada' }));
  const release = holdNextCommit(world);
  await join();
  world.startServer();
  await join();
  await inClass('DELETE', `/students/${await studentAt(1)}`);
  release();
  await clock.advance(3000);
  expect(await realNames()).toEqual([]);
});

test('a server that has lost the room cannot undo a void', async () => {
  const { world, clock, key, host, students, play, connect, inClass } = await openPeriod(2);
  await play(students);
  const release = holdNextCommit(world);
  void host.send({ type: 'end' });
  await clock.advance(1000);
  world.startServer();
  const laptop = await connect({ role: 'host', token: key });
  await clock.wait(laptop.send({ type: 'void' }));
  release();
  await clock.advance(1000);
  expect((await inClass('GET')).rounds).toMatchObject([{ voided: true }]);
});

test.each(['before', 'after'])(
  'a card leads to the room after a crash %s a new code was stored',
  async (when) => {
    const { world, clock, code, key, host, inClass } = await openPeriod();
    await clock.advance(1000);
    if (when === 'before') crashAtNextAppend(world);
    else holdNextCommit(world);
    void host.send({ type: 'newCode' });
    await clock.advance(1000);
    world.crash();
    await clock.advance(10_000);
    const { state } = (await world.server.directory.find(code, { token: key })).value;
    expect([(await inClass('GET')).periods[0].code, state.code === code]).toEqual([
      state.code,
      when === 'before',
    ]);
  },
);

test('someone who is matched after a change of device has their earlier points on the podium too', async () => {
  const { world, clock, code, host, students, order, play, connect, merge, inClass } = await openPeriod(2);
  await play(students);
  await order('end');
  students[0].hangUp();
  const { value } = await clock.wait(world.join(code));
  await play([students[1], await connect({ role: 'player', token: value.token })]);
  await order('end');
  await merge(3, 1);
  expect(host.session.room.standings).toMatchObject([
    { seat: 2, points: 120, gained: 100 },
    { seat: 3, points: 120, gained: 20 },
  ]);
  expect(studentRows(await inClass('GET')).map(({ gamePoints }) => gamePoints)).toEqual([120, 120]);
});

test.each(['in', 'after'])(
  'someone who answered in two seats, and is matched %s the round, keeps their better marks and their place',
  async (when) => {
    const plan = [{ kind: 'predict', counts: true, seconds: 60 }];
    const { clock, students, order, merge, inClass, state } = await openPeriod(2, { plan });
    await order('start');
    await order('close');
    await clock.advance(500);
    const { number, turn, question } = students[1].session.round;
    const { width, height } = question.grid;
    const everywhere = Array.from({ length: width * height }, (_, i) => [i % width, Math.floor(i / width)]);
    await clock.wait(students[1].send({ type: 'enter', round: number, turn, cells: everywhere }));
    await order('close');
    await clock.advance(500);
    if (when === 'in') await merge(1, 2);
    else await order('removeSeat', { seat: 2 });
    await order('end');
    if (when === 'after') await merge(1, 2);
    const { points } = (await state()).rounds[0].result.quiz.seats[2];
    expect(points).toBeGreaterThan(0);
    expect(Object.values((await inClass('GET')).rounds[0].entries)).toMatchObject([
      { outcome: { place: 1 }, quiz: { score: points } },
    ]);
  },
);

test('a roster from a tab that has not heard of a merge does not bring the duplicate back', async () => {
  const { inClass, studentAt, merge } = await openPeriod(2);
  const id = await studentAt(2);
  await merge(2, 1);
  await inClass('POST', '/students', { students: [{ id, realName: 'Ada' }] });
  expect((await inClass('GET')).students).toHaveLength(1);
});

test('a lost connection and a restart cost nobody their place in a round, and a removal does', async () => {
  const { world, clock, students, order, play, inClass, studentAt } = await openPeriod(3);
  await play(students);
  students[0].hangUp();
  await order('removeSeat', { seat: 3 });
  world.crash();
  await clock.advance(15_000);
  await order('end');
  const { entries } = (await inClass('GET')).rounds[0];
  const ids = [await studentAt(1), await studentAt(2), await studentAt(3)];
  expect(ids.map((id) => entries[id]?.outcome.place)).toEqual([1, 2, undefined]);
});
