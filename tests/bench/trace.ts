// CPU time within Chromium, which a busy machine disturbs far less than it does the clock.

/**
 * Code in a page or a worker calls `console.timeStamp('start')`, and after some work `console.timeStamp(name)`.
 * Returns a function that gives the milliseconds that its thread spent on each piece of work of a name.
 */
export async function traceCpu(
  browser,
  page,
  work: () => Promise<unknown>,
): Promise<(name: string) => number[]> {
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const stamps = traceEvents.filter(({ name }) => name === 'TimeStamp').sort((a, b) => a.ts - b.ts);
  return (name) =>
    stamps.flatMap(({ args, tts }, i) =>
      args.data.message === name ? [(tts - stamps[i - 1].tts) / 1000] : [],
    );
}
