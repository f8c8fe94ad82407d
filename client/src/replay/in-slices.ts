// Does long work a slice at a time, so that the page goes on answering however much there is.
import type { Work } from '@deerwood/shared/work';

const sliceMs = 25;

/** Unlike a timer, a message is not slowed down in a tab that was opened in the background. */
const breathe = () =>
  new Promise((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(0);
  });

/** Returns undefined if it was given up. */
export async function inSlices<T>(
  work: Work<T>,
  life: AbortSignal,
  onProgress?: (done: number) => void,
): Promise<T | undefined> {
  while (!life.aborted) {
    const untilMs = performance.now() + sliceMs;
    let next = work.next();
    while (!next.done && performance.now() < untilMs) next = work.next();
    if (next.done) return next.value;
    onProgress?.(next.value);
    await breathe();
  }
  return undefined;
}
