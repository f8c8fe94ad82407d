// A forest in the form that a room can be opened with.
import { packCells } from '../game/packed-cells';
import { type Forest, liveCells, population } from '../life/forest';
import { limits } from '../limits';
import { fail, ok, type Result } from '../result';
import type { OwnForest } from './requests';

export function ownForestOf(forest: Forest): Result<OwnForest, 'too-large' | 'too-many-deer'> {
  const { width, height } = forest;
  if (Math.max(width, height) > limits.forestSide) return fail('too-large');
  if (population(forest) > limits.startingForestDeer) return fail('too-many-deer');
  return ok({ width, height, cells: packCells(liveCells(forest), width) });
}
