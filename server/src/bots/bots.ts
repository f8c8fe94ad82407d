// A room's bots. They see only the round, send the intents that a player would, and share one budget for thinking.

import { mix } from '@deerwood/shared/life/hash';
import { type Random, seededRandom } from '@deerwood/shared/life/random';
import { isConway } from '@deerwood/shared/life/rule';
import type { PlayerIntent } from '@deerwood/shared/protocol/intents';
import type { BotLevel } from '@deerwood/shared/rounds/bot-levels';
import { hasForest, type Round } from '@deerwood/shared/rounds/round';
import type { Player } from '@deerwood/shared/rounds/round-base';
import { Searcher } from './search';

export type BotIntent = Extract<PlayerIntent, { type: 'place' | 'enter' | 'ready' }>;

/** What a bot is given for the length of one round. */
export interface BotTools {
  searcher: Searcher;
  random: Random;
}

/** One bot in one round. It is called once a tick, and returns what it asks for. */
export type Bot<R> = (round: R, player: Player, seat: BotSeat) => BotIntent[];

/** All that a bot knows of its seat. */
export interface BotSeat {
  id: number;
  bot: BotLevel | null;
  lastPlacement: number;
}

/**
 * For all of a room's bots together: a few milliseconds of a tick's 125. It is counted in work and not in time, so
 * a round plays the same on any machine. The step that crosses the line is finished.
 */
export const cellStepsPerTick = 2_000_000;
/** Other rules have no fast kernel, and some fill the forest with births, so each of their cell-steps costs more. */
const otherRuleSlowdown = 5;

/** Returns undefined for a seat that is no bot, or that sits this kind of round out. */
export type BotMaker = (round: Round, seat: BotSeat, tools: BotTools) => Bot<Round> | undefined;

export class Bots {
  /** What the last tick's thinking took. */
  cellStepsSpent = 0;
  private roundNumber = 0;
  /** By seat. */
  private readonly bots = new Map<number, { searcher: Searcher; play: Bot<Round> | undefined }>();
  /** Those who are thinking, in the order in which they will get a turn. */
  private readonly queue = new Set<Searcher>();
  private readonly makeBot: BotMaker;

  constructor(makeBot: BotMaker) {
    this.makeBot = makeBot;
  }

  /** Call once on each tick on which the round is not paused, before its time passes. */
  think<S extends BotSeat>(round: Round, seats: readonly S[]): { seat: S; intent: BotIntent }[] {
    if (round.number !== this.roundNumber) {
      this.roundNumber = round.number;
      this.bots.clear();
      this.queue.clear();
    }
    if (round.phase === 'results') return [];
    const slowdown = hasForest(round) && !isConway(round.forest.rule) ? otherRuleSlowdown : 1;
    this.shareOutThinking(cellStepsPerTick / slowdown);

    return round.players.flatMap((player) => {
      const seat = seats[player.seat - 1]!;
      const { searcher, play } = this.botAt(round, seat);
      if (!play || !player.present) return [];
      const intents = play(round, player, seat);
      if (searcher.isSearching) this.queue.add(searcher);
      return intents.map((intent) => ({ seat, intent }));
    });
  }

  private botAt(round: Round, seat: BotSeat) {
    if (!this.bots.has(seat.id)) {
      const tools = { searcher: new Searcher(), random: seededRandom(mix(round.seed, seat.id)) };
      this.bots.set(seat.id, { searcher: tools.searcher, play: this.makeBot(round, seat, tools) });
    }
    return this.bots.get(seat.id)!;
  }

  /** One step each, in turn. In a crowded room every bot thinks less, and none of them moves later. */
  private shareOutThinking(budget: number): void {
    this.cellStepsSpent = 0;
    // A set's iterator also visits what is added meanwhile, so this goes round and round the queue.
    for (const searcher of this.queue) {
      if (this.cellStepsSpent >= budget) return;
      this.queue.delete(searcher);
      if (!searcher.isSearching) continue;
      this.cellStepsSpent += searcher.advance();
      this.queue.add(searcher);
    }
  }
}
