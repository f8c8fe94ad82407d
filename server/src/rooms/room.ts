// A room's loop. Each tick it decides, then writes, and only then tells.

import { tickIntervalMs } from '@deerwood/shared/game/time';
import type { Random } from '@deerwood/shared/life/random';
import { limits } from '@deerwood/shared/limits';
import type { HostIntent } from '@deerwood/shared/protocol/intents';
import type { ServerRefusal } from '@deerwood/shared/protocol/refusals';
import type { JoinRequest } from '@deerwood/shared/protocol/requests';
import { makeCode } from '@deerwood/shared/protocol/room-code';
import { fail, ok, type Result } from '@deerwood/shared/result';
import type { Logger } from 'pino';
import type { Clock } from '../clock';
import type { Joined } from '../seats/seating';
import { Journal } from '../state/journal';
import type { Restored } from '../state/restore';
import { isHost, type RoomState } from '../state/room-state';
import { createTickContext } from '../state/tick-context';
import type { Store, StoredRoom } from '../storage/store';
import type { Peers } from './attendance';
import { Attendance, type Viewer } from './attendance';
import { Broadcast } from './broadcast';
import type { ClassLink } from './class-link';
import { type Connection, createConnection } from './connection';
import type { StoredIntent } from './decide';
import { RequestQueue } from './request-queue';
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

const unavailable = fail('unavailable');
const sleepAfterMs = 5000;
const retryAfterMs = 1000;
const confirmEveryMs = 5000;
/** After a longer hold-up the lost time is dropped, rather than played at a rush. */
const mostCatchUpMs = 4 * tickIntervalMs;

export class Room {
  readonly state: RoomState;
  readonly attendance: Attendance;
  /** Settles when the room has saved what it could and sent everyone away. */
  readonly closed: Promise<void>;
  private status: 'open' | 'stalled' | 'closing' = 'open';
  private readonly requests: RequestQueue;
  private wantedAtMs: number;
  private hostCame = false;
  /** When the store last showed that no other server has taken the room. */
  private confirmedAtMs: number;
  private readonly world: World;
  private readonly journal: Journal;
  private readonly broadcast: Broadcast;
  private readonly classLink: ClassLink | undefined;
  private readonly updater = new RoomUpdater();

  constructor(world: World, stored: StoredRoom, { state, slow }: Restored, classLink?: ClassLink) {
    this.classLink = classLink;
    this.world = world;
    this.state = state;
    this.journal = new Journal(world.store, state, stored);
    if (slow) this.journal.wantSnapshot();
    this.requests = new RequestQueue(this.journal);
    this.attendance = new Attendance(this.state, world.peers);
    this.broadcast = new Broadcast(this.state, stored.epoch, this.attendance, world.peers);
    this.wantedAtMs = this.confirmedAtMs = world.clock.nowMs();
    this.closed = this.run();
  }

  /** Keeps the room awake a little longer. Returns false if it is already closing. */
  hold(): boolean {
    this.wantedAtMs = this.world.clock.nowMs();
    return !this.isClosing;
  }

  get isClosing(): boolean {
    return this.status === 'closing';
  }

  close(): Promise<void> {
    this.status = 'closing';
    return this.closed;
  }

  /** Resolves once the room's copy of its class is as new as the tables. */
  async catchUp(): Promise<void> {
    if (this.status === 'open') await this.classLink?.caughtUp();
  }

  join(request: JoinRequest): Promise<Result<Joined, ServerRefusal>> {
    // The card may have been issued or replaced on another server a moment ago.
    if (request.seatCode !== undefined) this.classLink?.wantRead();
    return new Promise((answer) =>
      this.status === 'open' ? this.requests.addJoin(request, answer) : answer(unavailable),
    );
  }

