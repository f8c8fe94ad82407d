// A rule of Life: the neighbour counts at which a deer is born, and those at which one survives.

/** Bit n of a mask is set when n neighbours are enough. Bit 0 of `birth` is never set: a birth needs parents. */
export interface Rule {
  readonly birth: number;
  readonly survival: number;
}

const maskOf = (counts: readonly number[]): number => counts.reduce((mask, count) => mask | (1 << count), 0);

/** Pre: every count is 0 to 8, and `birth` does not hold 0. Post: `countsIn` gives each list back. */
export function createRule(birth: readonly number[], survival: readonly number[]): Rule {
  return { birth: maskOf(birth), survival: maskOf(survival) };
}

/** Post: the neighbour counts in a mask, ascending. */
export function countsIn(mask: number): number[] {
  return [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((count) => (mask >> count) & 1);
}

/** Post: the canonical text, such as `B3/S23`. */
export function formatRule(rule: Rule): string {
  return `B${countsIn(rule.birth).join('')}/S${countsIn(rule.survival).join('')}`;
}

export const conway: Rule = createRule([3], [2, 3]);

/** Post: whether the rule is B3/S23. */
export const isConway = (rule: Rule): boolean =>
  rule.birth === conway.birth && rule.survival === conway.survival;

export type Fate = 'born' | 'survives' | 'lonely' | 'overcrowded' | 'empty';

/**
 * Pre: `neighbours` is 0 to 8.
 * Post: what the next generation does to one cell. Under any rule, a death with up to 2 neighbours is loneliness.
 */
export function fateOf(rule: Rule, alive: boolean, neighbours: number): Fate {
  if (!alive) return (rule.birth >> neighbours) & 1 ? 'born' : 'empty';
  if ((rule.survival >> neighbours) & 1) return 'survives';
  return neighbours <= 2 ? 'lonely' : 'overcrowded';
}
