// Keeps track of where the borders run and which land has just changed hands.
import type { Forest } from '@deerwood/shared/life/forest';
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
  /** The cells that have any. */
  glowing: number[];
}

/** Returns a survey of the forest as it is now: the last one brought up to date, if it is of the same shape. */
export function surveyLand(forest: Forest, last?: LandSurvey, glows = true): LandSurvey {
  const { width, height, land, generation } = forest;
  const shape = [width, height, forest.edges].join();
  const plane = () => new Uint8Array(land.length);
  const survey: LandSurvey =
    last?.shape === shape
      ? last
      : { shape, generation: -Infinity, land: plane(), borders: plane(), glow: plane(), glowing: [] };
  const { land: known, glow } = survey;
  const passed = generation - survey.generation;
  // After a jump in time, what differs was not just taken.
  const continuous = glows && passed >= 0 && passed <= fullGlow;
  survey.generation = generation;
  survey.glowing = survey.glowing.filter((at) => {
    glow[at] = continuous ? Math.max(0, glow[at]! - passed) : 0;
    return glow[at]! > 0;
  });

  // Little land changes at once, so it is compared four cells at a time.
  const [fours, knownFours] = [foursOf(land), foursOf(known)];
  for (let four = 0; four <= fours.length; four++) {
    if (four < fours.length && fours[four] === knownFours[four]) continue;
    for (let at = 4 * four; at < 4 * four + 4 && at < land.length; at++) {
      if (known[at] === land[at]) continue;
      known[at] = land[at]!;
      redrawBorders(forest, survey.borders, at);
      if (!continuous) continue;
      if (glow[at] === 0) survey.glowing.push(at);
      glow[at] = fullGlow;
    }
  }
  return survey;
}

const foursOf = ({ buffer, byteOffset, length }: Uint8Array) =>
  new Int32Array(buffer, byteOffset, length >> 2);

function redrawBorders({ land, width, height, edges }: Forest, borders: Uint8Array, at: number): void {
  const [x, y] = [at % width, Math.floor(at / width)];
  borders[at] = 0;
  for (let side = 0; side < 8; side++) {
    const { dx, dy } = directions[side]!;
    const nearAt = ((y + dy + height) % height) * width + ((x + dx + width) % width);
    if (edges === 'island' && nearAt !== at + dy * width + dx) continue;
    const differs = Number(land[nearAt] !== land[at]);
    // The directions are in reading order, so 7 − side is the opposite one.
    borders[at]! |= differs << side;
    borders[nearAt] = (borders[nearAt]! & ~(128 >> side)) | (differs << (7 - side));
  }
}
