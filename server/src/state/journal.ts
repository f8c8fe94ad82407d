// A room's way to its store: reading the room back, and appending each tick's events as one batch.
import { ticksPerSecond } from '@deerwood/shared/game/time';
import type { Batch, Store, StoredRoom } from '../storage/store';
import { applyToRoom, isRoundEvent, type JournalEvent } from './events';
import { blankState, loadState, type RoomState, saveState } from './room-state';

/** Bounds how much of the journal has to be replayed to wake a room. */
const batchesPerSnapshot = 200;

export const parseBatches = (batches: string[]): JournalEvent[] =>
  batches.flatMap((events) => JSON.parse(events));

/** Throws if the stored room is damaged. */
export function restore(
  code: string,
  { snapshot, batches }: Pick<StoredRoom, 'snapshot' | 'batches'>,
): RoomState {
  const state = snapshot === null ? blankState(code) : loadState(snapshot);
  for (const event of parseBatches(batches)) applyToRoom(state, event);
  return state;
}

/** Time passing, and nothing else. A crash may lose a second of it, which nobody was promised. */
const isQuiet = (event: JournalEvent): event is ['step' | 'wait', number] =>
  isRoundEvent(event) && (event[0] === 'step' || event[0] === 'wait');

export class Journal {
  readonly epoch: number;
  private readonly store: Store;
  private readonly state: RoomState;
  private sequence: number;
  private sinceSnapshot: number;
  private unsaved: JournalEvent[] = [];
  private unsavedTicks = 0;
  private urgent = false;
  /** Kept until it is known to be stored, so that a retry sends the very same batch. */
  private inFlight: Batch | undefined;

  constructor(store: Store, state: RoomState, stored: StoredRoom) {
    this.store = store;
    this.state = state;
    this.epoch = stored.epoch;
    this.sequence = stored.sequence;
    this.sinceSnapshot = stored.batches.length;
  }

  get nextBatch(): number {
    return this.sequence + 1;
  }

  /** Whether `save` must finish before anyone is told of this tick. */
  get mustSave(): boolean {
    return this.urgent || this.unsavedTicks >= ticksPerSecond;
  }

  /**
   * Call once a tick. Pre: the events have been applied to the state, and no save is unfinished.
   * `promised` says that someone asked for one of them and will be told that it is done.
   */
  add(events: readonly JournalEvent[], promised: boolean): void {
    this.urgent ||= promised;
    for (const event of events) {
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
      if ((await store.end(state.code, this.epoch)) === 'fenced') return 'fenced';
    } else if (this.unsaved.length > 0) {
      this.inFlight ??= {
        sequence: this.nextBatch,
        events: JSON.stringify(this.unsaved),
        ...(this.sinceSnapshot >= batchesPerSnapshot && { snapshot: saveState(state) }),
      };
      if ((await store.append(state.code, this.epoch, this.inFlight)) === 'fenced') return 'fenced';
      this.sinceSnapshot = this.inFlight.snapshot ? 0 : this.sinceSnapshot + 1;
      this.sequence++;
    }
    this.inFlight = undefined;
    this.unsaved = [];
    this.unsavedTicks = 0;
    this.urgent = false;
    return 'stored';
  }
}
