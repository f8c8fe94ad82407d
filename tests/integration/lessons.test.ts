// A class at a lesson, over real sockets: who may send it there, and who sees its answers.
import { studentRows } from '@deerwood/shared/classes/gradebook';
import { limits } from '@deerwood/shared/limits';
import { expect, test } from 'vitest';
import { caller } from '../support/classes';
import { connect, joinRoom, openRoom, request, watchRoom } from '../support/client';
import { startTestServer } from '../support/server';

const lesson = 'four-rules';
const ok = { ok: true };
const refused = (error) => ({ ok: false, error });
const answer = (words, question = 'after-5') => ({ type: 'answer', lesson, question, answer: words });

async function openClass() {
  const server = await startTestServer({ rate: 4 });
  const { code, host } = await openRoom(server, { mode: 'class' });
  const [ada, ben] = [await joinRoom(server, code), await joinRoom(server, code)];
  const report = (token = host.token) =>
    request(server, `/rooms/${code}/report`, undefined, { Authorization: `Bearer ${token}` });
  return {
    server,
    code,
    host,
    ada,
    ben,
    report,
    gradebook: async () =>
      studentRows(await caller(server, host.token)('GET', `/classes/${host.session.you.console.class.id}`)),
    send: (id = lesson) => host.send({ type: 'lesson', lesson: id }),
  };
}

test('an answer reaches its own seat and the report, and nobody else', async () => {
  const { server, code, host, ada, ben, report, send } = await openClass();
  const spectator = await watchRoom(server, code);
  expect(await send()).toEqual(ok);
  expect(await ada.send(answer('A secret ring'))).toEqual(ok);

  expect(ada.session.you.answers).toEqual({ 'after-5': 'A secret ring' });
  await expect.poll(() => host.session.you.console.progress[1].indexOf(true)).toBe(2);
  expect(host.session.you.console.progress[2]).not.toContain(true);
  expect((await report()).lessons).toEqual([
    { lesson, answers: { 1: { 'after-5': 'A secret ring' }, 2: {} }, marks: expect.any(Object) },
  ]);
  expect((await report(ben.token)).error).toBe('notHost');

  await send(null);
  const late = await joinRoom(server, code);
  await send();
  for (const other of [ben, spectator, late]) {
    await expect.poll(() => other.session.room.lesson).toBe(lesson);
    expect(JSON.stringify(other.received)).not.toMatch(/secret|progress|marks/);
  }
  expect(JSON.stringify(await request(server, `/rooms/${code}`))).not.toContain('secret');
});

test('answers come back on a new connection, also after the room has slept', async () => {
  const { server, code, ada, send } = await openClass();
  await send();
  await ada.send(answer('A ring \u0000 🦌'));
  await server.directory.awake.get(code).close();
  const again = await connect(server, code, { role: 'player', token: ada.token });
  expect(again.session.you.answers).toEqual({ 'after-5': 'A ring \u0000 🦌' });
});

test('an empty answer takes one back, and erasing a seat drops the rest', async () => {
  const { server, host, ada, report, send } = await openClass();
  await send();
  await ada.send(answer('A ring'));
  await ada.send(answer('A secret', 'after-10'));
  await ada.send(answer(''));
  expect(ada.session.you.answers).toEqual({ 'after-10': 'A secret' });
  await host.send({ type: 'eraseSeat', seat: 1 });
  expect((await report()).lessons[0].answers).toEqual({ 2: {} });
  expect(await server.store.database.sql.selectFrom('submissions').selectAll().execute()).toEqual([]);
});

test('the first answer and the tries are kept, and typing is not a try', async () => {
  const { host, ada, ben, report, gradebook, send } = await openClass();
  await send();
  for (const guess of ['10', 'lots', '11', 'eleven', '12 deer']) await ada.send(answer(guess, 'deer-at-20'));
  for (const typed of ['1', '١٢']) await ben.send({ ...answer(typed, 'deer-at-20'), draft: true });
  await ben.send(answer('2-3', 'stable-count'));
  expect(ada.session.you.tries).toEqual({ 'deer-at-20': ['10', '11', '12'] });

  const reported = await report();
  const { marks } = reported.lessons[0];
  expect(marks[1]['deer-at-20']).toEqual({
    status: 'right',
    tries: { count: 3, first: '10', firstRight: false },
  });
  expect(marks[2]['deer-at-20']).toEqual({
    status: 'right',
    tries: { count: 1, first: '12', firstRight: true },
  });
  await expect.poll(() => host.session.you.console.marks).toEqual(marks);
  expect(marks[2]['stable-count'].status).toBe('unreadable');
  expect((await gradebook()).map(({ knowledge }) => knowledge)).toEqual([
    { marks: 0, outOf: 4 },
    { marks: 1, outOf: 4 },
  ]);
});

test('answers stay in the report when their student leaves or is removed', async () => {
  const { host, ada, ben, report, gradebook, send } = await openClass();
  await send();
  for (const student of [ada, ben]) await student.send(answer('12', 'deer-at-20'));
  await ada.send({ type: 'leave' });
  await host.send({ type: 'removeSeat', seat: 2 });
  expect((await report()).seats.map(({ gone }) => gone)).toEqual(['left', 'removed']);
  expect((await gradebook()).map(({ knowledge }) => knowledge)).toEqual(
    Array(2).fill({ marks: 1, outOf: 4 }),
  );
});

test('only the host of a class sends it to a lesson, and not while a round runs', async () => {
  const { server, host, ada, send } = await openClass();
  expect(await ada.send({ type: 'lesson', lesson })).toEqual(refused('notHost'));
  expect(await send('cooking')).toEqual(refused('malformed'));
  const friends = await openRoom(server);
  expect(await friends.host.send({ type: 'lesson', lesson })).toEqual(refused('notNow'));
  await host.send({ type: 'start' });
  expect(await send()).toEqual(refused('notNow'));
  await host.send({ type: 'pause', paused: true });
  expect(await send()).toEqual(ok);
});

test('starting, resuming or showing the standings calls the class back', async () => {
  const { host, send } = await openClass();
  const lessonAfter = async (intent) => {
    expect(await send()).toEqual(ok);
    expect(await host.send(intent)).toEqual(ok);
    return host.session.room.lesson;
  };
  expect(await lessonAfter({ type: 'addBot' })).toBe(lesson);
  expect(await lessonAfter({ type: 'show', stage: 'standings' })).toBeNull();
  expect(await lessonAfter({ type: 'start' })).toBeNull();
  await host.send({ type: 'pause', paused: true });
  expect(await lessonAfter({ type: 'pause', paused: false })).toBeNull();
});

test('only the questions of a lesson that was given are answered, even after the class is called back', async () => {
  const { host, ada, send } = await openClass();
  expect(await ada.send(answer('Too soon'))).toEqual(refused('notNow'));
  await send();
  await send(null);
  expect(await ada.send(answer('Last words'))).toEqual(ok);
  expect(await ada.send(answer('Words', '__proto__'))).toEqual(refused('malformed'));
  expect(await host.send(answer('Words'))).toEqual(refused('notSeated'));
});

test('the longest answer fits a message, with the longest that it replaces', async () => {
  const { ada, send } = await openClass();
  await send();
  const longest = '\u0001'.repeat(limits.answerLength);
  expect(await ada.send({ ...answer(longest), replaces: longest })).toEqual(ok);
  expect(await ada.send(answer('a'.repeat(limits.answerLength + 1)))).toEqual(refused('malformed'));
});
