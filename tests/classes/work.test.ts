// Homework from being assigned to being given back, and the gradebook that it makes.

import { keyOf, questionsOf } from '@deerwood/shared/activities/activity';
import { activityOf } from '@deerwood/shared/classes/assignments';
import { lessonIds } from '@deerwood/shared/lessons/ids';
import { lessons } from '@deerwood/shared/lessons/lessons';
import { limits } from '@deerwood/shared/limits';
import { expect, test } from 'vitest';
import { makeClass, quiz } from '../support/classes';
import { rightDrawing, setUp } from './homework';

test('the server marks, and a student sees no key, mark or comment until the work is given back', async () => {
  const {
    id,
    students: [ada],
    inClass,
    cells,
    review,
    view,
  } = await setUp();
  const answers = {
    'q-why': 'It is cosy',
    'q-count': '12',
    'q-pick': '1',
    'q-draw': rightDrawing(await view(ada)),
  };
  for (const [question, answer] of Object.entries(answers))
    expect(await ada.answer(id, question, answer, { draft: true })).toEqual({});
  expect(await cells()).toMatchObject([{ marks: 2, toMark: 1, answered: 4, handedIn: false }, 'missing']);
  await review(ada, 'q-why', {
    seen: { answer: 'It is cosy', comment: '' },
    points: 0.5,
    comment: 'Count them',
  });
  expect(JSON.stringify([await view(ada), await ada.call('GET', '/work')])).not.toMatch(
    /4711|three neighbours|Count them|right|wrong|"marks":\d/,
  );

  await inClass('PATCH', `/assignments/${id}`, { released: true });
  expect(await view(ada)).toMatchObject({
    assignment: { marks: 2.5, outOf: 4 },
    feedback: {
      points: { 'q-why': 0.5, 'q-count': 0, 'q-pick': 1, 'q-draw': 1 },
      reviews: { 'q-why': { comment: 'Count them' } },
      notes: { 'q-count': { words: '4,711' } },
    },
  });
  expect((await ada.answer(id, 'q-count', '4711')).error).toBe('returned');
  expect((await ada.call('POST', `/work/${id}/hand-in`)).error).toBe('returned');
});

test('a copied drawing is wrong, since each student has a forest of their own', async () => {
  const names = Array.from({ length: 35 }, (_, i) => `${i + 1}`);
  const { id, students, cells, view } = await setUp({ names });
  const views = await Promise.all(students.map(view));
  expect(new Set(views.map(rightDrawing)).size).toBe(35);
  for (const student of students.slice(0, 2)) await student.answer(id, 'q-draw', rightDrawing(views[0]));
  expect((await cells()).slice(0, 2).map(({ marks }) => marks)).toEqual([1, 0]);
});

test('the teacher can overrule the engine, but not for an answer or a comment that they have not seen', async () => {
  const {
    id,
    students: [ada],
    cells,
    review,
  } = await setUp();
  await ada.answer(id, 'q-count', '4710');
  const seen = { answer: '4710', comment: '' };
  expect(await review(ada, 'q-count', { seen, points: 1, comment: 'Near enough' })).toEqual({});
  expect((await cells())[0].marks).toBe(1);
  expect((await review(ada, 'q-count', { seen, comment: 'From my phone' })).error).toBe('changedElsewhere');
  await ada.answer(id, 'q-count', '5');
  expect((await cells())[0].marks).toBe(0);
  expect((await review(ada, 'q-count', { seen, points: 1 })).error).toBe('changedElsewhere');
});

test('work is late by the class’s own clocks, also when those go forward, and is taken all the same', async () => {
  const {
    id,
    students: [ada, ben],
    date,
    cells,
    inClass,
  } = await setUp({ due: '2027-03-29T09:00', names: ['Ada', 'Ben', 'Cy'] });
  date.ms = Date.UTC(2027, 2, 29, 8, 0, 59);
  await ada.answer(id, 'q-count', '1');
  expect(await cells()).toMatchObject([{ late: false }, 'notDue', 'notDue']);
  date.ms += 1000;
  await ben.answer(id, 'q-count', '4711');
  for (const student of [ada, ben]) await student.call('POST', `/work/${id}/hand-in`);
  expect(await cells()).toMatchObject([
    { late: false, handedIn: true, marks: 0 },
    { late: true, marks: 1 },
    'missing',
  ]);
  await inClass('PATCH', `/assignments/${id}`, { due: '2027-03-30T09:00' });
  expect(await cells()).toMatchObject([{ late: false }, { late: false }, 'notDue']);
});

