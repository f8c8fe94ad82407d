// Long work in small pieces, which a page can spread over many frames and a server can do in one go.

/** It yields how far it has come, from 0 to 1, whenever it may be interrupted. */
export type Work<T> = Generator<number, T, void>;

export function finish<T>(work: Work<T>): T {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}

/** Post: the same work, with its progress told as a half of the whole. */
export function* half<T>(work: Work<T>, from: number): Work<T> {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
    yield from + next.value / 2;
  }
}
