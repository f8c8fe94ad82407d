// Presses, which are the only moments at which Safari lets a page start sound or keep the screen awake.

/** Returns a function that stops it. A touch counts as a press only when it ends. */
export function onEachPress(act: () => void): () => void {
  const listening = new AbortController();
  for (const type of ['click', 'touchend', 'keydown'])
    addEventListener(type, act, { capture: true, signal: listening.signal });
  return () => listening.abort();
}
