// The ready-made lists of rounds.
import type { RoundKind } from '../rounds/kinds';
import { reducerOf } from '../rounds/round';
import type { PlannedRound } from './settings';

export const usualRound = (kind: RoundKind): PlannedRound => ({ kind, ...reducerOf({ kind }).usual });

const live = usualRound('live');

export const plans = {
  quick: [live],
  lesson: [
    usualRound('predict'),
    { ...live, counts: false, seconds: 120 },
    live,
    live,
    live,
    usualRound('blueprint'),
  ],
} satisfies Record<string, PlannedRound[]>;

/** The round that follows `played` rounds. Past the plan's end, its last is repeated. */
export const plannedAfter = (plan: readonly PlannedRound[], played: number): PlannedRound =>
  plan[played] ?? plan.at(-1)!;
