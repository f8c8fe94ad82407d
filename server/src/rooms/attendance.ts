// Who is connected to a room, and as whom.
import { limits } from '@deerwood/shared/limits';
import type { Farewell } from '@deerwood/shared/protocol/messages';
import type { ServerRefusal } from '@deerwood/shared/protocol/refusals';
import type { Credentials } from '@deerwood/shared/protocol/requests';
import { fail, ok, type Result } from '@deerwood/shared/result';
import { hashSecret } from '../secrets';
import type { RoomState } from '../state/room-state';
import { type Actor, isHost, seatOf } from '../state/room-state';
import { TokenBucket } from '../token-bucket';
import type { Peers } from './peers';

export interface Viewer extends Actor {
  readonly peer: string;
  readonly role: Credentials['role'];
  readonly seat: number | null;
  readonly bucket: TokenBucket;
}

const newBucket = () => new TokenBucket(limits.messageBurst, limits.messagesPerSecond);

export class Attendance {
  readonly viewers = new Set<Viewer>();
  readonly connectedSeats = new Set<number>();
  /** Rises whenever a seat connects or drops out. */
  changes = 0;
  /** By seat, so that connecting again does not refill it. */
  private readonly buckets = new Map<number, TokenBucket>();
  private readonly state: RoomState;
  private readonly peers: Peers;

  constructor(state: RoomState, peers: Peers) {
    this.state = state;
    this.peers = peers;
  }

  /** Checks who someone is, and whether there is room for them. They are not here until they `arrive`. */
  identify(peer: string, { role, token }: Credentials): Result<Viewer, ServerRefusal> {
    const actor = { tokenHash: role !== 'spectator' && token ? hashSecret(token) : null };
    if (role === 'player') {
      const taken = seatOf(this.state, actor);
      if (!taken) return fail('unknownSeat');
      // `review` compares these hashes on every tick, which takes no time when they are the very same string.
      const { id: seat, tokenHash } = taken;
      if (!this.buckets.has(seat)) this.buckets.set(seat, newBucket());
      return ok({ tokenHash, peer, role, seat, bucket: this.buckets.get(seat)! });
    }
    if (role === 'host' && !isHost(this.state, actor)) return fail('notHost');
    if (this.isFullFor(role)) return fail('roomFull');
    return ok({ tokenHash: actor.tokenHash, peer, role, seat: null, bucket: newBucket() });
  }

  /** A seat has one connection: a second takes it over. */
  arrive(viewer: Viewer): void {
    // Many can be identified at once, while a room wakes. Those too many are told why when they try again.
    if (this.isFullFor(viewer.role)) {
      this.dismiss(viewer);
      return;
    }
    if (viewer.seat !== null) {
      for (const other of this.viewers) if (other.seat === viewer.seat) this.dismiss(other, 'replaced');
      this.connectedSeats.add(viewer.seat);
      this.changes++;
    }
    this.viewers.add(viewer);
  }

  depart(viewer: Viewer): void {
    if (this.viewers.delete(viewer) && viewer.seat !== null) {
      this.connectedSeats.delete(viewer.seat);
      this.changes++;
    }
  }

  /** Without a farewell, they will connect again. */
  dismiss(viewer: Viewer, farewell?: Farewell): void {
    this.depart(viewer);
    if (farewell) this.peers.send([viewer.peer], ['farewell', farewell]);
    this.peers.close(viewer.peer);
  }

  /** Post: those whose seat was removed, or given to another device, have departed. They are yet to be dismissed. */
  review(): [Viewer, Farewell][] {
    const unseated: [Viewer, Farewell][] = [];
    for (const viewer of this.viewers) {
      const seat = viewer.seat === null ? undefined : this.state.seats[viewer.seat - 1];
      if (!seat || seat.tokenHash === viewer.tokenHash) continue;
      this.depart(viewer);
      unseated.push([viewer, seat.gone ? 'removed' : 'replaced']);
    }
    return unseated;
  }

  private isFullFor(role: Viewer['role']): boolean {
    if (role === 'player') return false;
    const present = [...this.viewers].filter((viewer) => viewer.role === role).length;
    return present >= (role === 'host' ? limits.hostConnections : limits.spectators);
  }
}
