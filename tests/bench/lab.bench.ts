// How soon the Lab's controls answer while the largest forest runs flat out, against the same presses while it is
// paused, in Chromium with no GPU.
//
// Each press is timed from the input event to the frame that shows its effect. The clock also counts whatever
// else the machine was doing, so the CPU time of the page's own thread in that span is given beside it.
import { labLink } from '@deerwood/shared/set-up/link';
import { largestLabSide, randomSetUp } from '@deerwood/shared/set-up/set-up';
import { onSite } from './browser';
import { duration, figure, type Row, verdict } from './table';
import { median } from './timing';

const rounds = 8;
const counter = '[title="Jump to a generation"]';
/** Each button is pressed in turn, and has answered once the page matches the selector or holds the words. */
const presses = [
  { what: 'choosing a tool', button: 'Look', selector: '[title=Look][aria-pressed=true]' },
  { what: 'choosing a tool', button: 'Draw', selector: '[title=Draw][aria-pressed=true]' },
  { what: 'opening the graph', button: 'Graph', selector: 'figure canvas' },
  { what: 'opening a drawer', button: 'Rules', selector: '[type=checkbox]' },
  { what: 'opening a drawer', button: 'View', selector: 'details' },
  { what: 'changing the view', radio: 'What happens next', selector: '[data-bench-board] + p i' },
  {
    what: 'changing the view',
    radio: 'The forest as it is',
    selector: '[data-bench-board]:not(:has(+ p i))',
  },
  { what: 'zooming', button: 'Zoom in', selector: 'canvas' },
  { what: 'zooming', button: 'Zoom out', selector: 'canvas' },
];
const pause = { what: 'Pause', button: 'Pause', words: 'Run' };
const run = { what: 'Run', button: 'Run', words: 'Pause' };
const eachRound = [
  ...[...presses, pause].map((press) => ({ ...press, running: true })),
  ...[...presses, run].map((press) => ({ ...press, running: false })),
];

/** Runs in the page, as text, because the compiler that runs this file rewrites functions. */
const watchPress = ({ selector, words }, name) => `window.answered = new Promise((resolve) => {
  addEventListener('click', ({ timeStamp }) => {
    const shown = () => ${
      selector
        ? `document.querySelector('${selector}')`
        : `[...document.querySelectorAll('button')].some((button) => button.textContent === '${words}')`
    };
    const finish = () => resolve(performance.measure('${name}', { start: timeStamp }).duration);
    const look = () => (shown() ? scheduler.postTask(finish, { priority: 'user-blocking' }) : requestAnimationFrame(look));
    requestAnimationFrame(look);
  }, { once: true, capture: true });
}); 0`;

/** The CPU time of the page's thread during a measured span. A task that is partly in it counts in part. */
function cpuMsIn(events, name: string): number {
  const [start, end] = ['b', 'e'].map((phase) =>
    events.find((event) => event.name === name && event.ph === phase),
  );
  const tasks = events.filter(
    (event) => event.name === 'RunTask' && event.pid === start.pid && event.tid === start.tid && event.tdur,
  );
  const within = ({ ts, dur }) => Math.max(0, Math.min(ts + dur, end.ts) - Math.max(ts, start.ts)) / dur;
  return tasks.reduce((sum, task) => sum + task.tdur * within(task), 0) / 1000;
}

async function pressAll(browser, page): Promise<Row[]> {
  const generation = async () => Number((await page.locator(counter).innerText()).replace(/\D/g, ''));
  await page.getByLabel('Speed').press('End');
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  while ((await generation()) === 0) await page.waitForTimeout(50);

  await browser.startTracing(page, {
    categories: ['disabled-by-default-devtools.timeline', 'blink.user_timing'],
  });
  const first = await generation();
  let runningMs = 0;
  const timed = [];
  for (let round = 0; round < rounds; round++) {
    for (const press of eachRound) {
      const startMs = performance.now();
      const name = `press ${timed.length}`;
      const control = press.radio
        ? page.getByRole('radio', { name: press.radio })
        : page.getByRole('button', { name: press.button, exact: true });
      const box = await control.boundingBox();
      await page.evaluate(watchPress(press, name));
      // An uneven wait lands the presses at every point between two frames of the forest.
      await page.waitForTimeout(100 + ((timed.length * 37) % 100));
      await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
      timed.push({
        what: press.what,
        running: press.running,
        name,
        ms: await page.evaluate('window.answered'),
      });
      if (press.running) runningMs += performance.now() - startMs;
    }
  }
  const pace = ((await generation()) - first) / (runningMs / 1000);
  const { traceEvents } = JSON.parse(await browser.stopTracing());

  const spread = (times: number[]) => `${duration(median(times))}, at worst ${duration(Math.max(...times))}`;
  const clock = (own) => own.map(({ ms }) => ms);
  const describe = (own) =>
    `clock ${spread(clock(own))}; CPU ${spread(own.map(({ name }) => cpuMsIn(traceEvents, name)))}`;
  function rowOf(what: string): Row {
    const [running, paused] = [true, false].map((state) =>
      timed.filter((press) => press.what === what && press.running === state),
    );
    if (running.length === 0 || paused.length === 0)
      return { what, measured: describe([...running, ...paused]) };
    const ratio = median(clock(running)) / median(clock(paused));
    return {
      what,
      measured: describe(running),
      baseline: `paused: ${describe(paused)}`,
      ratio: `${figure(ratio)} times as long`,
      target: verdict('at most twice', ratio <= 2),
    };
  }
  return [
    ...[...new Set(eachRound.map(({ what }) => what))].map(rowOf),
    { what: 'the forest meanwhile', measured: `${figure(pace)} generations a second` },
  ];
}

export const measure = (): Promise<Row[]> =>
  onSite(async (browser, server) => {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    const setUp = randomSetUp({ width: largestLabSide, height: largestLabSide, seed: 1 }, 35);
    await page.goto(`http://127.0.0.1:${server.port}${labLink(setUp)}`);
    return pressAll(browser, page);
  });
