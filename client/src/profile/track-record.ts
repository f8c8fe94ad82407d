// A player's results in this browser: rounds, wins and best scores, in all and against each level of bot.

import type { SeatView } from '@deerwood/shared/protocol/views';
import { type BotLevel, botLevels, playNowBots } from '@deerwood/shared/rounds/bot-levels';
import { liveRules } from '@deerwood/shared/rounds/live/live-round';
import { type LevelResult, nextLevel } from '@deerwood/shared/rounds/next-level';
import { rankColonies, winnersOf } from '@deerwood/shared/rounds/ranking';
import { hasForest, type Round } from '@deerwood/shared/rounds/round';
import { playerAt } from '@deerwood/shared/rounds/round-base';
import { stored } from '../browser/storage';
import { changeProfile } from './profile';

export interface Tally {
  rounds: number;
  wins: number;
  bestScore: number;
}

/** How one round went for the player. */
interface Showing {
  /** Tells the round from every other, so that a refresh or a second tab does not count it again. */
  seed: number;
  won: boolean;
  /** 0 unless the round had the usual length and scoring, since other scores cannot be compared. */
  score: number;
  /** Only for a round such as "Play now" gives: alone against a full field of bots of one level. */
  result?: LevelResult;
}

export interface CountedRound extends Showing {
  /** It beat an earlier best score. */
  newBest: boolean;
  /** It was their first win at its level. */
  firstWin: boolean;
}

interface TrackRecord {
  all: Tally;
  levels: Partial<Record<BotLevel, Tally>>;
  /** Oldest first. */
  recent: CountedRound[];
}

const roundsKept = 20;
const noRounds: Tally = { rounds: 0, wins: 0, bestScore: 0 };

const isTally = (tally: Tally): boolean => [tally.rounds, tally.wins, tally.bestScore].every(Number.isFinite);

export const trackRecord = stored<TrackRecord>({
  key: 'trackRecord',
  version: 1,
  initial: { all: noRounds, levels: {}, recent: [] },
  parse(value) {
    const record = value as TrackRecord;
    const whole =
      [record.all, ...Object.values(record.levels)].every(isTally) &&
      record.recent.every(({ result }) => !result || botLevels.includes(result.level));
    return whole ? record : undefined;
  },
});

export const tallyAt = (level: BotLevel): Tally => trackRecord.value.levels[level] ?? noRounds;

/** The level of the room's bots, if they all have the same and there is nobody else but this seat. */
export function soleLevel(seats: readonly SeatView[], seat: number | null): BotLevel | undefined {
  const others = seats.filter(({ id }) => id !== seat);
  const level = others[0]?.bot ?? undefined;
  return others.length >= playNowBots && others.every(({ bot }) => bot === level) ? level : undefined;
}

/** Undefined for a round that says nothing of their play: one with no rival, cut short, or that they sat out. */
function showingIn(round: Round, seats: readonly SeatView[], seat: number | null): Showing | undefined {
  const ranks = rankColonies(round);
  const player = playerAt(round, seat);
  const own = ranks.find(({ colony }) => colony.id === player?.colony);
  if (!own || !player?.placements || ranks.length < 2) return undefined;
  if (!hasForest(round) || round.forest.generation < round.length) return undefined;
  const showing = { seed: round.seed, won: winnersOf(ranks).includes(own), score: 0 };
  if (round.kind !== 'live' || own.colony.team !== null) return showing;

  const isUsual = round.length === liveRules.generations && round.rules.scoring === liveRules.scoring;
  // A bot that was added in mid-round is no test, and nor is a round that the player came late to.
  const isFullField = ranks.length === seats.length && ranks.every(({ colony }) => colony.home);
  const level = isFullField && soleLevel(seats, seat);
  const rivalScore = Math.max(...ranks.filter((rank) => rank !== own).map(({ score }) => score));
  return {
    ...showing,
    ...(isUsual && { score: own.score }),
    ...(level && { result: { level, score: own.score, rivalScore } }),
  };
}

const added = ({ rounds, wins, bestScore }: Tally, { won, score }: Showing): Tally => ({
  rounds: rounds + 1,
  wins: wins + Number(won),
  bestScore: Math.max(bestScore, score),
});

function withRound({ all, levels, recent }: TrackRecord, showing: Showing): TrackRecord {
  const level = showing.result?.level;
  const atLevel = level && (levels[level] ?? noRounds);
  const counted = {
    ...showing,
    newBest: all.bestScore > 0 && showing.score > all.bestScore,
    firstWin: showing.won && atLevel?.wins === 0,
  };
  return {
    all: added(all, showing),
    levels: { ...levels, ...(level && atLevel && { [level]: added(atLevel, showing) }) },
    recent: [...recent, counted].slice(-roundsKept),
  };
}

export const countedRound = ({ seed }: Round, record = trackRecord.value): CountedRound | undefined =>
  record.recent.find((each) => each.seed === seed);

/** Adds a finished round to the record, once, and moves the player's level by it. */
export function countRound(round: Round, seats: readonly SeatView[], seat: number | null): void {
  const showing = showingIn(round, seats, seat);
  if (!showing) return;
  trackRecord.update((latest) => {
    if (countedRound(round, latest)) return latest;
    const record = withRound(latest, showing);
    if (showing.result)
      changeProfile({ level: nextLevel(record.recent.flatMap(({ result }) => result ?? [])) });
    return record;
  });
}
