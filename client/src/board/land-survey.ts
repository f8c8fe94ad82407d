// Keeps track of where the borders run and which land has just changed hands.
import type { Forest } from '@deerwood/shared/life/forest';
import { cellAt } from '@deerwood/shared/life/grid';
import { glowSteps } from './inks';

/** The eight neighbours. Bit n of a cell's borders is set when neighbour n is another colony's land. */
export const directions = [-1, 0, 1].flatMap((dy) =>
  [-1, 0, 1].flatMap((dx) => (dx || dy ? [{ dx, dy }] : [])),
);

/** How many generations each step of the glow lasts. */
export const glowStepGenerations = 3;
const fullGlow = glowSteps * glowStepGenerations - 1;

export interface LandSurvey {
  readonly shape: string;
  generation: number;
  readonly land: Uint8Array;
  readonly borders: Uint8Array;
  /** Generations of glow left. */
  readonly glow: Uint8Array;
}

/** Returns a survey of the forest as it is now: the last one brought up to date, if it is of the same shape. */
export function surveyLand(forest: Forest, last?: LandSurvey): LandSurvey {
  const { width, height, land, generation } = forest;
  const shape = [width, height, forest.edges].join();
  const plane = () => new Uint8Array(land.length);
  const survey =
    last?.shape === shape
      ? last
      : { shape, generation: -Infinity, land: plane(), borders: plane(), glow: plane() };
  const { land: known, borders, glow } = survey;
  const passed = generation - survey.generation;
  // After a jump in time, what differs was not just taken.
  const continuous = passed >= 0 && passed <= fullGlow;
  survey.generation = generation;

  for (let at = 0; at < land.length; at++) {
    if (glow[at]! > 0) glow[at] = continuous ? Math.max(0, glow[at]! - passed) : 0;
    if (known[at] === land[at]) continue;
    known[at] = land[at]!;
    if (continuous) glow[at] = fullGlow;
    borders[at] = 0;
    for (let side = 0; side < 8; side++) {
      const near = cellAt(
        forest,
        (at % width) + directions[side]!.dx,
        Math.floor(at / width) + directions[side]!.dy,
      );
      if (!near) continue;
      const nearAt = near[1] * width + near[0];
      const differs = Number(land[nearAt] !== land[at]);
      // The directions are in reading order, so 7 − side is the opposite one.
      borders[at]! |= differs << side;
      borders[nearAt] = (borders[nearAt]! & ~(128 >> side)) | (differs << (7 - side));
    }
  }
  return survey;
}