test('a save that is sent twice counts once, and two devices at once lose nothing', async () => {
  const {
    id,
    students: [ada],
    view,
    date,
    cells,
  } = await setUp({ due: '2027-03-27T09:00' });
  await Promise.all([
    ada.answer(id, 'q-why', 'On my phone', { replaces: '' }),
    ada.answer(id, 'q-count', '7', { replaces: '' }),
    ada.answer(id, 'q-pick', '0', { replaces: '' }),
  ]);
  await ada.answer(id, 'q-why', 'On the bus', { replaces: '' });
  date.ms += 3 * 86_400_000;
  await ada.answer(id, 'q-count', '7', { replaces: '' });
  expect((await view(ada)).work).toEqual({
    seed: 1,
    answers: { 'q-why': 'On the bus', 'q-count': '7', 'q-pick': '0' },
    tries: { 'q-count': ['7'], 'q-pick': ['0'] },
    displaced: { 'q-why': ['On my phone'] },
  });
  expect((await cells())[0].late).toBe(false);
});

test('a puzzle is judged by the engine, and keeps its best attempt', async () => {
  const {
    students: [ada],
    assign,
    inClass,
  } = await setUp();
  const id = await assign({ kind: 'puzzles', puzzles: ['keep-three-alive', 'open-ground'] });
  const marks = async () => (await inClass('GET')).grades[0].marks;
  await ada.answer(id, 'keep-three-alive', '4,4');
  await ada.answer(id, 'open-ground', 'three stars');
  expect(await marks()).toBe(0);
  for (const attempt of ['4,4 5,4 4,5', '4,4']) await ada.answer(id, 'keep-three-alive', attempt);
  expect(await marks()).toBe(1);
});

test('a puzzle that was solved offline counts, though another device has failed at it since', async () => {
  const {
    students: [ada],
    assign,
    inClass,
  } = await setUp();
  const id = await assign({ kind: 'puzzles', puzzles: ['keep-three-alive'] });
  await ada.answer(id, 'keep-three-alive', '4,4', { replaces: '' });
  await ada.answer(id, 'keep-three-alive', '4,4 5,4 4,5', { replaces: '', ageSeconds: 3600 });
  expect((await inClass('GET')).grades[0].marks).toBe(1);
});

test('a set serves two classes, and editing it changes neither’s questions nor another device’s edit', async () => {
  const {
    server,
    key,
    teacher,
    students: [ada],
    view,
  } = await setUp();
  const second = await makeClass(server, { key });
  const [{ id: set }] = (await teacher('GET', '/classes')).sets;
  const edit = (title) => teacher('PUT', `/sets/${set}`, { title, questions: quiz.slice(1), revision: 1 });
  expect([await edit('Shorter'), await edit('Shorter'), (await edit('Other')).error]).toEqual([
    { revision: 2 },
    { revision: 2 },
    'changedElsewhere',
  ]);
  const id = await second.assign({ kind: 'set', set });
  expect([
    (await view(ada)).questions.length,
    (await second.students[0].call('GET', `/work/${id}`)).questions.length,
  ]).toEqual([4, 3]);
});

test('a lesson’s question in words counts only once the teacher has marked it for somebody', async () => {
  const { students, assign, inClass } = await setUp();
  const id = await assign({ kind: 'lesson', lesson: 'four-rules' });
  async function standing() {
    const { assignments, grades } = await inClass('GET');
    return [assignments.find((each) => each.id === id).outOf, ...grades.map(({ toMark }) => toMark)];
  }
  const [outOf] = await standing();
  for (const student of students) await student.answer(id, 'after-5', 'A ring');
  expect(await standing()).toEqual([outOf, 0, 0]);
  const review = { seen: { answer: 'A ring', comment: '' }, points: 0 };
  await inClass('PUT', `/assignments/${id}/students/${students[0].id}/reviews/after-5`, review);
  expect(await standing()).toEqual([outOf + 1, 0, 1]);
});

