import { expect, test } from 'vitest';
import { limits } from '../limits';
import { keyOf, questionsOf } from './activity';
import { makeDrawing, parseDrawing } from './answers';
import { commonestMistake, markAll, markQuestion, withTry } from './marking';

const grid = { width: 3, height: 3, edges: 'island' };
const count = { kind: 'number', id: 'count', prompt: 'How many?' };
const next = { kind: 'by-hand', id: 'next', prompt: 'Next?', from: { grid, cells: [] }, generations: 1 };
const why = { kind: 'words', id: 'why', prompt: 'Why?' };
const key = { count: '12', next: '... OOO ...' };

function markAfter(question, checked, answer) {
  const tries = checked.reduce((all, each) => withTry(question, all, each), []);
  return markQuestion(question, key, { answers: { [question.id]: answer }, tries: { [question.id]: tries } });
}

test.each([
  [[], '', 'blank', 0, null, false],
  [['12'], '12', 'right', 1, '12', true],
  [[], 'twelve deer', 'right', 1, '12', true],
  [['10', '11', '12'], '12', 'right', 3, '10', false],
  [['10', '11'], '12', 'right', 3, '10', false],
  [['10', 'ten', '10 deer'], '10', 'wrong', 1, '10', false],
  [['lots', '', '12'], '12', 'right', 1, '12', true],
  [['12', '13'], '12', 'right', 1, '12', true],
  [['12'], '13', 'wrong', 1, '12', true],
  [['10'], '', 'blank', 1, '10', false],
  [[], '11 or 12', 'unreadable', 0, null, false],
])('checking %j and leaving “%s” is %s, in %i tries', (checked, answer, status, tries, first, firstRight) => {
  expect(markAfter(count, checked, answer)).toEqual({ status, tries: { count: tries, first, firstRight } });
});

test('a drawing is marked by its cells, however its rows are written', () => {
  expect(markAfter(next, ['O', 'O.. ...'], '. OOO')).toEqual({
    status: 'right',
    tries: { count: 2, first: 'O.. ... ...', firstRight: false },
  });
});

test('tries are kept up to a limit, and a right answer after that is still right', () => {
  const guesses = Array.from({ length: 2 * limits.triesPerQuestion }, (_, i) => `${100 + i}`);
  expect(markAfter(count, guesses, '12')).toEqual({
    status: 'right',
    tries: { count: limits.triesPerQuestion + 1, first: '100', firstRight: false },
  });
});

test('only what the key has an answer to is marked', () => {
  const submission = { answers: { count: '12', next: '. OOO', why: 'Because' }, tries: { count: ['10'] } };
  const statusesWith = (given) =>
    Object.values(markAll([count, next, why], given, submission)).map(({ status }) => status);
  expect(statusesWith(key)).toEqual(['right', 'right', 'written']);
  expect(statusesWith({})).toEqual(['written', 'written', 'written']);
});

test('the commonest mistake is the wrong first answer that most students share', () => {
  const mistakeIn = (...firsts) => commonestMistake(firsts.map((first) => markAfter(count, [first], '12')));
  expect(mistakeIn('12', '12', '12', '9', '10', 'ten')).toEqual({ answer: '10', count: 2 });
  expect(mistakeIn('9', '10')).toBeUndefined();
});

test('each version of an activity has its own key, which is worked out once', () => {
  const solved = [];
  const versions = [0, 1].map((seed) => [
    {
      question: { ...count, prompt: `Add 5 to ${seed}` },
      solve() {
        solved.push(seed);
        return `${seed + 5}`;
      },
    },
  ]);
  const activity = { items: (seed) => versions[seed % 2] };
  const submission = { answers: { count: '6' }, tries: {} };
  const statusFor = (seed) =>
    markAll(questionsOf(activity, seed), keyOf(activity, seed), submission).count.status;
  expect([1, 2, 3, 4].map(statusFor)).toEqual(['right', 'wrong', 'right', 'wrong']);
  expect(solved).toEqual([1, 0]);
});

test('a drawing keeps its place, and loses what is off the grid', () => {
  expect(makeDrawing(grid, [[1, 2]])).toBe('... ... .O.');
  expect(parseDrawing(grid, '...O .O . O')).toEqual([[1, 1]]);
});
