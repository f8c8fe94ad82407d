// What is worth calling out while a forest runs. The projector and a replay both get their captions from here.

import type { Grid } from '../life/grid';
import { inSingleSteps } from '../replay/playhead';
import type { RoundEvent } from '../rounds/events';
import { capturesSince, meadowsOf, nextMeadowMove, type Patch } from '../rounds/live/meadows';
import { type Rank, rankColonies, soleLeader } from '../rounds/ranking';
import {
  applyEvent,
  copyRound,
  type ForestRound,
  finalStretchSeconds,
  isInFinalStretch,
  isSettled,
  secondsLeft,
} from '../rounds/round';

const regions = [
  ['northWest', 'north', 'northEast'],
  ['west', 'middle', 'east'],
  ['southWest', 'south', 'southEast'],
] as const;

export type Region = (typeof regions)[number][number];

/** `former` is missing if there was none. */
type News =
  | { kind: 'lead'; colony: number; former?: number }
  | { kind: 'topThree'; colony: number }
  /** `region` is missing if another meadow lies in the same one. */
  | { kind: 'capture'; colony: number; former?: number; patch: Patch; region?: Region }
  | { kind: 'meadowsMove' }
  | { kind: 'finalStretch'; seconds: number };

/** It is shown from `generation` up to `until`, unless another replaces it. */
export type Caption = News & { generation: number; until: number };

/** Ranks are looked at this often. It is how often a Live round scores. */
const beatGenerations = 8;
/** How long a caption stays before big news may replace it, before any may, and if there is none. */
const shownSeconds = { beforeBigNews: 3, beforeAnyNews: 5, most: 7 };
/** Two colonies can trade third place every few seconds. */
const namedAgainSeconds = 20;
/** With fewer, a place in the top three is nothing to shout about. */
export const fewestForAPodium = 8;

export const isBeat = (round: ForestRound): boolean =>
  isSettled(round) && round.forest.generation % beatGenerations === 0;

const regionOf = ({ width, height }: Grid, { centre: [x, y] }: Patch): Region | undefined =>
  regions[Math.floor((3 * y) / height)]?.[Math.floor((3 * x) / width)];

/** Without those who tie with the fourth, who can be most of a class. */
const topThreeOf = (ranks: readonly Rank[]): number[] =>
  ranks
    .filter(({ place, scored }) => scored && ranks.length >= fewestForAPodium && place < ranks[3]!.place)
    .map(({ colony }) => colony.id);

const areMeadowsMoving = (round: ForestRound): boolean =>
  round.kind === 'live' && Boolean(nextMeadowMove(round)?.announced.length);

/**
 * Follows a round from any moment, in a copy of its own. Far more happens than a room can read, so news waits for
 * its turn, and is dropped if it has gone stale by then.
 */
export class Commentator {
  private readonly round: ForestRound;
  private leader: number | undefined;
  private formerLeader: number | undefined;
  /** By colony in the top three: the generation at which it got there. */
  private topThree: Map<number, number>;
  /** By colony: the generation of the last caption about it. */
  private readonly namedAt = new Map<number, number>();
  private readonly told: { leader?: number; finalStretch: boolean; meadowsMove: boolean };
  private latestAt = -Infinity;

  constructor(round: ForestRound) {
    const ranks = rankColonies(round);
    this.round = copyRound(round);
    this.leader = isSettled(round) ? soleLeader(ranks) : undefined;
    this.topThree = new Map(topThreeOf(ranks).map((colony) => [colony, -Infinity]));
    this.told = { leader: this.leader, finalStretch: isInFinalStretch(round), meadowsMove: false };
  }

  /** Pre: they are the round's next events. Returns the captions that they bring. */
  hear(events: readonly RoundEvent[]): Caption[] {
    const { round } = this;
    const captions: Caption[] = [];
    for (const event of inSingleSteps(events)) {
      if (round.phase === 'results') break;
      applyEvent(round, event);
      const caption = event[0] === 'step' && round.phase === 'running' && isBeat(round) && this.comment();
      if (caption) captions.push(caption);
    }
    return captions;
  }

  private secondsSince(generation = -Infinity): number {
    return (this.round.forest.generation - generation) / this.round.speed;
  }

