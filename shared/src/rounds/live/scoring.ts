// What land and meadows earn in a Live round.
import type { Contest } from '../contest';
import { type Meadows, scoreMeadows } from './meadows';
import type { LiveSetup } from './schema';

export interface Scored extends Contest {
  rules: LiveSetup['rules'];
  /** By colony: its cells of land at each scoring so far, times the multiplier then. */
  landScored: Record<number, number>;
  meadows?: Meadows;
}

/** What land counts for at this generation. Time that the host adds counts as the last part does. */
export function multiplierAt({ generations, multipliers }: LiveSetup['rules'], generation: number): number {
  const part = Math.ceil((generation * multipliers.length) / generations) - 1;
  return multipliers[Math.min(Math.max(part, 0), multipliers.length - 1)]!;
}

/** Call after each generation. */
export function scoreGeneration(round: Scored): void {
  const { forest, rules, colonies, landScored } = round;
  if (forest.generation % rules.scoreEvery !== 0) return;
  const multiplier = multiplierAt(rules, forest.generation);
  for (const { id } of colonies)
    landScored[id] = (landScored[id] ?? 0) + multiplier * forest.ledger.land[id]!;
  scoreMeadows(round, rules.scoring === 'running' ? multiplier : 1);
}

/** One for each per cent of the forest held at each scoring; or, by land at the end, one for each cell. */
function landScoreOf({ forest, rules, landScored }: Scored, colony: number): number {
  if (rules.scoring === 'landAtEnd') return forest.ledger.land[colony]!;
  return Math.round((100 * (landScored[colony] ?? 0)) / forest.land.length);
}

/**
 * The part of a colony's score that meadows paid. By land at the end they still pay all through the round: one that
 * is held for the whole of the planned time adds its worth in cells.
 */
export function meadowScoreOf({ forest, rules, meadows }: Scored, colony: number): number {
  const cells = meadows ? meadows.worth * (meadows.paid[colony] ?? 0) : 0;
  return Math.round(
    rules.scoring === 'landAtEnd'
      ? (cells * rules.scoreEvery) / rules.generations
      : (100 * cells) / forest.land.length,
  );
}

export const scoreOf = (round: Scored, colony: number): number =>
  landScoreOf(round, colony) + meadowScoreOf(round, colony);
