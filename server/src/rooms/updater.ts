// What a room does by itself on each tick, while anyone is connected.

import { generationsDue, ticksPerSecond } from '@deerwood/shared/game/time';
import { limits } from '@deerwood/shared/limits';
import type { Round } from '@deerwood/shared/rounds/round';
import { Bots } from '../bots/bots';
import { admitLatecomers, keepLastCall, recordResult, startRound } from '../rounds/lifecycle';
import { makeBot, refereeOf } from '../rounds/referees';
import { presentSeats, roundInPlay, seatWithToken } from '../state/room-state';
import type { TickContext } from '../state/tick-context';
import { TokenBucket } from '../token-bucket';
import { decideForPlayer } from './player-intents';

/** Long enough for the host of a friends' room to refresh their page. */
const hostGraceTicks = 10 * ticksPerSecond;

export class RoomUpdater {
  private ticks = 0;
  private hostAwayTicks = 0;
  private readonly latecomers = new TokenBucket(limits.colonies, limits.latecomersPerSecond);
  private readonly bots = new Bots(makeBot);

  /** Comes before the tick's intents, so that a latecomer's first placement finds their colony. */
  welcome(context: TickContext): void {
    const round = roundInPlay(context.state);
    if (round) admitLatecomers(context, round, this.latecomers);
  }

  run(context: TickContext): void {
    const { state } = context;
    this.ticks++;
    if (state.mode === 'friends') this.keepAHost(context);
    if (state.startsItself && context.connected.size > 0) startRound(context);

    const round = roundInPlay(state);
    if (!round) return;
    if (!round.paused) {
      for (const { seat, intent } of this.bots.think(round, state.seats))
        decideForPlayer(context, seat, intent);
      this.passTime(context, round);
    }
    keepLastCall(context, round);
    if (round.countdown === 0) this.closeCountdown(context, round);
    recordResult(context);
  }

  private keepAHost({ state, connected, record }: TickContext): void {
    const host = seatWithToken(state, state.hostKeyHash);
    const here = presentSeats(state).filter(({ id }) => connected.has(id));
    const creator = here.find(({ id }) => id === state.creator);
    this.hostAwayTicks = host && connected.has(host.id) ? 0 : this.hostAwayTicks + 1;
    const heir = creator ?? (host && this.hostAwayTicks < hostGraceTicks ? host : here[0]);
    if (heir?.tokenHash && heir !== host) record({ type: 'hostChanged', hostKeyHash: heir.tokenHash });
  }

  private passTime({ record }: TickContext, round: Round): void {
    if (round.phase !== 'running') {
      record(['wait', 1]);
      return;
    }
    const generations = generationsDue(this.ticks, round.speed);
    if (generations > 0) record(['step', generations]);
  }

  private closeCountdown({ state, random, record }: TickContext, round: Round): void {
    const events = refereeOf(round).whenTimeIsUp?.(round, state.entries, random) ?? [];
    for (const event of events) record(event);
    if (events.length > 0) record({ type: 'entriesCleared' });
  }
}
