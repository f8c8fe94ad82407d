// A room's bots. They see only the round, send the intents that a player would, and share one budget for thinking.
import type { Round } from '@deerwood/shared/game/round';
import { isConway } from '@deerwood/shared/life/rule';
import type { BotLevel } from '@deerwood/shared/protocol/intents';
import { levels } from './levels';
import { type BotIntent, Mind } from './mind';
import type { Style } from './style';

/** All that a bot knows of its seat. */
export interface BotSeat {
  id: number;
  bot: BotLevel | null;
  lastPlacement: number;
}

/**
 * For all of a room's bots together: a few milliseconds of a tick's 125. It is counted in work and not in time, so
 * a round plays the same on any machine. The effort that crosses the line is finished.
 */
export const cellStepsPerTick = 2_000_000;
/** Other rules have no fast kernel, and some fill the forest with births, so each of their cell-steps costs more. */
const otherRuleSlowdown = 5;

export class Bots {
  /** What the last tick's thinking took. */
  cellStepsSpent = 0;
  private roundNumber = 0;
  private readonly minds = new Map<number, Mind>();
  /** Those who are thinking, in the order in which they will get a turn. */
  private readonly queue = new Set<Mind>();
  private readonly styleOf: (seat: BotSeat) => Style | null;

  /** `styleOf` lets a simulation seat other ways of playing. A seat without a style is left alone. */
  constructor(styleOf = ({ bot }: BotSeat) => bot && levels[bot]) {
    this.styleOf = styleOf;
  }

  /** Call once on each tick on which the round is not paused, before its time passes. */
  think<S extends BotSeat>(round: Round, seats: readonly S[]): { seat: S; intent: BotIntent }[] {
    if (round.number !== this.roundNumber) {
      this.roundNumber = round.number;
      this.minds.clear();
      this.queue.clear();
    }
    if (round.kind === 'predict' || round.phase === 'results') return [];
    this.shareOutThinking(cellStepsPerTick / (isConway(round.forest.rule) ? 1 : otherRuleSlowdown));

    return round.players.flatMap((player) => {
      const seat = seats[player.seat - 1]!;
      const style = player.present && this.styleOf(seat);
      if (!style) return [];
      const mind = this.minds.get(seat.id) ?? new Mind(round.seed, seat.id);
      this.minds.set(seat.id, mind);
      const intents =
        round.kind === 'live'
          ? mind.playLive(round, player, style, seat.lastPlacement + 1)
          : mind.playBlueprint(round, player, style);
      if (mind.thinking) this.queue.add(mind);
      return intents.map((intent) => ({ seat, intent }));
    });
  }

  /** One effort each, in turn. In a crowded room every bot thinks less, and none of them moves later. */
  private shareOutThinking(budget: number): void {
    this.cellStepsSpent = 0;
    // A set's iterator also visits what is added meanwhile, so this goes round and round the queue.
    for (const mind of this.queue) {
      if (this.cellStepsSpent >= budget) return;
      this.queue.delete(mind);
      if (!mind.thinking) continue;
      this.cellStepsSpent += mind.ponder();
      this.queue.add(mind);
    }
  }
}
