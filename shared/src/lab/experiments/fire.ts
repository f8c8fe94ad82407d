// The forest fire: a tree burns for one step, and may set light to each of the four trees that it touches.
import { mix } from '../../life/hash';
import { type Random, seededRandom } from '../../life/random';
import { groupedBy, type Spread, spreadOf } from './trials';

/** Odd, so that one tree stands in the very middle. */
export const fireSide = 61;
const tree = { green: 0, burning: 1, burnt: 2 } as const;

export interface Fire {
  /** The state of each tree, in reading order. */
  readonly trees: Uint8Array;
  readonly percent: number;
  readonly random: Random;
  burning: number[];
  /** Trees that have caught fire so far, those still burning included. */
  caught: number;
  steps: number;
}

/** Lights the middle tree. `percent` is the chance that fire crosses from one tree to the next. */
export function lightFire(percent: number, seed: number): Fire {
  const trees = new Uint8Array(fireSide * fireSide);
  const middle = (trees.length - 1) / 2;
  trees[middle] = tree.burning;
  return { trees, percent, random: seededRandom(mix(seed, percent)), burning: [middle], caught: 1, steps: 0 };
}

function touching(at: number): number[] {
  const x = at % fireSide;
  const places = [at - fireSide, at + fireSide, x > 0 ? at - 1 : -1, x < fireSide - 1 ? at + 1 : -1];
  return places.filter((place) => place >= 0 && place < fireSide * fireSide);
}

export function spreadFire(fire: Fire): void {
  const { trees, burning } = fire;
  fire.burning = [];
  for (const at of burning) {
    trees[at] = tree.burnt;
    for (const next of touching(at)) {
      if (trees[next] !== tree.green || fire.random() * 100 >= fire.percent) continue;
      trees[next] = tree.burning;
      fire.burning.push(next);
    }
  }
  fire.caught += fire.burning.length;
  fire.steps++;
}

export const percentBurnt = ({ caught, trees }: Fire): number => (100 * caught) / trees.length;

export interface FireTrial {
  percent: number;
  seed: number;
  burnt: number;
}

const chances = Array.from({ length: 21 }, (_, i) => 5 * i);
export const firesPerChance = 40;
export const fireCount = chances.length * firesPerChance;

export function* fireTrials(): Generator<FireTrial> {
  for (let seed = 1; seed <= firesPerChance; seed++) {
    for (const percent of chances) {
      const fire = lightFire(percent, seed);
      while (fire.burning.length > 0) spreadFire(fire);
      yield { percent, seed, burnt: percentBurnt(fire) };
    }
  }
}

export function fireRows(trials: readonly FireTrial[]): { percent: number; burnt: Spread }[] {
  return groupedBy(trials, ({ percent }) => percent).map(([percent, group]) => ({
    percent,
    burnt: spreadOf(group.map(({ burnt }) => burnt)),
  }));
}

/** Returns the lowest chance at which the middle fire burns half of the forest or more. */
export const tippingPoint = (trials: readonly FireTrial[]): number | undefined =>
  fireRows(trials).find(({ burnt }) => burnt.median >= 50)?.percent;
