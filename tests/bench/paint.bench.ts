// Painting a class round in Chromium, with no GPU and the CPU slowed four times.
import { pageWithScript } from '../support/bundled-page';
import { inChromium } from './browser';
import { duration, figure, type Row, verdict } from './table';
import { median } from './timing';
import { traceCpu } from './trace';

const slowdown = 4;
const rounds = 5;
const target = 10;
/** In each round. The board's is a whole zoom in and out. */
const generationsOf = { board: 48, plain: 3, plainInSight: 6 };

const chromebook = { viewport: { width: 1366, height: 768 } };
const phone = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 3 };
/** The part of a 1920 × 1080 projector that the ranking and the captions leave to the forest. */
const onProjector = { viewport: { width: 1432, height: 806 } };
const fullHd = { viewport: { width: 1920, height: 1080 } };

const cases = [
  { what: 'the whole forest at 1366 × 768, still', screen: chromebook, motion: 'still' },
  { what: 'the same while panning', screen: chromebook, motion: 'pan' },
  { what: 'the same while zooming', screen: chromebook, motion: 'zoom' },
  { what: 'the same close up, following', screen: chromebook, motion: 'drift', zoom: 22 },
  { what: 'a phone at 3 device pixels to 1, following', screen: phone, motion: 'drift', zoom: 12 },
  { what: 'the forest on a 1080p projector', screen: onProjector, motion: 'still', audience: true },
  { what: 'the same filling 1920 × 1080', screen: fullHd, motion: 'still', audience: true },
];

/** The mean CPU time of the page's thread for each painter, so that a rare slow frame counts in full. */
async function timeRound(browser, page, motion: string, painters: string[]): Promise<number[]> {
  const timesOf = await traceCpu(browser, page, async () => {
    for (const painter of painters) {
      const generations = generationsOf[painter];
      await page.evaluate((options) => paintGenerations(options), { painter, motion, generations });
    }
  });
  return painters.map((painter) => timesOf(painter).reduce((sum, ms) => sum + ms) / generationsOf[painter]);
}

async function measureCase(browser, { what, screen, motion, ...view }): Promise<Row[]> {
  const { viewport, deviceScaleFactor = 1 } = screen;
  const page = await browser.newPage(screen);
  await pageWithScript(
    page,
    `<canvas style="position: fixed; inset: 0; width: 100%; height: 100%"></canvas>
     <canvas hidden width="${viewport.width * deviceScaleFactor}" height="${viewport.height * deviceScaleFactor}"></canvas>`,
    new URL('paint-page.ts', import.meta.url),
  );
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await page.evaluate((options) => aim(options), view);

  const painters = view.zoom ? ['board', 'plain', 'plainInSight'] : ['board', 'plain'];
  const times: number[][] = [];
  // The first round warms up.
  for (let round = 0; round <= rounds; round++) times.push(await timeRound(browser, page, motion, painters));
  const [board, plain, inSight] = painters.map((_, i) => median(times.slice(1).map((round) => round[i])));
  const frames = await page.evaluate((options) => countFrames(options), { motion, seconds: 2 });
  const density = await page.evaluate(() => document.querySelector('canvas').width / innerWidth);
  const wasPlain = await page.evaluate(() => seen.plain);
  await page.close();

  const dropped = density < deviceScaleFactor ? `, with density dropped to ${figure(density)}` : '';
  const against = (ms: number, cells: string) => ({
    baseline: `${duration(ms)}, one fillRect for each cell ${cells}`,
    ratio: `${figure(ms / board)} times as fast`,
  });
  const row = {
    what,
    measured: `${duration(board)}, ${Math.round(frames)} frames a second${dropped}${wasPlain ? ', in plain colours' : ''}`,
    ...against(plain, 'of the forest'),
    target: verdict(`${target} times`, plain / board >= target),
  };
  return view.zoom ? [row, { what: '', measured: '', ...against(inSight, 'in sight') }] : [row];
}

export const measure = (): Promise<Row[]> =>
  inChromium(async (browser) => {
    const rows: Row[] = [];
    for (const each of cases) rows.push(...(await measureCase(browser, each)));
    return rows;
  });
