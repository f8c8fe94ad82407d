// Rooms with journals of any length that pass a backup's check.
import { blankState, saveState } from '@deerwood/server/state/room-state';

export const snapshotOf = (id) => saveState(blankState(id));

/** Appends batches `first` to `last`, each different, with a snapshot at `snapshotAt`. */
export function addBatches(store, id, first, last, snapshotAt = 0) {
  const sequences = Array.from({ length: last - first + 1 }, (_, i) => first + i);
  return Promise.all(
    sequences.map((sequence) =>
      store.append(id, 0, {
        sequence,
        events: JSON.stringify([{ type: 'blanked', blanked: false, note: `Ada ${sequence}` }]),
        snapshot: sequence === snapshotAt ? snapshotOf(id) : undefined,
      }),
    ),
  );
}

export async function addRoom(store, id, batches, snapshotAt = 0) {
  await store.create(id, { sequence: 1, events: '[]' });
  await addBatches(store, id, 2, batches, snapshotAt);
}
