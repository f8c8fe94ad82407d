// A room's way into its store: each tick's events are appended as one batch, now and then with a snapshot.
import { ticksPerSecond } from '@deerwood/shared/game/time';
import { limits } from '@deerwood/shared/limits';
import { hasForest } from '@deerwood/shared/rounds/round';
import type { Batch, Store, StoredRoom } from '../storage/store';
import { isRoundEvent, type JournalEvent } from './events';
import { type RoomState, saveState } from './room-state';

/** These bound what has to be replayed to wake a room after a crash. A cell-step is one cell for one generation. */
const batchesPerSnapshot = 200;
const cellStepsPerSnapshot = 60_000_000;
/** A room that closes with more than this to replay stores a snapshot, so that it wakes at once. */
const cellStepsAtRest = 1_000_000;

/** Time passing, and nothing else. A crash may lose a second of it, which nobody was promised. */
const isQuiet = (event: JournalEvent): event is ['step' | 'wait', number] =>
  isRoundEvent(event) && (event[0] === 'step' || event[0] === 'wait');

export class Journal {
  readonly epoch: number;
  private readonly store: Store;
  private readonly state: RoomState;
  private sequence: number;
  private bytes: number;
  private sinceSnapshot: { batches: number; cellSteps: number };
  private snapshotWanted = false;
  private unsaved: JournalEvent[] = [];
  private unsavedTicks = 0;
  private urgent = false;
  private used = false;
  private storedHostKeyHash: string | undefined;
  /** Kept until it is known to be stored, so that a retry sends the very same batch. */
  private inFlight: Batch | undefined;

  constructor(store: Store, state: RoomState, stored: StoredRoom) {
    this.store = store;
    this.state = state;
    this.epoch = stored.epoch;
    this.sequence = stored.sequence;
    this.bytes = stored.journalBytes;
    this.sinceSnapshot = { batches: stored.batches.length, cellSteps: 0 };
  }

  get nextBatch(): number {
    return this.sequence + 1;
  }

  get isFull(): boolean {
    return this.bytes >= limits.roomBytes;
  }

  /** Whether `save` must finish before anyone is told of this tick. */
  get mustSave(): boolean {
    return this.urgent || this.unsavedTicks >= ticksPerSecond;
  }

  /** The next save stores a snapshot, even with no events. */
  wantSnapshot(): void {
    this.snapshotWanted = this.urgent = true;
  }

  /** The next save starts the room's days of keeping afresh, even with no events. */
  noteUse(): void {
    this.used = this.urgent = true;
  }

  /** Call once a tick, when the events have been applied to the state and no save is unfinished. */
  add(events: readonly JournalEvent[]): void {
    const { round } = this.state;
    const cells = round && hasForest(round) ? round.forest.land.length : 0;
    for (const event of events) {
      if (isQuiet(event) && event[0] === 'step') this.sinceSnapshot.cellSteps += cells * event[1];
      const last = this.unsaved.at(-1);
      // Only single ticks merge, so that the sum stays within what one event may hold.
      const single = isQuiet(event) && event[1] <= ticksPerSecond;
      if (single && last && isQuiet(last) && last[0] === event[0] && last[1] <= 4 * ticksPerSecond) {
        this.unsaved[this.unsaved.length - 1] = [event[0], last[1] + event[1]] as JournalEvent;
      } else {
        this.unsaved.push(event);
      }
      this.urgent ||= !single;
    }
    if (this.unsaved.length > 0) this.unsavedTicks++;
  }

  /** Rejects if the store fails, and can then be called again. `fenced` means that the room has a new owner. */
  async save(): Promise<'stored' | 'fenced'> {
    const { state, store } = this;
    if (state.ended) {
      if ((await store.end(state.id, this.epoch)) === 'fenced') return 'fenced';
    } else if (this.inFlight || this.unsaved.length > 0 || this.used || this.snapshotWanted) {
      this.inFlight ??= this.makeBatch();
      const { events, snapshot, hostKeyHash } = this.inFlight;
      if ((await store.append(state.id, this.epoch, this.inFlight)) === 'fenced') return 'fenced';
      this.sinceSnapshot.batches++;
      if (snapshot) this.sinceSnapshot = { batches: 0, cellSteps: 0 };
      this.storedHostKeyHash = hostKeyHash ?? this.storedHostKeyHash;
      this.bytes += Buffer.byteLength(events);
      this.sequence++;
    }
    this.inFlight = undefined;
    this.unsaved = [];
    this.unsavedTicks = 0;
    this.urgent = this.used = this.snapshotWanted = false;
    return 'stored';
  }

  /** The last save of a room that is closing. */
  saveAtRest(): Promise<'stored' | 'fenced'> {
    if (this.sinceSnapshot.cellSteps > cellStepsAtRest) this.wantSnapshot();
    return this.save();
  }

  private makeBatch(): Batch {
    const { state, used, sinceSnapshot } = this;
    const snapshotDue =
      this.snapshotWanted ||
      sinceSnapshot.batches >= batchesPerSnapshot ||
      sinceSnapshot.cellSteps >= cellStepsPerSnapshot;
    return {
      sequence: this.nextBatch,
      events: JSON.stringify(this.unsaved),
      used,
      ...(state.hostKeyHash !== this.storedHostKeyHash && { hostKeyHash: state.hostKeyHash }),
      ...(snapshotDue && { snapshot: saveState(state) }),
    };
  }
}
