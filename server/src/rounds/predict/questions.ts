// Makes Predict questions, each harder than the one before.

import { packCells } from '@deerwood/shared/game/packed-cells';
import type { Cell } from '@deerwood/shared/life/cells';
import { wrap } from '@deerwood/shared/life/grid';
import { below, type Random, shuffled } from '@deerwood/shared/life/random';
import type { Fate } from '@deerwood/shared/life/rule';
import type { PredictQuestion } from '@deerwood/shared/rounds/predict/schema';
import { endsAlive, solve } from '@deerwood/shared/rounds/predict/solution';

interface Level {
  side: number;
  /** The deer stand in a square patch of this side. */
  patch: number;
  deer: number;
  /** Whether the patch lies across the torus's edge, in a way that changes the answer. */
  acrossEdge: boolean;
  generations: number;
  /** The rules that the answer must need. */
  needs: Fate[];
}

const allFour: Fate[] = ['born', 'survives', 'lonely', 'overcrowded'];

const levels: Level[] = [
  { side: 5, patch: 3, deer: 3, acrossEdge: false, generations: 1, needs: ['born', 'survives', 'lonely'] },
  { side: 5, patch: 3, deer: 6, acrossEdge: false, generations: 1, needs: allFour },
  { side: 6, patch: 4, deer: 8, acrossEdge: false, generations: 1, needs: allFour },
  { side: 6, patch: 3, deer: 5, acrossEdge: true, generations: 1, needs: ['born', 'survives', 'lonely'] },
  { side: 7, patch: 3, deer: 5, acrossEdge: false, generations: 2, needs: ['born', 'survives', 'lonely'] },
];

function drawQuestion(
  { side, patch, deer, acrossEdge, generations }: Level,
  random: Random,
): PredictQuestion {
  const inset = (side - patch) >> 1;
  const left = acrossEdge ? -1 - below(random, 2) : inset;
  const spots = Array.from(
    { length: patch * patch },
    (_, i): Cell => [wrap(left + (i % patch), side), inset + Math.floor(i / patch)],
  );
  const cells = packCells(shuffled(random, spots).slice(0, deer), side);
  return { grid: { width: side, height: side, edges: acrossEdge ? 'torus' : 'island' }, cells, generations };
}

const survivorsOf = (question: PredictQuestion): string =>
  solve(question)
    .map(({ fate }) => endsAlive(fate))
    .join();

/** `index` counts the round's questions from 0. A good share of draws suit each level, so the loop is short. */
export function makeQuestion(index: number, random: Random): PredictQuestion {
  const level = levels[Math.min(index, levels.length - 1)]!;
  for (;;) {
    const question = drawQuestion(level, random);
    const fates = new Set(solve(question).map(({ fate }) => fate));
    const onIsland: PredictQuestion = { ...question, grid: { ...question.grid, edges: 'island' } };
    const edgeMatters = survivorsOf(question) !== survivorsOf(onIsland);
    if (level.needs.every((fate) => fates.has(fate)) && edgeMatters === level.acrossEdge) return question;
  }
}