  /** Takes a viewer from `attendance.identify`. They are sent a snapshot on the next tick. */
  connect(viewer: Viewer): Connection {
    const { attendance, broadcast, world } = this;
    attendance.arrive(viewer);
    if (this.status === 'stalled') broadcast.send([viewer], ['stalled', true]);
    if (this.status === 'closing') attendance.dismiss(viewer);
    // A host who opens their room is using it, even if they change nothing. Nobody else is.
    this.hostCame ||= isHost(this.state, viewer);
    return createConnection(viewer, { attendance, broadcast, clock: world.clock }, async (intent, answer) => {
      if (intent.type === 'answer') {
        if (this.status !== 'open') return answer(unavailable);
        return answer((await this.classLink?.saveAnswer(viewer, intent)) ?? fail('notNow'));
      }
      const ready = intent.type === 'newCode' ? await this.reserveCode(viewer, intent) : ok(intent);
      if (!ready.ok) answer(ready);
      else if (this.status !== 'open') answer(unavailable);
      else this.requests.addIntent(viewer, ready.value, answer);
    });
  }

  private async reserveCode(
    viewer: Viewer,
    intent: Extract<HostIntent, { type: 'newCode' }>,
  ): Promise<Result<StoredIntent, ServerRefusal>> {
    const { state, world } = this;
    if (!isHost(state, viewer)) return fail('notHost');
    if (state.codesUsed >= limits.codesPerRoom) return fail('roomTooLarge');
    try {
      for (;;) {
        const code = makeCode(world.random);
        if (await world.store.addCode(state.id, code)) return ok({ ...intent, code });
        if (this.status !== 'open') return unavailable;
      }
    } catch {
      return unavailable;
    }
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
      await this.journal.saveAtRest();
    } catch (error) {
      // What is stored is sound, and everyone will return to that.
      log.error({ room: this.state.id, err: error }, 'A room closed without saving its last moments');
    }
    this.status = 'closing';
    for (const viewer of this.attendance.viewers)
      this.attendance.dismiss(viewer, this.state.ended ? 'roomEnded' : undefined);
    // Some of these may have been stored. No socket is left to hear them refused: a page asks again once it
    // has reconnected. A request for a seat does hear it, and is safe to repeat.
    this.requests.abandon();
    this.classLink?.close();
  }

  private async tick(): Promise<void> {
    const { state, attendance, journal, classLink } = this;
    const caughtUp = classLink && (await classLink.refresh());
    const context = createTickContext(state, this.world, attendance.connectedSeats, journal.nextBatch);
    const audience = [...attendance.viewers];
    const watched = audience.length > 0;
    const savers = classLink?.follow(context);
    if (watched) this.updater.welcome(context);
    const decided = this.requests.decide(context);
    if (watched) this.updater.run(context);

    if (decided.changedRoom || this.hostCame || (state.lesson && watched && savers?.size)) journal.noteUse();
    this.hostCame = false;
    journal.add(context.recorded);
    classLink?.add(context);
    if ((journal.mustSave || classLink?.mustSave) && !(await this.saveUntilStored())) return caughtUp?.();

    const unwelcome = attendance.review();
    this.broadcast.tell(context, audience, decided.hostAsked, savers);
    this.requests.answer();
    caughtUp?.();
    for (const [viewer, farewell] of unwelcome) attendance.dismiss(viewer, farewell);
    if (state.ended) this.status = 'closing';
    else if (watched && context.nowMs - this.confirmedAtMs >= confirmEveryMs) void this.confirmOwnership();
  }

  /** A write shows that another server has taken the room. One that writes nothing has to ask. */
  private async confirmOwnership(): Promise<void> {
    const { clock, store } = this.world;
    this.confirmedAtMs = clock.nowMs();
    if (!(await store.isCurrent(this.state.id, this.journal.epoch).catch(() => true)))
      this.status = 'closing';
  }

  /** Returns false if the room has to close instead. */
  private async saveUntilStored(): Promise<boolean> {
    for (;;) {
      try {
        await this.classLink?.saveUpdates();
        const stored = (await this.journal.save()) === 'stored';
        if (stored) await this.classLink?.saveResults();
        this.confirmedAtMs = this.world.clock.nowMs();
        if (stored) this.setStalled(false);
        else this.status = 'closing';
        return stored;
      } catch (error) {
        if (this.status === 'closing') return false;
        if (this.status === 'open')
          this.world.log.warn({ room: this.state.id, err: error }, 'A room cannot save, and is paused');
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
