// Long work as a generator, which a page can run in slices, a worker can report on, and other code can run in one go.

/** It yields how far it has come, from 0 to 1, whenever it may be interrupted. */
export type Work<T> = Generator<number, T, void>;

export function finish<T>(work: Work<T>): T {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}

/** Returns the same work, with its progress told as a half of the whole. */
export function* half<T>(work: Work<T>, from: number): Work<T> {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
    yield from + next.value / 2;
  }
}
