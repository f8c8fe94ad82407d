// A room's loop. Each tick it decides, then writes, and only then tells.
import { tickIntervalMs } from '@deerwood/shared/game/time';
import type { Random } from '@deerwood/shared/life/random';
import { limits } from '@deerwood/shared/limits';
import type { ServerRefusal } from '@deerwood/shared/protocol/refusals';
import type { JoinRequest } from '@deerwood/shared/protocol/requests';
import { fail, type Result } from '@deerwood/shared/result';
import type { Logger } from 'pino';
import type { Clock } from '../clock';
import { type Joined, join } from '../seats/seating';
import { Journal, restore } from '../state/journal';
import type { RoomState } from '../state/room-state';
import { createTickContext, type TickContext } from '../state/tick-context';
import type { Store, StoredRoom } from '../storage/store';
import { Attendance, type Viewer } from './attendance';
import { Broadcast } from './broadcast';
import { type Connection, createConnection } from './connection';
import { decide } from './decide';
import type { Peers } from './peers';
import { RoomUpdater } from './updater';

/** A room reaches the world through these alone. */
export interface World {
  clock: Clock;
  store: Store;
  peers: Peers;
  random: Random;
  log: Pick<Logger, 'info' | 'warn' | 'error'>;
  /** Told how long after its deadline each tick begins. */
  ticking?(lateMs: number): void;
}

/** Something that waits for the next tick. Its answer is held back until the tick is stored. */
interface Request {
  decide(context: TickContext): () => void;
  abandon(): void;
}

const unavailable = fail('unavailable');
const sleepAfterMs = 5000;
const retryAfterMs = 1000;
/** After a longer hold-up the lost time is dropped, rather than played at a rush. */
const mostCatchUpMs = 4 * tickIntervalMs;

export class Room {
  readonly state: RoomState;
  readonly attendance: Attendance;
  /** Settles when the room has saved what it could and sent everyone away. */
  readonly closed: Promise<void>;
  private status: 'open' | 'stalled' | 'closing' = 'open';
  /** Each stays here until it is answered. */
  private readonly requests: Request[] = [];
  private waitingJoins = 0;
  private wantedAtMs: number;
  private readonly world: World;
  private readonly journal: Journal;
  private readonly broadcast: Broadcast;
  private readonly updater = new RoomUpdater();

  /** Throws if the stored room is damaged. */
  constructor(world: World, code: string, stored: StoredRoom) {
    this.world = world;
    this.state = restore(code, stored);
    this.journal = new Journal(world.store, this.state, stored);
    this.attendance = new Attendance(this.state, world.peers);
    this.broadcast = new Broadcast(this.state, stored.epoch, this.attendance, world.peers);
    this.wantedAtMs = world.clock.nowMs();
    this.closed = this.run();
  }

  /** Keeps the room awake a little longer. Returns false if it is already closing. */
  hold(): boolean {
    this.wantedAtMs = this.world.clock.nowMs();
    return this.status !== 'closing';
  }

  close(): Promise<void> {
    this.status = 'closing';
    return this.closed;
  }

  async join(request: JoinRequest): Promise<Result<Joined, ServerRefusal>> {
    if (this.waitingJoins >= limits.waitingJoins) return fail('tooFast');
    this.waitingJoins++;
    const joined = await new Promise<Result<Joined, ServerRefusal>>((answer) =>
      this.ask<Result<Joined, ServerRefusal>>((context) => join(context, request), answer),
    );
    this.waitingJoins--;
    return joined;
  }

  /** Pre: the viewer comes from `attendance.identify`. They are sent a snapshot on the next tick. */
  connect(viewer: Viewer): Connection {
    const { attendance, broadcast, world } = this;
    attendance.arrive(viewer);
    if (this.status === 'stalled') broadcast.send([viewer], ['stalled', true]);
    if (this.status === 'closing') attendance.dismiss(viewer);
    return createConnection(viewer, { attendance, broadcast, clock: world.clock }, (intent, answer) => {
      this.ask((context) => decide(context, viewer, intent), answer);
    });
  }

  private ask<Answer>(
    decision: (context: TickContext) => Answer,
    answer: (answer: Answer | typeof unavailable) => void,
  ): void {
    const abandon = () => answer(unavailable);
    if (this.status !== 'open') {
      abandon();
      return;
    }
    this.requests.push({
      abandon,
      decide(context) {
        const decided = decision(context);
        return () => answer(decided);
      },
    });
  }

  private async run(): Promise<void> {
    const { clock, random, log } = this.world;
    // Rooms start at different moments within a tick, so that their work does not pile up.
    let deadlineMs = clock.nowMs() + random() * tickIntervalMs;
    try {
      for (;;) {
        await clock.sleep(deadlineMs - clock.nowMs());
        if (this.attendance.viewers.size > 0) this.hold();
        if (this.status === 'closing' || clock.nowMs() - this.wantedAtMs > sleepAfterMs) break;
        this.world.ticking?.(clock.nowMs() - deadlineMs);
        await this.tick();
        deadlineMs = Math.max(deadlineMs + tickIntervalMs, clock.nowMs() - mostCatchUpMs);
      }
      this.status = 'closing';
      await this.journal.save();
    } catch (error) {
      // What is stored is sound, and everyone will return to that.
      log.error({ room: this.state.code, err: error }, 'A room closed without saving its last moments');
    }
    this.status = 'closing';
    for (const viewer of this.attendance.viewers)
      this.attendance.dismiss(viewer, this.state.ended ? 'roomEnded' : undefined);
    // Some of these may have been stored. No socket is left to hear them refused: a page asks again once it
    // has reconnected. A request for a seat does hear it, and is safe to repeat.
    for (const request of this.requests.splice(0)) request.abandon();
  }

  private async tick(): Promise<void> {
    const { state, attendance, journal } = this;
    const context = createTickContext(state, this.world.random, attendance.connectedSeats, journal.nextBatch);
    const audience = [...attendance.viewers];
    const watched = audience.length > 0;
    if (watched) this.updater.welcome(context);
    const unasked = context.recorded.length;
    const answers = this.requests.map((request) => request.decide(context));
    const promised = context.recorded.length > unasked;
    if (watched) this.updater.run(context);

    journal.add(context.recorded, promised);
    if (journal.mustSave && !(await this.saveUntilStored())) return;

    const unseated = attendance.review();
    this.broadcast.tell(context.recorded, audience);
    this.requests.splice(0, answers.length);
    for (const answer of answers) answer();
    for (const [viewer, farewell] of unseated) attendance.dismiss(viewer, farewell);
    if (state.ended) this.status = 'closing';
  }

  /** Returns false if the room has to close instead. */
  private async saveUntilStored(): Promise<boolean> {
    for (;;) {
      try {
        const stored = (await this.journal.save()) === 'stored';
        if (stored) this.setStalled(false);
        else this.status = 'closing';
        return stored;
      } catch (error) {
        if (this.status === 'closing') return false;
        if (this.status === 'open')
          this.world.log.warn({ room: this.state.code, err: error }, 'A room cannot save, and is paused');
        this.setStalled(true);
        await this.world.clock.sleep(retryAfterMs);
      }
    }
  }

  private setStalled(stalled: boolean): void {
    if (this.status !== (stalled ? 'open' : 'stalled')) return;
    this.status = stalled ? 'stalled' : 'open';
    this.broadcast.send([...this.attendance.viewers], ['stalled', stalled]);
  }
}
