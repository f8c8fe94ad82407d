// Why a player's round went as it did: the one thing that is most worth telling them, with its evidence.

import type { LiveRound } from '../rounds/live/live-round';
import { meadowScoreOf } from '../rounds/live/scoring';
import { exactSupplyOf } from '../rounds/live/supply';
import { rankColonies } from '../rounds/ranking';
import type { ForestRound } from '../rounds/round';
import { playerAt } from '../rounds/round-base';
import type { Chronicle } from './chronicle';
import type { WeighedPlacement } from './placements';

export type Tip =
  /** By how much they won, and what meadows paid them more than they paid the runner-up. */
  | { kind: 'wonByMeadows'; margin: number; extra: number }
  | { kind: 'wonByLand'; margin: number }
  | { kind: 'late'; seconds: number }
  | { kind: 'unspent'; wasted: number }
  /** Placements of so few deer that most die at once. */
  | { kind: 'tooFewDeer'; count: number; total: number }
  /** What meadows paid them, and the winner. */
  | { kind: 'meadows'; yours: number; winners: number }
  /** The average gain of their placements on open ground, and of the others. */
  | { kind: 'openGround'; open: number; elsewhere: number }
  | { kind: 'fizzled'; count: number; total: number }
  /** The average gain of all their placements, and the best. */
  | { kind: 'aim'; average: number; best: number }
  /** Of a design: the most land that it had, what it ended with, and the generation after which it grew no more. */
  | { kind: 'overrun'; most: number; land: number }
  | { kind: 'stalled'; generation: number; length: number }
  | { kind: 'keptGrowing'; land: number };

export interface SupplyUse {
  placed: number;
  /** Never earned because the supply was full, or still in it at the end. */
  wasted: number;
}

/** Fewer deer than this cannot make a shape that spreads. */
const fewestThatSpread = 5;
/** A habit is worth a tip when it costs this share of the supply, or of the placements. */
const tellingShare = 1 / 3;
/** Anyone may be this far from their next stamp when time runs out. */
const forgivenDeer = 15;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const averageGain = (placements: readonly WeighedPlacement[]): number =>
  Math.round(sum(placements.map(({ gain }) => gain)) / placements.length);

/** Undefined in a kind of round that has no supply. */
export function supplyUseOf({ round, placements, overflow }: Chronicle, seat: number): SupplyUse | undefined {
  if (round.kind !== 'live') return undefined;
  return {
    placed: sum(placements.filter((placement) => placement.seat === seat).map(({ deer }) => deer)),
    wasted: Math.round((overflow.get(seat) ?? 0) + exactSupplyOf(round, seat)),
  };
}

/** `rival` is the best of the others. `ahead` is negative for a colony that is behind it. */
function compareWithRival(round: LiveRound, colony: number) {
  const ranks = rankColonies(round);
  const own = ranks.find((rank) => rank.colony.id === colony);
  const rival = ranks.find((rank) => rank !== own && rank.scored);
  if (!own || !rival) return undefined;
  const [yours, rivals] = [meadowScoreOf(round, colony), meadowScoreOf(round, rival.colony.id)];
  return { ahead: own.score - rival.score, yours, rivals };
}

function tipOnAim(chronicle: Chronicle, seat: number, weighed: readonly WeighedPlacement[]): Tip {
  const noted = chronicle.placements.filter((placement) => placement.seat === seat);
  const open = weighed.filter((_, i) => noted[i]!.inTheOpen);
  const elsewhere = weighed.filter((placement) => !open.includes(placement));
  const total = weighed.length;
  if (open.length > 1 && elsewhere.length >= tellingShare * total) {
    const gains = { open: averageGain(open), elsewhere: averageGain(elsewhere) };
    if (gains.elsewhere >= 0 && gains.open > 1.5 * gains.elsewhere) return { kind: 'openGround', ...gains };
  }
  const count = weighed.filter(({ gain }) => gain <= 0).length;
  const average = averageGain(weighed);
  return count >= tellingShare * total || average <= 0
    ? { kind: 'fizzled', count, total }
    : { kind: 'aim', average, best: Math.max(...weighed.map(({ gain }) => gain)) };
}

function tipOnDesign({ history, colonies, forest }: ForestRound, colony: number): Tip {
  const column = colonies.findIndex(({ id }) => id === colony);
  const land = forest.ledger.land[colony]!;
  const most = Math.max(...history.map((sample) => sample.land[column] ?? 0));
  if (land <= most * (1 - tellingShare)) return { kind: 'overrun', most, land };
  const { generation } = history.find((sample) => sample.land[column] === most)!;
  return generation <= forest.generation * (1 - tellingShare)
    ? { kind: 'stalled', generation, length: forest.generation }
    : { kind: 'keptGrowing', land };
}

/** `weighed` holds all of the seat's placements, in order. With none, there is no tip. */
export function tipFor(chronicle: Chronicle, seat: number, weighed: readonly WeighedPlacement[]) {
  const { round } = chronicle;
  if (weighed.length === 0) return undefined;
  const { colony } = playerAt(round, seat)!;
  switch (round.kind) {
    case 'live':
      return tipOnPlay(chronicle, round, seat, weighed);
    case 'blueprint':
      return tipOnDesign(round, colony);
    default:
      return round satisfies never;
  }
}

/** What is simplest to mend comes first. */
function tipOnPlay(
  chronicle: Chronicle,
  round: LiveRound,
  seat: number,
  weighed: readonly WeighedPlacement[],
): Tip {
  const contest = compareWithRival(round, playerAt(round, seat)!.colony);
  if (contest && contest.ahead > 0) {
    const [margin, extra] = [contest.ahead, contest.yours - contest.rivals];
    return 2 * extra > margin ? { kind: 'wonByMeadows', margin, extra } : { kind: 'wonByLand', margin };
  }
  const seconds = Math.round(chronicle.lateSeconds.get(seat) ?? 0);
  if (contest && seconds >= tellingShare * chronicle.seconds) return { kind: 'late', seconds };
  const { placed, wasted } = supplyUseOf(chronicle, seat)!;
  if (wasted > forgivenDeer && wasted >= tellingShare * (placed + wasted)) return { kind: 'unspent', wasted };
  const count = weighed.filter(({ cells }) => cells.length < fewestThatSpread).length;
  if (2 * count > weighed.length) return { kind: 'tooFewDeer', count, total: weighed.length };
  if (contest && contest.ahead < 0 && 2 * (contest.rivals - contest.yours) > -contest.ahead)
    return { kind: 'meadows', yours: contest.yours, winners: contest.rivals };
  return tipOnAim(chronicle, seat, weighed);
}
