import { commonSeed, questionsOf } from '@deerwood/shared/activities/activity';
import { lessons } from '@deerwood/shared/lessons/lessons';
import { below, pick, seededRandom } from '@deerwood/shared/life/random';
import { limits } from '@deerwood/shared/limits';
import { studentRows } from '@deerwood/shared/results/report';
import { expect, test } from 'vitest';
import { bareRoom } from '../../../tests/support/bare-room';
import { submissionOf } from '../state/classwork';
import { restore } from '../state/restore';

const written = Object.values(lessons).flatMap((lesson) =>
  questionsOf(lesson, commonSeed)
    .filter(({ kind }) => kind === 'words')
    .map(({ id }) => ({ lesson: lesson.id, question: id })),
);

function openClass(students = 2) {
  const room = bareRoom({ students });
  for (const lesson of Object.keys(lessons)) room.host('lesson', { lesson });
  /** Saves a draft after so many seconds. */
  function save(seat, answer, where = written[0], seconds = 60) {
    room.context.nowMs += seconds * 1000;
    return room.player(seat, 'answer', { ...where, answer, draft: true });
  }
  return { ...room, save };
}

const journalBytes = ({ journal }) => Buffer.byteLength(JSON.stringify(journal));
const long = (letter) => letter.repeat(limits.answerLength);
const replayed = (events) => restore('ABCDEF', { snapshot: null, batches: [JSON.stringify(events)] });

/** Saves long answers that share nothing, until one is refused. Returns the refusal. */
function flood(room, seat, seconds = 60) {
  for (let i = 0; ; i++) {
    const ack = room.save(seat, long('\u0001\u0002'[i % 2]), written[0], seconds);
    if (ack !== 'ok') return ack;
  }
}

test('any run of edits is read back from the journal as it was typed', () => {
  const room = openClass();
  const random = seededRandom(1);
  let answer = '';
  for (let i = 0; i < 300; i++) {
    const at = below(random, answer.length + 1);
    const typed = pick(random, ['', 'a', 'aa', 'ab', '🦌', '🦊', '"\n']);
    answer = answer.slice(0, at) + typed + answer.slice(at + below(random, 3));
    expect(room.save(1, answer)).toBe('ok');
    expect(submissionOf(room.state.classwork, 1, 'four-rules').answers['after-5'] ?? '').toBe(answer);
  }
  expect(replayed(room.journal).classwork).toEqual(room.state.classwork);
});

test('whole answers, as the first release stored them, are read as edits', () => {
  const { journal } = openClass();
  const stored = ['A ring', 'A big ring', 'A big'].map((answer) => ({
    type: 'answered',
    seat: 1,
    ...written[0],
    answer,
  }));
  expect(submissionOf(replayed([...journal, ...stored]).classwork, 1, 'four-rules')).toEqual({
    answers: { 'after-5': 'A big' },
    tries: {},
  });
});

test('a student who types for four hours without a break meets no limit', () => {
  const room = openClass();
  const acks = new Set();
  for (let save = 0; save < (4 * 3600) / limits.answerSaveSeconds; save++) {
    // Forty words a minute, filling each answer in turn.
    const answer = 'A ring '.repeat(1 + (save % 140));
    acks.add(
      room.save(1, answer, written[Math.floor(save / 140) % written.length], limits.answerSaveSeconds),
    );
  }
  expect([...acks]).toEqual(['ok']);
});

test('a seat that floods is slowed, then stopped, and nobody else is', () => {
  const room = openClass();
  const before = journalBytes(room);
  expect(flood(room, 1, 1 / limits.answerSavesPerSecond)).toBe('tooFast');
  expect(journalBytes(room) - before).toBeLessThan(limits.answerBytesHeld * 1.02);
  room.save(1, '');
  expect(flood(room, 1)).toBe('tooLarge');
  expect(journalBytes(room) - before).toBeLessThan(limits.answerJournalBytes * 1.01);
  expect(room.save(2, long('a'))).toBe('ok');
});

test('a seat gets only so many saves in one tick', () => {
  const room = openClass();
  const acks = Array.from({ length: limits.answerSavesBurst + 1 }, (_, i) =>
    room.save(1, `${i}`, written[0], 0),
  );
  expect(acks.indexOf('tooFast')).toBe(limits.answerSavesBurst);
});

test('a seat holds every answer at full length, but only so many bytes, and can always shorten one', () => {
  const room = openClass();
  expect(new Set(written.map((where) => room.save(1, long('é'), where)))).toEqual(new Set(['ok']));
  expect(written.map((where) => room.save(2, long('\u0001'), where)).at(-1)).toBe('tooLarge');
  expect(JSON.stringify(room.state.classwork.seats[2].submissions).length).toBeLessThan(
    limits.answerBytesHeld,
  );
  expect(room.save(2, 'Short')).toBe('ok');
});

test('when answers have filled half of the room, only those who have written little may add to it', () => {
  const room = openClass();
  room.state.classwork.journalBytes = limits.roomBytes / 2;
  expect(flood(room, 1)).toBe('tooLarge');
  expect(room.state.classwork.seats[1].journalBytes).toBeLessThanOrEqual(limits.answerJournalBytesAssured);
  expect(room.save(2, long('a'))).toBe('ok');
  expect(limits.players * limits.answerJournalBytesAssured).toBeLessThan(limits.roomBytes / 2);
});

test('a student has marks for the lessons that they were there for, answered or not', () => {
  const room = bareRoom({ students: 1 });
  room.host('lesson', { lesson: 'four-rules' });
  room.join();
  room.host('lesson', { lesson: 'change-the-rules' });
  room.join();
  expect(room.report().lessons.map(({ marks }) => Object.keys(marks))).toEqual([
    ['1', '2'],
    ['1', '2', '3'],
  ]);
  expect(studentRows(room.report()).map(({ knowledge }) => knowledge.outOf)).toEqual([6, 6, 2]);
});
