// A client's copy of the round, kept up by applying the server's events with the server's own reducer.

import type { Frame, Snapshot } from '../protocol/messages';
import { applyEvent, loadRound, type Round, roundChecksum } from '../rounds/round';

export class Replica {
  round: Round | null = null;
  private epoch = 0;
  private number = 0;
  /** False from the moment something is amiss until a snapshot mends it. */
  private sound = false;

  /** A snapshot is always believed. Its epoch can be lower than the last, when a backup has been restored. */
  load({ epoch, number, round }: Snapshot): void {
    this.round = round && loadRound(round);
    this.epoch = epoch;
    this.number = number;
    this.sound = true;
  }

  /** Whatever goes wrong, be it a gap, a new epoch or a wrong checksum, has the one cure: a snapshot. */
  apply([epoch, number, events, checksum]: Frame): 'applied' | 'ignored' | 'needsSnapshot' {
    if (epoch < this.epoch || (epoch === this.epoch && number <= this.number)) return 'ignored';
    this.sound &&= epoch === this.epoch && number === this.number + 1;
    if (!this.sound) return 'needsSnapshot';
    try {
      for (const event of events) this.round = applyEvent(this.round, event);
      this.sound = checksum === undefined || (this.round !== null && checksum === roundChecksum(this.round));
    } catch {
      this.sound = false;
    }
    this.number = number;
    return this.sound ? 'applied' : 'needsSnapshot';
  }
}
