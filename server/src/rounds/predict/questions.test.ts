import { seededRandom } from '@deerwood/shared/life/random';
import { roundEventSchema } from '@deerwood/shared/rounds/events';
import { endsAlive, mark, solve } from '@deerwood/shared/rounds/predict/solution';
import { expect, test } from 'vitest';
import { makeQuestion } from './questions';

const random = seededRandom(1);
const levels = [0, 1, 2, 3, 4].map((index) => Array.from({ length: 100 }, () => makeQuestion(index, random)));
const answerTo = (question) => solve(question).map(({ fate }) => endsAlive(fate));

test('questions grow, then cross the edge, then look two generations ahead', () => {
  const kinds = levels.map((level) => [
    ...new Set(level.map(({ cells, grid, generations }) => `${cells.length} ${grid.edges} ${generations}`)),
  ]);
  expect(kinds.flat()).toEqual(['3 island 1', '6 island 1', '8 island 1', '5 torus 1', '5 island 2']);
});

test('every question is well formed, and neither a blank nor a copy answers it', () => {
  for (const question of levels.flat()) {
    expect(roundEventSchema.safeParse(['ask', question]).success).toBe(true);
    expect(mark(solve(question), []).points).toBe(0);
    expect(mark(solve(question), question.cells).points).toBeLessThan(100);
  }
});

test('the edge changes the answer in the question about the edge, and in no other', () => {
  for (const question of levels.flat()) {
    const [torus, island] = ['torus', 'island'].map((edges) =>
      answerTo({ ...question, grid: { ...question.grid, edges } }).join(),
    );
    expect(torus !== island).toBe(question.grid.edges === 'torus');
  }
});

test('the second and third need all four rules', () => {
  for (const question of [...levels[1], ...levels[2]])
    expect(new Set(solve(question).map(({ fate }) => fate)).size).toBe(5);
});

test('a class seldom meets the same question twice', () => {
  for (const level of levels)
    expect(new Set(level.map(({ cells }) => cells.join())).size).toBeGreaterThan(20);
});
