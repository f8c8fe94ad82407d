// What land earns in a Live round.
import type { Forest } from '../../life/forest';
import type { RoundBase } from '../round-base';
import type { LiveSetup } from './schema';

export interface Scored extends RoundBase {
  forest: Forest;
  rules: LiveSetup['rules'];
  /** By colony: its cells of land at each scoring so far, times the multiplier then. */
  landScored: Record<number, number>;
}

/** What land counts for at this generation. Time that the host adds counts as the last part does. */
export function multiplierAt({ generations, multipliers }: LiveSetup['rules'], generation: number): number {
  const part = Math.ceil((generation * multipliers.length) / generations) - 1;
  return multipliers[Math.min(Math.max(part, 0), multipliers.length - 1)]!;
}

/** Call after each generation. */
export function scoreLand({ forest, rules, colonies, landScored }: Scored): void {
  if (forest.generation % rules.scoreEvery !== 0) return;
  const multiplier = multiplierAt(rules, forest.generation);
  for (const { id } of colonies)
    landScored[id] = (landScored[id] ?? 0) + multiplier * forest.ledger.land[id]!;
}

/** One for each per cent of the forest held at each scoring; or, by land at the end, one for each cell. */
export function scoreOf({ forest, rules, landScored }: Scored, colony: number): number {
  if (rules.scoring === 'landAtEnd') return forest.ledger.land[colony]!;
  return Math.round((100 * (landScored[colony] ?? 0)) / forest.land.length);
}
