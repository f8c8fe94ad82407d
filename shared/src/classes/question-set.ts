// Questions that a teacher writes, and the activity that they make.

import * as z from 'zod/mini';
import type { Activity, Item } from '../activities/activity';
import { keepingVersions } from '../activities/activity';
import { makeDrawing, parseDrawing } from '../activities/answers';
import { t } from '../i18n';
import { deerAt, diagramOf } from '../lessons/start';
import { boundsOf, type Cell } from '../life/cells';
import { type Grid, smallestSide, wrap } from '../life/grid';
import { seededRandom, shuffled } from '../life/random';
import { limits } from '../limits';
import { edgesSchema } from '../rounds/schema-parts';
import { whole } from '../whole';

const text = (most: number) => z.string().check(z.trim(), z.minLength(1), z.maxLength(most));
const side = whole(smallestSide, limits.questionForestSide);

/** Letters first, so that an id is never a number, which would reorder the records that it keys. */
const common = { id: z.string().check(z.regex(/^q[\w-]{1,39}$/)), prompt: text(limits.answerLength) };

const ownQuestionSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('words'),
    ...common,
    /** What a good answer holds. It is part of the key. */
    note: z.optional(z.string().check(z.maxLength(limits.answerLength))),
  }),
  z.object({ kind: z.literal('number'), ...common, answer: whole(0, limits.largestAnswer) }),
  z
    .object({
      kind: z.literal('choice'),
      ...common,
      choices: z.array(text(200)).check(z.minLength(2), z.maxLength(limits.choicesPerQuestion)),
      answer: whole(0, limits.choicesPerQuestion),
    })
    .check(z.refine(({ choices, answer }) => answer < choices.length)),
  z.object({
    kind: z.literal('next-generation'),
    ...common,
    grid: z.object({ width: side, height: side, edges: edgesSchema }),
    /** As `makeDrawing` writes it. */
    deer: z.string().check(z.regex(/^[.O ]*$/), z.maxLength(limits.answerLength)),
    /** Whether each student gets a version of their own. */
    varies: z.boolean(),
  }),
]);

export type OwnQuestion = z.infer<typeof ownQuestionSchema>;
type ForestQuestion = Extract<OwnQuestion, { kind: 'next-generation' }>;

export interface SmallForest {
  grid: Grid;
  cells: Cell[];
}

export const nextGenerationOf = (forest: SmallForest): Cell[] => deerAt(forest, 1);

const forestOf = ({ grid, deer }: ForestQuestion): SmallForest => ({ grid, cells: parseDrawing(grid, deer) });

/** An empty drawing is no answer, so a forest that dies out at once cannot be asked. */
const canBeAnswered = (question: OwnQuestion): boolean =>
  question.kind !== 'next-generation' || nextGenerationOf(forestOf(question)).length > 0;

export const ownQuestionsSchema = z.array(ownQuestionSchema.check(z.refine(canBeAnswered))).check(
  z.minLength(1),
  z.maxLength(limits.questionsPerSet),
  z.refine((questions) => new Set(questions.map(({ id }) => id)).size === questions.length),
);

const mirrored = ({ grid, cells }: SmallForest): SmallForest => ({
  grid,
  cells: cells.map(([x, y]) => [grid.width - 1 - x, y]),
});

const transposed = ({ grid, cells }: SmallForest): SmallForest => ({
  grid: { ...grid, width: grid.height, height: grid.width },
  cells: cells.map(([x, y]) => [y, x]),
});

/** Deer that keep a cell clear of both edges may slide as far as they still do. Others stay, since the edge is part of the task. */
function slides(start: number, length: number, side: number): number[] {
  const clear = start >= 1 && start + length < side;
  return clear ? Array.from({ length: side - length - 1 }, (_, i) => i + 1 - start) : [0];
}

/** The forest turned, mirrored and moved. Every version takes exactly the same work, and no two look the same. */
export function versionsOf(forest: SmallForest): SmallForest[] {
  const turns = [forest];
  while (turns.length < 8) turns.push((turns.length % 2 ? mirrored : transposed)(turns.at(-1)!));
  const versions = new Map<string, SmallForest>();
  const placings = turns.map(({ grid, cells }) => {
    const { left, top, width, height } = boundsOf(cells);
    const all = slides(left, width, grid.width).flatMap((dx) =>
      slides(top, height, grid.height).map((dy) => [dx, dy] as const),
    );
    return { grid, cells, moves: shuffled(seededRandom(cells.length), all).slice(0, placingsPerTurn) };
  });
  // Neighbours on the roster get different turns, and not merely the same shape moved.
  for (let nth = 0; nth < placingsPerTurn; nth++) {
    for (const [turn, { grid, cells, moves }] of placings.entries()) {
      const [dx, dy] = moves[wrap(nth + turn, moves.length)]!;
      const moved = cells.map(([x, y]): Cell => [x + dx, y + dy]);
      versions.set(makeDrawing(grid, moved), { grid, cells: moved });
    }
  }
  return [...versions.values()];
}

/** Enough for a roster of 64 if the shape has no symmetry, and of 32 with one. */
const placingsPerTurn = 8;

function forestItem({ id, prompt }: ForestQuestion, forest: SmallForest): Item {
  return {
    question: { kind: 'by-hand', id, prompt, from: diagramOf(forest), generations: 1 },
    solve: () => makeDrawing(forest.grid, nextGenerationOf(forest)),
    explain: () => ({ words: '', diagrams: [diagramOf(forest, 1)] }),
  };
}

/** Returns the question's versions. Most have one. */
function itemsOf(own: OwnQuestion): Item[] {
  const { id, prompt } = own;
  switch (own.kind) {
    case 'words':
      return [{ question: { kind: 'words', id, prompt }, explain: () => ({ words: own.note ?? '' }) }];
    case 'number':
    case 'choice': {
      const { answer } = own;
      const words = own.kind === 'choice' ? own.choices[answer]! : t('{answer, number}', { answer });
      const question: Item['question'] =
        own.kind === 'choice'
          ? { kind: 'choice', id, prompt, choices: own.choices }
          : { kind: 'number', id, prompt };
      return [{ question, solve: () => String(answer), explain: () => ({ words }) }];
    }
    case 'next-generation':
      return (own.varies ? versionsOf(forestOf(own)) : [forestOf(own)]).map((each) => forestItem(own, each));
  }
}

/** Seeds that follow each other get different versions, for as long as there are any. */
export function activityOfSet(questions: readonly OwnQuestion[]): Activity {
  const versions = questions.map(itemsOf);
  return { items: keepingVersions((seed) => versions.map((items) => items[seed % items.length]!)) };
}
