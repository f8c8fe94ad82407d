import { expect, test } from 'vitest';
import { keyOf, questionsOf } from '../activities/activity';
import { markQuestion } from '../activities/marking';
import { lessons } from '../lessons/lessons';
import { limits } from '../limits';
import { answerFrom } from './read-answer';

const lesson = lessons['rules-to-code'];
const questionFor = (seed) => questionsOf(lesson, seed).find(({ kind }) => kind === 'printout');
const gridsFor = (seed) => keyOf(lesson, seed).printout.split('/');
const printed = (grids) =>
  `class Secret {}\n${grids.map((grid, i) => `Day ${i}\n${grid.replaceAll(' ', '\n').replaceAll('O', '#')}`).join('\n')}`;
const statusOf = (seed, answer) =>
  markQuestion(questionFor(seed), keyOf(lesson, seed), { answers: { printout: answer }, tries: {} }).status;

test('an answer holds only the grids that were asked for, and is right only for its own seed', () => {
  const answer = answerFrom(printed([...gridsFor(5), gridsFor(6)[0]]), questionFor(5)).value;
  expect(answer).toMatch(/^[.O /]+$/);
  expect(answer.length).toBeLessThanOrEqual(limits.answerLength);
  expect([statusOf(5, answer), statusOf(6, answer)]).toEqual(['right', 'wrong']);
});

test('a wrong printout is an answer too', () => {
  const grids = gridsFor(5).with(3, gridsFor(6)[3]);
  expect(statusOf(5, answerFrom(printed(grids), questionFor(5)).value)).toBe('wrong');
});

test.each([
  ['a friend’s printout', printed(gridsFor(6)), 'not your forest'],
  ['too few generations', printed(gridsFor(5).slice(0, 3)), 'from 0 to 4'],
  ['code', 'int[][] next;', 'No grid'],
])('%s is no answer', (_, text, cause) => {
  expect(answerFrom(text, questionFor(5)).error).toContain(cause);
});
