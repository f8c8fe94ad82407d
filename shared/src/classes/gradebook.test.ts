import { expect, test } from 'vitest';
import { studentRows } from './gradebook';

function rowOf({ assignments = [], rounds = [] }) {
  const students = [{ id: 'ada', onRoster: true }];
  const dateMs = Date.UTC(2027, 0, 15, 9);
  return studentRows({ students, assignments, rounds, grades: [], timeZone: 'UTC', dateMs })[0];
}

test.each([
  ['2027-01-15T09:00', false, 'notDue'],
  ['2027-01-15T08:59', false, 'missing'],
  ['2027-01-22T09:00', true, 'missing'],
  [null, false, 'missing'],
])('at 9:00 on the 15th, undone work that is due %s (given back: %s) is %s', (due, released, cell) => {
  expect(rowOf({ assignments: [{ id: 'quiz', due, released }] }).work).toEqual([cell]);
});

test('a practice round gives marks but no points, and a voided one gives neither', () => {
  const round = (counts, voided, marks) => ({
    counts,
    voided,
    entries: {
      ada: {
        outcome: { place: 1 },
        points: 100,
        quiz: { marks, questions: 5 },
        accuracy: { born: { right: marks } },
      },
    },
  });
  const rounds = [round(true, false, 1), round(false, false, 2), round(true, true, 4)];
  expect(rowOf({ rounds })).toMatchObject({
    knowledge: { marks: 3, outOf: 10 },
    gamePoints: 100,
    accuracies: [{ born: { right: 1 } }, { born: { right: 2 } }],
  });
});
