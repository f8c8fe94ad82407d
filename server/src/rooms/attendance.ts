// Who is connected to a room, as whom, and how much each may send.

import { limits } from '@deerwood/shared/limits';
import type { Farewell, ServerMessage } from '@deerwood/shared/protocol/messages';
import type { ServerRefusal } from '@deerwood/shared/protocol/refusals';
import type { Credentials } from '@deerwood/shared/protocol/requests';
import { fail, ok, type Result } from '@deerwood/shared/result';
import { actorWith } from '../secrets';
import { type Actor, isHost, type RoomState, seatWithToken } from '../state/room-state';
import { TokenBucket } from '../token-bucket';

const newRates = () => ({
  messages: new TokenBucket(limits.messageBurst, limits.messagesPerSecond),
  pointerBytes: new TokenBucket(limits.pointerBytesBurst, limits.pointerBytesPerSecond),
  journalBytes: new TokenBucket(limits.seatBytesBurst, limits.seatBytesPerSecond),
});

export interface Viewer extends Actor {
  readonly peer: string;
  /** A `projector` is a spectator who has shown the host's key. It is told no more than any other. */
  readonly role: Credentials['role'] | 'projector';
  readonly seat: number | null;
  /** The room's code when they came. */
  readonly code: string;
  readonly language?: string;
  readonly rates: ReturnType<typeof newRates>;
}

export class Attendance {
  readonly viewers = new Set<Viewer>();
  readonly connectedSeats = new Set<number>();
  /** Rises whenever a seat connects or drops out, or `mixesLanguages` changes. */
  changes = 0;
  /** By seat, so that connecting again does not refill them. */
  private readonly rates = new Map<number, Pick<Viewer, 'tokenHash' | 'rates'>>();
  /** Whether pages in different languages have been here at once. It stays so, or names would keep changing. */
  mixesLanguages = false;
  private readonly state: RoomState;
  private readonly peers: Peers;

  constructor(state: RoomState, peers: Peers) {
    this.state = state;
    this.peers = peers;
  }

  /** Checks who someone is, and whether there is room for them. They are not here until they `arrive`. */
  identify(peer: string, { role, token, language }: Credentials): Result<Viewer, ServerRefusal> {
    const { state } = this;
    const actor = actorWith(token);
    const unseated = { peer, code: state.code, language, seat: null, tokenHash: null, rates: newRates() };
    switch (role) {
      case 'player': {
        const seat = actor.tokenHash && seatWithToken(state, actor.tokenHash);
        if (!seat) return fail('unknownSeat');
        // `review` compares these hashes on every tick, which takes no time when they are the very same string.
        const { id, tokenHash } = seat;
        if (this.rates.get(id)?.tokenHash !== tokenHash)
          this.rates.set(id, { tokenHash, rates: unseated.rates });
        return ok({ ...unseated, ...this.rates.get(id), role, seat: id });
      }
      case 'host':
        return isHost(state, actor) ? ok({ ...unseated, ...actor, role }) : fail('notHost');
      case 'spectator':
        if (isHost(state, actor)) return ok({ ...unseated, role: 'projector' });
        return this.withRole(role).length < limits.spectators ? ok({ ...unseated, role }) : fail('roomFull');
    }
  }

  /** A seat has one connection, and a second takes it over. The host's newest screens are the ones that stay. */
  arrive(viewer: Viewer): void {
    const alike = this.withRole(viewer.role);
    if (viewer.role === 'player') {
      for (const other of alike) if (other.seat === viewer.seat) this.dismiss(other, 'replaced');
      this.connectedSeats.add(viewer.seat!);
      this.changes++;
    } else if (viewer.role !== 'spectator') {
      if (alike.length >= limits.hostConnections) this.dismiss(alike[0]!, 'replaced');
    } else if (alike.length >= limits.spectators) {
      // Many can be identified at once, while a room wakes. Those too many are told why when they try again.
      this.dismiss(viewer);
      return;
    }
    this.viewers.add(viewer);
    const differs = ({ language }: Viewer) => language && language !== viewer.language;
    if (!this.mixesLanguages && viewer.language && [...this.viewers].some(differs)) {
      this.mixesLanguages = true;
      this.changes++;
    }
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

  /** Lets those depart who may no longer be here, and returns them. They are yet to be dismissed. */
  review(): [Viewer, Farewell][] {
    const unwelcome: [Viewer, Farewell][] = [];
    for (const viewer of this.viewers) {
      const farewell = this.farewellFor(viewer);
      if (!farewell) continue;
      this.depart(viewer);
      unwelcome.push([viewer, farewell]);
    }
    return unwelcome;
  }

  private farewellFor({ role, seat, code, tokenHash }: Viewer): Farewell | undefined {
    if (role === 'host' && this.state.classId && !isHost(this.state, { tokenHash })) return 'replaced';
    if (seat === null) return role === 'spectator' && code !== this.state.code ? 'codeChanged' : undefined;
    const held = this.state.seats[seat - 1]!;
    if (held.status === 'erased') return 'removed';
    if (held.status === 'left' || held.status === 'removed') return held.status;
    return held.tokenHash === tokenHash ? undefined : 'replaced';
  }

  private withRole(role: Viewer['role']): Viewer[] {
    return [...this.viewers].filter((viewer) => viewer.role === role);
  }
}

export interface Peers {
  /** One call for many peers lets the message be encoded once. */
  send(peers: readonly string[], message: ServerMessage): void;
  /** Unless it was sent a farewell first, the peer will connect again. */
  close(peer: string): void;
}
