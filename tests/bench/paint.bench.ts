// Painting a class round at 1366 × 768 in Chromium, with no GPU and the CPU slowed four times.
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { inChromium } from './browser';
import { duration, figure, type Row } from './table';
import { median } from './timing';

const viewport = { width: 1366, height: 768 };
const slowdown = 4;
const warmUpGenerations = 16;

// The plain loop paints the whole forest, so only views of the whole forest are compared with it.
const cases = [
  { what: 'a frame of a new generation, whole forest', target: '5 times' },
  { what: 'the same while panning', motion: 'pan' },
  { what: 'the same while zooming, which repaints every pixel', motion: 'zoom' },
  { what: 'a frame of a new generation, close up', zoom: 22 },
  { what: 'the same while panning', zoom: 22, motion: 'pan' },
];

async function bundlePage(): Promise<string> {
  const entry = fileURLToPath(new URL('paint-page.ts', import.meta.url));
  const [bundle] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, formats: ['iife'], name: 'bench' } },
  });
  return bundle.output[0].code;
}

export async function measure(): Promise<Row[]> {
  const script = await bundlePage();
  return inChromium(async (browser) => {
    const page = await browser.newPage({ viewport });
    await page.setContent(
      `<canvas style="position: fixed; inset: 0; width: 100%; height: 100%"></canvas>
       <canvas hidden width="${viewport.width}" height="${viewport.height}"></canvas>`,
    );
    await page.addScriptTag({ content: script });
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });

    const rows: Row[] = [];
    for (const { what, target, ...view } of cases) {
      const times = await page.evaluate((options) => timeGenerations(options), {
        ...view,
        generations: warmUpGenerations + 30,
      });
      const [board, plain] = [0, 1].map((i) => median(times.slice(warmUpGenerations).map((pair) => pair[i])));
      const frames = await page.evaluate((options) => countFrames(options), { ...view, seconds: 3 });
      rows.push({
        what,
        measured: `${duration(board)}, ${Math.round(frames)} frames a second`,
        ...(!view.zoom && {
          baseline: `${duration(plain)}, one fillRect per cell`,
          ratio: `${figure(plain / board)} times as fast`,
        }),
        target,
      });
    }
    return rows;
  });
}
