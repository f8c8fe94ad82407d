// Reading a room back from its store, without holding up the rooms that are playing.
import type { Work } from '@deerwood/shared/work';
import { finish } from '@deerwood/shared/work';
import type { Clock } from '../clock';
import type { Store, StoredRoom } from '../storage/store';
import { applyToRoom, type JournalEvent } from './events';
import { blankState, loadState, type RoomState } from './room-state';
import { upgradeEvent } from './upgrade';

/** The events as they were stored, which for an old room is not today's shape. */
export const parseBatches = (batches: string[]): JournalEvent[] =>
  batches.flatMap((events) => JSON.parse(events));

/** Can be interrupted after every generation: in a large, crowded forest one takes milliseconds. */
function* replay(state: RoomState, batches: string[]): Work<void> {
  for (const [i, batch] of batches.entries()) {
    for (const event of parseBatches([batch])) {
      if (Array.isArray(event) && event[0] === 'step') {
        for (let left = event[1]; left > 0; left--) {
          applyToRoom(state, ['step', 1]);
          yield i / batches.length;
        }
      } else {
        const upgraded = upgradeEvent(event, state);
        if (upgraded) applyToRoom(state, upgraded);
      }
    }
    yield (i + 1) / batches.length;
  }
}

/** In one go, for when nothing else is waiting. */
export const applyBatches = (state: RoomState, batches: string[]): void => finish(replay(state, batches));

/** Throws if the stored room is damaged. */
export function restore(
  id: string,
  { snapshot, batches }: Pick<StoredRoom, 'snapshot' | 'batches'>,
): RoomState {
  const state = snapshot === null ? blankState(id) : loadState(snapshot);
  applyBatches(state, batches);
  return state;
}

const sliceMs = 5;

export interface Restored {
  state: RoomState;
  /** It took long enough that a new snapshot should be stored at once. */
  slow: boolean;
}

export class Restorer {
  private readonly clock: Clock;
  private readonly store: Store;
  /** Slow rooms take turns, so that together they cost the others no more than one does. */
  private turn: Promise<void> = Promise.resolve();

  constructor(clock: Clock, store: Store) {
    this.clock = clock;
    this.store = store;
  }

  /** Returns undefined if the room is damaged, and rejects if the store fails or `signal` is aborted. */
  async restore(id: string, stored: StoredRoom, signal: AbortSignal): Promise<Restored | undefined> {
    const quick = await this.fromSnapshot(id, stored, signal);
    if (quick || stored.snapshot === null) return quick;
    // A snapshot is only a short cut: the whole journal leads to the same place.
    const state = blankState(id);
    let sequence = 0;
    for await (const batches of this.store.stream(id, 1, stored.sequence)) {
      if (!(await this.run(replay(state, batches), signal))) return undefined;
      sequence += batches.length;
    }
    return sequence === stored.sequence ? { state, slow: true } : undefined;
  }

  private async fromSnapshot(id: string, { snapshot, batches }: StoredRoom, signal: AbortSignal) {
    let state = blankState(id);
    function* work(): Work<void> {
      if (snapshot !== null) state = loadState(snapshot);
      yield* replay(state, batches);
    }
    const slices = await this.run(work(), signal);
    return slices ? { state, slow: slices > 1 } : undefined;
  }

  /** Returns how many slices it took, or 0 if it threw. The error is dropped, since a parser's can quote names. */
  private async run(work: Work<void>, signal: AbortSignal): Promise<number> {
    for (let slices = 1; ; slices++) {
      signal.throwIfAborted();
      try {
        for (const endMs = this.clock.nowMs() + sliceMs; ; ) {
          if (work.next().done) return slices;
          if (this.clock.nowMs() >= endMs) break;
        }
      } catch {
        return 0;
      }
      this.turn = this.turn.then(() => this.clock.sleep(0));
      await this.turn;
    }
  }
}
