// The engine in a browser's worker, under the server's own headers, against the same in Node.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildEngineSite } from '../support/engine-site/build';
import { runSoup, type Soup } from '../support/engine-site/soup';
import { onSite } from './browser';
import { duration, figure, type Row, verdict } from './table';
import { cpuMs, median } from './timing';
import { traceCpu } from './trace';

const rounds = 5;
const young = { side: 1024, generations: 1000, simd: true };
const cases = [
  { what: '1024², one colour', soup: { ...young, colonies: 1 }, most: 1.5 },
  { what: 'the same, where the worker has no SIMD', soup: { ...young, colonies: 1, simd: false } },
];

function timeInNode(soup: Soup) {
  let ms = 0;
  const checksum = runSoup({ ...soup, simd: true }, (steps) => {
    ms = cpuMs(steps);
  });
  return { ms, checksum };
}

async function compare(browser, page, { what, soup, most }): Promise<Row> {
  const inNode: number[] = [];
  const timesOf = await traceCpu(browser, page, async () => {
    for (let round = 0; round < rounds; round++) {
      const { ms, checksum } = timeInNode(soup);
      inNode.push(ms);
      const answer = await page.evaluate((each) => runInWorker(each), soup);
      if (answer.checksum !== checksum) throw new Error(`${what}: the worker and Node disagree.`);
    }
  });
  const [workerMs, nodeMs] = [timesOf('soup'), inNode].map((times) => median(times) / soup.generations);
  return {
    what,
    measured: duration(workerMs),
    baseline: `Node ${duration(nodeMs)}`,
    ratio: `${figure(nodeMs / workerMs)} times as fast`,
    target: most && verdict(`at most ${most} times as long`, workerMs <= most * nodeMs),
  };
}

export async function measure(): Promise<Row[]> {
  const clientDir = mkdtempSync(join(tmpdir(), 'deerwood-'));
  await buildEngineSite(clientDir);
  return onSite(async (browser, server) => {
    const page = await browser.newPage();
    await page.goto(`http://classroom.test:${server.port}`);
    const rows: Row[] = [];
    for (const each of cases) rows.push(await compare(browser, page, each));
    return rows;
  }, clientDir).finally(() => rmSync(clientDir, { recursive: true }));
}
