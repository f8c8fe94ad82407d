// Random numbers that can be worked out on paper: multiply, add, and keep the last two digits.

export interface Recipe {
  times: number;
  plus: number;
}

/** With these two, every number from 0 to 99 comes up once before any comes again. */
export const usualRecipe: Recipe = { times: 21, plus: 37 };

export interface Draw {
  from: number;
  product: number;
  sum: number;
  /** From 0 to 99. The next draw starts from it. */
  number: number;
}

/** Pre: all are whole numbers, and none is negative. */
export function drawNumbers({ times, plus }: Recipe, seed: number, count: number): Draw[] {
  const draws: Draw[] = [];
  while (draws.length < count) {
    const from = draws.at(-1)?.number ?? seed;
    const product = from * times;
    draws.push({ from, product, sum: product + plus, number: (product + plus) % 100 });
  }
  return draws;
}

/** Returns how many numbers there are in the loop that the series ends up in. */
export function loopLength(recipe: Recipe, seed: number): number {
  // There are only 100 numbers, so by the 101st one has come twice.
  const numbers = drawNumbers(recipe, seed, 101).map(({ number }) => number);
  return 100 - numbers.lastIndexOf(numbers[100]!, 99);
}

/** A number under this puts a deer in its cell. */
export const deerBelow = 30;
export const isDeer = ({ number }: Draw): boolean => number < deerBelow;

export type Likeness = 'same-seed' | 'same-numbers' | 'same-forest' | 'different';

/** Two seeds need not differ in what they give: under "multiply by 10", 7 and 17 lead to the same number. */
export function compareSeeds(recipe: Recipe, one: number, other: number, count: number): Likeness {
  if (one === other) return 'same-seed';
  const [first, second] = [drawNumbers(recipe, one, count), drawNumbers(recipe, other, count)];
  if (first.every(({ number }, i) => number === second[i]!.number)) return 'same-numbers';
  return first.every((draw, i) => isDeer(draw) === isDeer(second[i]!)) ? 'same-forest' : 'different';
}
