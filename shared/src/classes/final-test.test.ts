import { expect, test } from 'vitest';
import { keyOf, questionsOf } from '../activities/activity';
import { makeDrawing } from '../activities/answers';
import { markAll } from '../activities/marking';
import { bugsThatFit } from '../check/bugs';
import { arrayOf } from '../check/printout';
import { causeNames } from '../check/wording';
import { mixText } from '../life/hash';
import { conway } from '../life/rule';
import { finalTest, finalTestIds } from './final-test';

const activity = finalTest(7);
const seeds = Array.from({ length: 64 }, (_, i) => i + 1);

// Life worked out apart from the engine.
const has = ({ cells }, x, y) => cells.some((cell) => cell[0] === x && cell[1] === y);
function around(diagram, x, y) {
  const { width, edges } = diagram.grid;
  const at = (i) => (edges === 'torus' ? (i + width) % width : i);
  const square = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].filter((dy) => has(diagram, at(x + dx), at(y + dy))));
  return square.length - Number(has(diagram, x, y));
}
function next(diagram, rule = 'B3/S23') {
  const [born, survives] = rule.split('/');
  const { width } = diagram.grid;
  const all = Array.from({ length: width * width }, (_, i) => [i % width, Math.floor(i / width)]);
  return all.filter(([x, y]) => (has(diagram, x, y) ? survives : born).includes(around(diagram, x, y)));
}
const drawn = ({ grid, cells }, deer = cells) => makeDrawing(grid, deer);
const byHand = ({ from }, rule) => drawn(from, next(from, rule));

const byId = {
  neighbours: ({ diagrams: [forest] }) => has(forest, 2, 2) && around(forest, 2, 2),
  'deer-fate': ({ diagrams: [forest] }) => has(forest, 2, 2) && ([1, 1, 0, 0][around(forest, 2, 2)] ?? 2),
  'empty-fate': ({ diagrams: [forest] }) => !has(forest, 2, 2) && Number(around(forest, 2, 2) !== 3),
  births: ({ diagrams: [forest] }) => next(forest, 'B3/S').length,
  'next-generation': byHand,
  shore: byHand,
  corner: ({ diagrams: [forest] }) => around(forest, 0, 0),
  'wrapped-generation': byHand,
  'still-lifes': ({ diagrams }) => diagrams.filter((herd) => drawn(herd) === drawn(herd, next(herd))).length,
  'kind-of-shape': ({ diagrams }) =>
    ({ 1: 0, 2: 1, 5: 2 })[new Set(diagrams.map((each) => drawn(each))).size],
  'round-trip': ({ diagrams: [forest] }) => 4 * forest.grid.width,
  'other-rule': (question) => byHand(question, 'B2/S1'),
  'which-rule': ({ diagrams: [before, after], choices }) =>
    choices.flatMap((rule, i) => (drawn(before, next(before, rule)) === drawn(after) ? i : [])),
  'array-neighbours': ({ diagrams: [forest] }) => around(forest, 4, 1),
  'which-bug': ({ diagrams: [before, , printed], choices }) => {
    const generations = [before, printed].map(({ grid, cells }, number) => ({
      number,
      cells: arrayOf(grid, cells),
    }));
    const bugs = bugsThatFit({ ...before.grid, generations }, conway, ['island'], 0);
    return choices.flatMap((name, i) => (bugs.some(({ cause }) => causeNames[cause] === name) ? i : []));
  },
};

test('every answer of the key follows from what the student is shown, and earns the mark', () => {
  for (const seed of seeds) {
    const questions = JSON.parse(JSON.stringify(questionsOf(activity, seed)));
    const answers = Object.fromEntries(questions.map((each) => [each.id, String(byId[each.id](each))]));
    expect(keyOf(activity, seed)).toEqual(answers);
    const marks = markAll(questions, keyOf(activity, seed), { answers, tries: {} });
    expect(Object.values(marks).map(({ status }) => status)).toEqual(finalTestIds.map(() => 'right'));
  }
});

test('a class has the same words, and no answer is right for everyone', () => {
  const words = (seed) => JSON.stringify(questionsOf(activity, seed), ['id', 'kind', 'prompt', 'choices']);
  expect(new Set(seeds.map(words)).size).toBe(1);
  const keys = seeds.map((seed) => keyOf(activity, seed));
  expect(new Set(keys.map((key) => JSON.stringify(key))).size).toBe(seeds.length);
  for (const id of finalTestIds) expect(new Set(keys.map((key) => key[id])).size, id).toBeGreaterThan(1);
});

test('the same seed has another version in another assignment', () => {
  expect(keyOf(finalTest(8), 1)).not.toEqual(keyOf(activity, 1));
});

test('the versions that stored answers belong to stay as they are', () => {
  const forests = seeds.map((seed) => [
    JSON.stringify(questionsOf(activity, seed), [
      'id',
      'diagrams',
      'from',
      'grid',
      'width',
      'edges',
      'cells',
    ]),
    keyOf(activity, seed),
  ]);
  expect(mixText(0, JSON.stringify(forests))).toMatchInlineSnapshot(`3608725352`);
});
