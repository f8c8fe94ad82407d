import { expect, test } from 'vitest';
import { commonSeed, keyOf, questionsOf } from '../activities/activity';
import { makeDrawing, parseDrawing } from '../activities/answers';
import { markQuestion } from '../activities/marking';
import { liveCells } from '../life/forest';
import { forestOf } from '../set-up/set-up';
import { lessons } from './lessons';
import { forestAt, setUpFor } from './start';

const all = Object.values(lessons);

function statusOf(id, answer) {
  const lesson = all.find((each) => questionsOf(each, commonSeed).some((question) => question.id === id));
  const question = questionsOf(lesson, commonSeed).find((each) => each.id === id);
  return markQuestion(question, keyOf(lesson, commonSeed), { answers: { [id]: answer }, tries: {} }).status;
}

test('the ids under which answers are stored stay as they are', () => {
  expect(
    all.map(
      (lesson) =>
        `${lesson.id}: ${questionsOf(lesson, commonSeed)
          .map(({ id }) => id)
          .join(' ')}`,
    ),
  ).toEqual([
    'four-rules: generation-1 generation-2 after-5 after-10 guess-20 deer-at-20 generation-1000 stable-count stable-why',
    'patterns-in-chaos: chaos-first still-shape moving-shape names star-period stick-period for-ever one-deer chaos-again',
    'density-and-edges: patterns survivors lowest round-trip shore edges',
    'change-the-rules: usual-count expect-tough tough-count found-tough expect-own found-own readable science',
    'life-and-nature: crashes real-things model tipping fire-and-life next-number why-random',
    'rules-to-code: array-column last-column neighbour-count ninth-cell one-grid corner-cells wrapped-column printout testing',
  ]);
});

test.each(all)('$id has a whole key, and recalls only earlier answers', (lesson) => {
  const asked = [undefined];
  for (const {
    question: { id, recalls },
    research,
    explain,
  } of lesson.items(commonSeed)) {
    const { words, diagrams = [] } = explain(structuredClone(research?.()));
    expect(words).not.toMatch(/^$|undefined|NaN|\[object|[{}]/);
    for (const { grid, cells } of diagrams)
      expect(parseDrawing(grid, makeDrawing(grid, cells))).toEqual(cells);
    expect(asked).toContain(recalls);
    asked.push(id);
  }
});

test.each([
  ['generation-1', '. . . ....O ...OOO ...OOO', 'right'],
  ['generation-1', '. .O . ....O ...OOO ...OOO', 'wrong'],
  ['generation-1', 'not a drawing at all', 'unreadable'],
  ['generation-2', '. . . ...OOO . ...O.O ....O', 'right'],
  ['guess-20', 'O', 'written'],
  ['deer-at-20', ' 12 ', 'right'],
  ['deer-at-20', '12 deer', 'right'],
  ['stable-count', '٣', 'right'],
  ['stable-count', '3', 'right'],
  ['star-period', '3', 'right'],
  ['stick-period', '15', 'right'],
  ['round-trip', '48', 'right'],
  ['round-trip', '12', 'wrong'],
  ['next-number', '78', 'right'],
  ['array-column', '4', 'right'],
  ['last-column', '7', 'right'],
  ['neighbour-count', '5', 'right'],
  ['corner-cells', '3', 'right'],
  ['wrapped-column', '7', 'right'],
  ['printout', 'print(grid)', 'unreadable'],
  ['after-5', 'A ring', 'written'],
])('%s answered “%s” is %s', (id, answer, status) => {
  expect(statusOf(id, answer)).toBe(status);
});

test('the bench is given the very forests that the keys are worked out from', () => {
  const described = (forest) => [forest.width, forest.edges, forest.rule, liveCells(forest)];
  for (const { beside } of all.flatMap(({ steps }) => steps)) {
    if (typeof beside !== 'string')
      expect(described(forestOf(setUpFor(beside)))).toEqual(described(forestAt(beside)));
  }
});

test.each(all)('the questions of $id are plain data, apart from its key', (lesson) => {
  const questions = questionsOf(lesson, commonSeed);
  expect(JSON.parse(JSON.stringify(questions))).toEqual(questions);
  const marked = questions.filter(({ kind }) => ['number', 'by-hand', 'printout'].includes(kind));
  expect(Object.keys(keyOf(lesson, commonSeed))).toEqual(marked.map(({ id }) => id));
});