test('input past a limit is refused, and a flood of saves is slowed for that student alone', async () => {
  const {
    id,
    students: [ada, ben],
    inClass,
  } = await setUp({ rate: 0.001 });
  const roster = Array.from({ length: limits.rosterStudents }, (_, i) => ({
    id: `pupil-${i}`,
    realName: `${i}`,
  }));
  expect((await inClass('POST', '/students', { students: roster })).error).toBe('tooMany');
  expect((await inClass('PATCH', '', { timeZone: 'Mars/Olympus' })).error).toBe('malformed');
  expect((await ada.answer(id, 'q-why', 'a'.repeat(limits.answerLength + 1))).error).toBe('malformed');
  expect((await ada.answer(id, '__proto__', 'a')).error).toBe('malformed');
  const flood = await Promise.all(
    Array.from({ length: 4 * limits.answerSavesBurst }, (_, i) => ada.answer(id, 'q-why', `${i}`)),
  );
  expect(flood.map(({ error }) => error)).toContain('tooFast');
  expect(await ben.answer(id, 'q-why', 'Calm')).toEqual({});
});

test('a draft that has waited offline does not replace a newer answer, its mark, or its being on time', async () => {
  const {
    id,
    students: [ada],
    date,
    view,
    review,
    cells,
  } = await setUp({ due: '2027-03-27T09:00' });
  await ada.answer(id, 'q-why', 'The whole answer', { replaces: '' });
  await review(ada, 'q-why', { seen: { answer: 'The whole answer', comment: '' }, points: 1 });
  date.ms += 3 * 86_400_000;
  await ada.answer(id, 'q-why', 'Half an', { replaces: '', ageSeconds: 4 * 86_400 });
  expect((await view(ada)).work).toMatchObject({
    answers: { 'q-why': 'The whole answer' },
    displaced: { 'q-why': ['Half an'] },
  });
  expect((await cells())[0]).toMatchObject({ marks: 1, late: false });
});

test('a comment does not turn missing work into a 0, and a 0 that is given does', async () => {
  const {
    students: [ada],
    review,
    cells,
  } = await setUp();
  await review(ada, 'q-why', { seen: { answer: '', comment: '' }, comment: 'Please do this' });
  expect((await cells())[0]).toBe('missing');
  await review(ada, 'q-why', { seen: { answer: '', comment: '' }, points: 0 });
  expect((await cells())[0]).toMatchObject({ marks: 0 });
});

test('the program check can be assigned, with a forest for each student, and counts as it ends', async () => {
  const { students, assign, inClass } = await setUp();
  const lesson = lessonIds.at(-1);
  const id = await assign({ kind: 'lesson', lesson });
  const question = questionsOf(lessons[lesson], 1).find(({ kind }) => kind === 'printout');
  const [adas, bens] = [1, 2].map((seed) => keyOf(lessons[lesson], seed)[question.id]);
  for (const student of students) await student.answer(id, question.id, bens);
  const marks = async () => (await inClass('GET')).grades.map(({ marks }) => marks);
  expect(await marks()).toEqual([0, 1]);
  await students[0].answer(id, question.id, adas);
  expect(await marks()).toEqual([1, 1]);
});

test('each assignment of the final test is drawn afresh, whatever is asked for, and a copied answer is wrong', async () => {
  const { assign, inClass, students } = await setUp();
  const ids = [await assign({ kind: 'test' }), await assign({ kind: 'test', draw: 1 })];
  const tests = (await inClass('GET')).assignments.filter(({ id }) => ids.includes(id));
  expect(new Set([1, ...tests.map(({ activity }) => activity.draw)]).size).toBe(3);
  const [{ id, activity }] = tests;
  for (const [question, answer] of Object.entries(keyOf(activityOf(activity), 1)))
    for (const student of students) expect(await student.answer(id, question, answer)).toEqual({});
  const { grades } = await inClass('GET');
  const [own, copied] = students.map((each) => grades.find(({ student }) => student === each.id).marks);
  expect(own).toBe(15);
  expect(copied).toBeLessThan(13);
});

test('the program check can be assigned without its lesson, for one mark', async () => {
  const { students, assign, inClass } = await setUp();
  const id = await assign({ kind: 'check' });
  const { work } = await students[0].call('GET', `/work/${id}`);
  const { printout } = keyOf(lessons['rules-to-code'], work.seed);
  for (const student of students) await student.answer(id, 'printout', printout);
  const { assignments, grades } = await inClass('GET');
  expect(assignments.find((each) => each.id === id)).toMatchObject({ questions: 1, outOf: 1 });
  const marksOf = ({ id: student }) => grades.find((grade) => grade.student === student).marks;
  expect(students.map(marksOf)).toEqual([1, 0]);
});
