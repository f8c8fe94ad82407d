// Placements that have been made and not yet answered. Each is applied once at most, however often it is sent.
import type { Cell } from '../life/cells';
import { limits } from '../limits';
import type { PlayerIntent } from '../protocol/intents';

export type Placement = Extract<PlayerIntent, { type: 'place' }>;

export class Outbox {
  private waiting: { placement: Placement; madeAtMs: number }[] = [];
  private lastId = 0;

  get pending(): Placement[] {
    return this.waiting.map(({ placement }) => placement);
  }

  add(moment: { round: number; generation: number }, cells: Cell[], nowMs: number): Placement {
    const placement: Placement = { type: 'place', id: ++this.lastId, ...moment, cells };
    this.waiting.push({ placement, madeAtMs: nowMs });
    return placement;
  }

  settle(placement: Placement): void {
    this.waiting = this.waiting.filter((each) => each.placement !== placement);
  }

  /**
   * Call on each new connection, with the id that the server last accepted from this seat.
   * What is still pending should be sent again, in order. Returns how many were too old for that.
   */
  resume(lastAccepted: number, nowMs: number): number {
    this.lastId = Math.max(this.lastId, lastAccepted);
    const unanswered = this.waiting.filter(({ placement }) => placement.id > lastAccepted);
    this.waiting = unanswered.filter(({ madeAtMs }) => nowMs - madeAtMs <= limits.placementAgeSeconds * 1000);
    return unanswered.length - this.waiting.length;
  }
}