  private comment(): Caption | undefined {
    const { round, told } = this;
    const { generation } = round.forest;
    const ranks = rankColonies(round);
    this.noteRanks(ranks);
    told.finalStretch &&= isInFinalStretch(round);
    told.meadowsMove &&= areMeadowsMoving(round);

    // The final stretch says how long is left, so nothing may make it wait.
    const untilStretch = secondsLeft(round) - finalStretchSeconds(round);
    if (untilStretch > 0 && untilStretch < shownSeconds.beforeBigNews) return undefined;
    const shown = this.secondsSince(this.latestAt);
    if (shown < shownSeconds.beforeBigNews) return undefined;
    const news = this.bigNews(ranks) ?? (shown >= shownSeconds.beforeAnyNews && this.smallNews(ranks));
    if (!news) return undefined;
    if (news.kind === 'lead') told.leader = news.colony;
    if ('colony' in news) this.namedAt.set(news.colony, generation);
    else told[news.kind] = true;
    this.latestAt = generation;
    return { ...news, generation, until: generation + shownSeconds.most * round.speed };
  }

  private noteRanks(ranks: readonly Rank[]): void {
    const leader = soleLeader(ranks) ?? this.leader;
    const now = this.leader === undefined ? -Infinity : this.round.forest.generation;
    if (leader !== this.leader) [this.formerLeader, this.leader] = [this.leader, leader];
    this.topThree = new Map(topThreeOf(ranks).map((colony) => [colony, this.topThree.get(colony) ?? now]));
  }

  private bigNews(ranks: readonly Rank[]): News | undefined {
    const { round, told, formerLeader: former } = this;
    const colony = soleLeader(ranks);
    if (isInFinalStretch(round) && !told.finalStretch)
      return { kind: 'finalStretch', seconds: finalStretchSeconds(round) };
    if (colony !== undefined && colony !== told.leader) return { kind: 'lead', colony, former };
    return undefined;
  }

  private smallNews(ranks: readonly Rank[]): News | undefined {
    if (areMeadowsMoving(this.round) && !this.told.meadowsMove) return { kind: 'meadowsMove' };
    for (const [colony, since] of this.topThree) {
      const fresh = this.secondsSince(since) < shownSeconds.beforeAnyNews;
      if (fresh && this.secondsSince(this.namedAt.get(colony)) >= namedAgainSeconds)
        return { kind: 'topThree', colony };
    }
    return this.capture(ranks);
  }

  /** It names whoever has waited longest for a caption, until near the end only the race for first place matters. */
  private capture(ranks: readonly Rank[]): News | undefined {
    const { round } = this;
    if (round.kind !== 'live' || !round.meadows) return undefined;
    const placeOf = (colony: number) => ranks.find((rank) => rank.colony.id === colony)?.place;
    const turnOf = (colony: number) =>
      isInFinalStretch(round) ? placeOf(colony)! : (this.namedAt.get(colony) ?? 0);
    // A meadow that blooms on a colony's land was not fought for.
    const [meadow] = capturesSince(round, round.meadows.bloomedAt)
      .filter(({ holder, since }) => placeOf(holder) && this.secondsSince(since) < shownSeconds.beforeAnyNews)
      .sort((a, b) => turnOf(a.holder) - turnOf(b.holder) || b.since - a.since);
    if (!meadow) return undefined;
    const { holder, formerHolder, centre, radius } = meadow;
    const region = regionOf(round.forest, meadow);
    const alone = meadowsOf(round).filter((other) => regionOf(round.forest, other) === region).length === 1;
    return {
      kind: 'capture',
      colony: holder,
      former: formerHolder || undefined,
      patch: { centre, radius },
      region: alone ? region : undefined,
    };
  }
}

/** Pre: the events are those of one whole round that has a forest. */
export const captionsOf = ([first, ...rest]: readonly RoundEvent[]): Caption[] =>
  new Commentator(applyEvent(null, first!) as ForestRound).hear(rest);

/** The one on show at this generation, if any. */
export function captionAt(captions: readonly Caption[], generation: number): Caption | undefined {
  const latest = captions.findLast((caption) => caption.generation <= generation);
  return latest && generation < latest.until ? latest : undefined;
}
