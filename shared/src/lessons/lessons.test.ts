import { expect, test } from 'vitest';
import { parseWhole } from '../lab/parse-whole';
import { liveCells } from '../life/forest';
import { forestOf } from '../set-up/set-up';
import { questionsOf } from './lesson';
import { lessons } from './lessons';
import { isRight, makeDrawing, parseDrawing } from './marking';
import { forestAt, island, setUpFor } from './start';

const all = Object.values(lessons);
const question = (id) => all.flatMap(questionsOf).find((each) => each.id === id);

test('the ids under which answers are stored stay as they are', () => {
  expect(
    all.map(
      (lesson) =>
        `${lesson.id}: ${questionsOf(lesson)
          .map(({ id }) => id)
          .join(' ')}`,
    ),
  ).toEqual([
    'four-rules: generation-1 generation-2 after-5 after-10 guess-20 deer-at-20 generation-1000 stable-count stable-why',
    'patterns-in-chaos: chaos-first still-shape moving-shape names star-period stick-period for-ever one-deer chaos-again',
    'density-and-edges: patterns survivors lowest round-trip shore edges',
    'change-the-rules: usual-count expect-tough tough-count found-tough expect-own found-own readable science',
    'life-and-nature: crashes real-things model tipping fire-and-life next-number why-random',
  ]);
});

test.each(all)('$id has a whole key, and recalls only earlier answers', (lesson) => {
  const asked = [undefined];
  for (const { id, key, recalls } of questionsOf(lesson)) {
    const { words, pictures = [] } = key();
    expect(words).not.toMatch(/^$|undefined|NaN|\[object/);
    for (const { grid, cells } of pictures)
      expect(parseDrawing(grid, makeDrawing(grid, cells))).toEqual(cells);
    expect(asked).toContain(recalls);
    asked.push(id);
  }
});

test.each([
  ['generation-1', '. . . ....O ...OOO ...OOO', true],
  ['generation-1', '. .O . ....O ...OOO ...OOO', false],
  ['generation-1', 'not a drawing at all', false],
  ['generation-2', '. . . ...OOO . ...O.O ....O', true],
  ['guess-20', 'O', undefined],
  ['deer-at-20', ' 12 ', true],
  ['stable-count', '3', true],
  ['star-period', '3', true],
  ['stick-period', '15', true],
  ['round-trip', '48', true],
  ['round-trip', '12', false],
  ['next-number', '78', true],
  ['after-5', 'A ring', undefined],
])('%s answered “%s” is %s', (id, answer, right) => {
  expect(isRight(question(id), answer)).toBe(right);
});

test('the bench is given the very forests that the keys are worked out from', () => {
  const described = (forest) => [forest.width, forest.edges, forest.rule, liveCells(forest)];
  for (const { beside } of all.flatMap(({ steps }) => steps)) {
    if (typeof beside !== 'string')
      expect(described(forestOf(setUpFor(beside)))).toEqual(described(forestAt(beside)));
  }
});

test('a whole number may have a mark between its thousands', () => {
  expect(['1158', '1,158', '1 158', '1.158'].map((typed) => parseWhole(typed))).toEqual([
    1158, 1158, 1158, 1158,
  ]);
  expect(['', '1.5', 'twelve', '1e3', '0x10'].map((typed) => parseWhole(typed))).toEqual(
    Array(5).fill(undefined),
  );
});

test('a drawing keeps its place, and loses what is off the grid', () => {
  expect(makeDrawing(island(3), [[1, 2]])).toBe('... ... .O.');
  expect(parseDrawing(island(3), '...O .O . O')).toEqual([[1, 1]]);
});
