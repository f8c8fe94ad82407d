// Keeps track of where the borders run and which land has just changed hands.
import { type DeerMap, wordsInMap } from '@deerwood/shared/life/deer-map';
import type { Forest } from '@deerwood/shared/life/forest';
import { glowSteps } from './inks';

/** The eight neighbours. Bit n of a cell's borders is set when neighbour n is another colony's land. */
export const directions = [-1, 0, 1].flatMap((dy) =>
  [-1, 0, 1].flatMap((dx) => (dx || dy ? [{ dx, dy }] : [])),
);

/** For each byte of borders, those that show: a corner does not if the strip along a side covers it. */
export const shownBorders = Uint8Array.from({ length: 256 }, (_, sides) => {
  const has = (x: number, y: number) =>
    (sides >> directions.findIndex(({ dx, dy }) => dx === x && dy === y)) & 1;
  return directions.reduce(
    (bits, { dx, dy }, i) => (dx && dy ? bits & ~((has(dx, 0) | has(0, dy)) << i) : bits),
    sides,
  );
});

/** How many generations each step of the glow lasts. */
const glowStepGenerations = 3;
const fullGlow = glowSteps * glowStepGenerations - 1;
/** For each number of generations left. A table is quicker than a division for each cell. */
export const glowStepAt = Uint8Array.from({ length: 256 }, (_, left) => left / glowStepGenerations);

export interface LandSurvey {
  readonly shape: string;
  generation: number;
  readonly land: Uint8Array;
  readonly borders: Uint8Array;
  /** Generations of glow left. */
  readonly glow: Uint8Array;
  /** The cells that have any. */
  glowing: number[];
  /** A bit for each cell whose land, borders or step of glow the last update changed. */
  readonly touched: DeerMap;
}

/** Returns a survey of the forest as it is now: the last one brought up to date, if it is of the same shape. */
export function surveyLand(forest: Forest, last?: LandSurvey, glows = true): LandSurvey {
  const { width, height, land, generation } = forest;
  const shape = [width, height, forest.edges].join();
  const plane = () => new Uint8Array(land.length);
  const survey: LandSurvey =
    last?.shape === shape
      ? last
      : {
          shape,
          generation: -Infinity,
          land: plane(),
          borders: plane(),
          glow: plane(),
          glowing: [],
          touched: new Int32Array(wordsInMap(width, height)),
        };
  const { land: known, glow } = survey;
  const passed = generation - survey.generation;
  // After a jump in time, what differs was not just taken.
  const continuous = glows && passed >= 0 && passed <= fullGlow;
  survey.generation = generation;
  survey.touched.fill(0);
  survey.glowing = survey.glowing.filter((at) => {
    const step = glowStepAt[glow[at]!];
    glow[at] = continuous ? Math.max(0, glow[at]! - passed) : 0;
    if (glowStepAt[glow[at]!] !== step) mark(survey.touched, width, at);
    return glow[at]! > 0;
  });

  forEachDifference(land, known, (at) => {
    known[at] = land[at]!;
    redrawBorders(forest, survey, at);
    if (!continuous) return;
    if (glow[at] === 0) survey.glowing.push(at);
    glow[at] = fullGlow;
  });
  return survey;
}

/** Sets the bit of the cell at `y * width + x`. */
export function mark(map: DeerMap, width: number, at: number): void {
  const y = Math.floor(at / width);
  const x = at - y * width;
  map[wordsInMap(width, y) + (x >> 5)]! |= 1 << x;
}

/** Visits each place where two lists of one length differ. Few do, so they are compared four at a time. */
export function forEachDifference(some: Uint8Array, others: Uint8Array, visit: (at: number) => void): void {
  const [fours, otherFours] = [foursOf(some), foursOf(others)];
  for (let four = 0; four <= fours.length; four++) {
    if (four < fours.length && fours[four] === otherFours[four]) continue;
    for (let at = 4 * four; at < 4 * four + 4 && at < some.length; at++)
      if (some[at] !== others[at]) visit(at);
  }
}

const foursOf = ({ buffer, byteOffset, length }: Uint8Array) =>
  new Int32Array(buffer, byteOffset, length >> 2);

function redrawBorders(
  { land, width, height, edges }: Forest,
  { borders, touched }: LandSurvey,
  at: number,
): void {
  const [x, y] = [at % width, Math.floor(at / width)];
  borders[at] = 0;
  mark(touched, width, at);
  for (let side = 0; side < 8; side++) {
    const { dx, dy } = directions[side]!;
    const nearAt = ((y + dy + height) % height) * width + ((x + dx + width) % width);
    if (edges === 'island' && nearAt !== at + dy * width + dx) continue;
    const differs = Number(land[nearAt] !== land[at]);
    // The directions are in reading order, so 7 − side is the opposite one.
    borders[at]! |= differs << side;
    if (((borders[nearAt]! >> (7 - side)) & 1) === differs) continue;
    borders[nearAt]! ^= 128 >> side;
    mark(touched, width, nearAt);
  }
}
