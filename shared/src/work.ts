// Long work as a generator, which a page can run in slices, a worker can report on, and other code can run in one go.

/** It yields how far it has come, from 0 to 1, whenever it may be interrupted. */
export type Work<T> = Generator<number, T, void>;

export function finish<T>(work: Work<T>): T {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}

/** The same work as one stage of a larger one, with its progress scaled to run from `from` to `to`. */
export function* stage<T>(work: Work<T>, from: number, to: number): Work<T> {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
    yield from + next.value * (to - from);
  }
}
