// One viewer's side of the protocol, without a socket or a screen: what to do with each message, and what to send.

import type { Cell } from '../life/cells';
import type { Intent } from '../protocol/intents';
import type { Farewell, Frame, Pointer, ServerMessage } from '../protocol/messages';
import type { Ack, ServerRefusal } from '../protocol/refusals';
import type { RoomView, YouView } from '../protocol/views';
import type { RoundEvent } from '../rounds/events';
import { generationOf, type Round } from '../rounds/round';
import { Outbox, type Placement } from './outbox';
import { Replica } from './replica';

/** The way to the server. An answer may never come, if the connection drops. */
export interface Uplink {
  intent(intent: Intent, answer: (ack: Ack) => void): void;
  seen(frame: number): void;
  resync(): void;
}

export interface SessionListener {
  /** Something in the session has changed. */
  changed(): void;
  applied?(events: RoundEvent[]): void;
  /** A placement will not happen. */
  refused?(reason: ServerRefusal): void;
  pointed?(pointer: Pointer): void;
}

/** A request for a snapshot can be lost or refused, so it is repeated while frames show that one is needed. */
const resyncEveryMs = 2000;

export class Session {
  /** Online from the first snapshot of a connection. A farewell is final. */
  status: 'connecting' | 'online' | 'offline' | Farewell = 'connecting';
  stalled = false;
  room: RoomView | null = null;
  you: YouView | null = null;

  private readonly replica = new Replica();
  private readonly outbox = new Outbox();
  private readonly uplink: Uplink;
  private readonly listener: SessionListener;
  private readonly nowMs: () => number;
  private resyncedAtMs = -Infinity;

  constructor(uplink: Uplink, listener: SessionListener, nowMs: () => number) {
    this.uplink = uplink;
    this.listener = listener;
    this.nowMs = nowMs;
  }

  get round(): Round | null {
    return this.replica.round;
  }

  get pending(): Placement[] {
    return this.outbox.pending;
  }

  /** A round must have begun. While offline, the placement waits a little for the connection to return. */
  place(cells: Cell[]): void {
    const moment = { round: this.round!.number, generation: generationOf(this.round) };
    const placement = this.outbox.add(moment, cells, this.nowMs());
    if (this.status === 'online') this.send(placement);
    this.listener.changed();
  }

  disconnected(): void {
    if (this.status === 'online') this.status = 'offline';
    this.stalled = false;
    this.listener.changed();
  }

  receive(message: ServerMessage): void {
    switch (message[0]) {
      case 'frame':
        this.follow(message[1]);
        break;
      case 'snapshot':
        this.replica.load(message[1]);
        this.resyncedAtMs = -Infinity;
        if (this.status === 'connecting' || this.status === 'offline') this.resume();
        break;
      case 'room':
        this.room = message[1];
        break;
      case 'you':
        this.you = message[1];
        break;
      case 'stalled':
        this.stalled = message[1];
        break;
      case 'farewell':
        this.status = message[1];
        break;
      case 'pointer':
        this.listener.pointed?.(message[1]);
        return;
    }
    this.listener.changed();
  }

  private follow(frame: Frame): void {
    const [, number, events, checksum] = frame;
    const outcome = this.replica.apply(frame);
    if (checksum !== undefined) this.uplink.seen(number);
    if (outcome === 'applied') this.listener.applied?.(events);
    if (outcome === 'needsSnapshot' && this.nowMs() - this.resyncedAtMs >= resyncEveryMs) {
      this.resyncedAtMs = this.nowMs();
      this.uplink.resync();
    }
  }

  private resume(): void {
    this.status = 'online';
    const dropped = this.outbox.resume(this.you?.lastPlacement ?? 0, this.nowMs());
    if (dropped > 0) this.listener.refused?.('stale');
    for (const placement of this.outbox.pending) this.send(placement);
  }

  private send(placement: Placement): void {
    this.uplink.intent(placement, (ack) => {
      this.outbox.settle(placement);
      if (!ack.ok && ack.error !== 'repeated') this.listener.refused?.(ack.error);
      this.listener.changed();
    });
  }
}
