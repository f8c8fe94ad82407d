// The states that undo and redo return to. The oldest are forgotten when there are too many, or they weigh too much.

export const undoLimits = { steps: 200, bytes: 64 * 2 ** 20 };

export interface UndoHistory<T> {
  readonly past: readonly T[];
  readonly future: readonly T[];
}

/** `present` can be returned to, whatever it weighs, and there is nothing to redo. */
export function pushUndo<T>(
  history: UndoHistory<T>,
  present: T,
  bytesOf: (state: T) => number,
): UndoHistory<T> {
  const past = [...history.past, present].slice(-undoLimits.steps);
  let bytes = past.reduce((sum, state) => sum + bytesOf(state), 0);
  while (bytes > undoLimits.bytes && past.length > 1) bytes -= bytesOf(past.shift()!);
  return { past, future: [] };
}

/** Returns the state to go to and the history there, or nothing if there is none in that direction. */
export function stepHistory<T>(history: UndoHistory<T>, present: T, towards: 'past' | 'future') {
  const state = history[towards].at(-1);
  if (state === undefined) return undefined;
  const [left, behind] = [history[towards].slice(0, -1), history[towards === 'past' ? 'future' : 'past']];
  const grown = [...behind, present];
  return {
    state,
    history: towards === 'past' ? { past: left, future: grown } : { past: grown, future: left },
  };
}
