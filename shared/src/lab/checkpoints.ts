// Copies of a run at some of its generations, from which any other is reached by stepping forwards.
//
// There is room for only so many. They are kept close together near the present, where a step back must be
// quick, and ever further apart away from it.

interface Checkpoints<T> {
  /** Returns the latest that is not after this generation, or else the first. */
  atOrBefore(generation: number): T;
  has(generation: number): boolean;
  /** Pre: it is of the present generation, which has none yet. */
  add(checkpoint: T): void;
  count(): number;
}

/** Pre: `most` is at least 3. `first` is never dropped. */
export function createCheckpoints<T extends { generation: number }>(first: T, most: number): Checkpoints<T> {
  const kept = [first];
  const placeOf = (generation: number) => kept.findLastIndex((other) => other.generation <= generation);

  /** Drops the one whose loss leaves the smallest gap, measured against its distance from the present. */
  function thin(present: number): void {
    let [cheapest, least] = [1, Infinity];
    for (let i = 1; i < kept.length - 1; i++) {
      const gap = kept[i + 1]!.generation - kept[i - 1]!.generation;
      const cost = gap / Math.abs(kept[i]!.generation - present);
      if (cost < least) [cheapest, least] = [i, cost];
    }
    kept.splice(cheapest, 1);
  }

  return {
    atOrBefore: (generation) => kept[placeOf(generation)] ?? first,
    has: (generation) => kept[placeOf(generation)]?.generation === generation,
    add(checkpoint) {
      kept.splice(placeOf(checkpoint.generation) + 1, 0, checkpoint);
      if (kept.length > most) thin(checkpoint.generation);
    },
    count: () => kept.length,
  };
}
