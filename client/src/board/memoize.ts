// A cache of one value, for work that most frames can skip.

/** Post: a function that runs `make` only when its key differs from the last one. */
export function memoizeLast<T>(): (key: string, make: (last?: T) => T) => T {
  let last: { key: string; value: T } | undefined;
  return (key, make) => {
    if (last?.key !== key) last = { key, value: make(last?.value) };
    return last.value;
  };
}
