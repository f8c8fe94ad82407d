// The right answer to a Predict question, cell by cell, and the marking of a player's answer against it.

import { type PackedCells, unpackCells } from '../../game/packed-cells';
import { countNeighbours, createForest, isAlive, placeCells } from '../../life/forest';
import { conway, type Fate, fateOf } from '../../life/rule';
import { step } from '../../life/step';
import type { PredictQuestion } from './schema';

/** A cell in the last generation that the question asks about. */
export interface SolvedCell {
  neighbours: number;
  fate: Fate;
}

/** Returns one item for each cell, in reading order. */
export function solve({ grid, cells, generations }: PredictQuestion): SolvedCell[] {
  const forest = createForest(grid);
  placeCells(forest, unpackCells(cells, grid.width));
  while (forest.generation < generations - 1) step(forest);
  return Array.from({ length: grid.width * grid.height }, (_, i) => {
    const [x, y] = [i % grid.width, Math.floor(i / grid.width)];
    const neighbours = countNeighbours(forest, x, y);
    return { neighbours, fate: fateOf(conway, isAlive(forest, x, y), neighbours) };
  });
}

export const endsAlive = (fate: Fate): boolean => fate === 'born' || fate === 'survives';

export const pointsPerQuestion = 100;

export interface Marking {
  /** For each cell in reading order, whether the player had it right. */
  right: boolean[];
  points: number;
}

/**
 * Points are the deer found, as a share of the deer there are plus the marks that were wrong. Most cells
 * stay empty, so counting every cell would give a blank answer a high mark.
 */
export function mark(solution: readonly SolvedCell[], answer: PackedCells): Marking {
  const marked = new Set(unpackCells(answer, solution.length).map(([cell]) => cell));
  const right = solution.map(({ fate }, cell) => endsAlive(fate) === marked.has(cell));
  const found = right.filter((isRight, cell) => isRight && marked.has(cell)).length;
  const wrong = right.filter((isRight) => !isRight).length;
  return {
    right,
    points: wrong === 0 ? pointsPerQuestion : Math.floor((pointsPerQuestion * found) / (found + wrong)),
  };
}

const startsAlive = (fate: Fate): boolean => fate !== 'born' && fate !== 'empty';

/** A cell far from any deer tests no rule. */
export const testsARule = ({ fate, neighbours }: SolvedCell): boolean => fate !== 'empty' || neighbours > 0;

/**
 * The rule of each cell that the answer has right and did not get for nothing. Leaving every deer out gets all the
 * deaths right, and marking them all gets the survivors. So the deer count only if the answer tells one that lives
 * from one that dies, and the empty cells only if it tells a birth from a cell that stays empty.
 */
export function rulesShown(solution: readonly SolvedCell[], { right }: Marking): Fate[] {
  const cells = solution.map((cell, i) => ({ ...cell, right: right[i]! })).filter(testsARule);
  const toldApart = (group: typeof cells) =>
    [true, false].every((alive) => {
      const alike = group.filter(({ fate }) => endsAlive(fate) === alive);
      return alike.length === 0 || alike.some(({ right }) => right);
    });
  if (!toldApart(cells)) return [];
  return [true, false]
    .map((deer) => cells.filter(({ fate }) => startsAlive(fate) === deer))
    .filter((group) => toldApart(group))
    .flatMap((group) => group.filter(({ right }) => right).map(({ fate }) => fate));
}
