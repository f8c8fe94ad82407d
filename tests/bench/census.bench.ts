// The memory and time that `deerwood run --census` takes on the largest forest.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { figure, type Row, verdict } from './table';

const deerwood = fileURLToPath(new URL('../../server/dist/deerwood.js', import.meta.url));
const reportAtExit = `process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`;
const caps = ['--max-old-space-size=900', '--import', `data:text/javascript,${reportAtExit}`];

export const measure = (): Row[] =>
  [
    [12, 0],
    [35, 0],
    [100, 0],
    [35, 1000],
  ].map(([density, generations]) => {
    const words = `run --size 4096x4096 --density ${density} --generations ${generations} --census`.split(
      ' ',
    );
    const { stderr } = spawnSync(process.execPath, [...caps, deerwood, ...words], {
      encoding: 'utf8',
      stdio: ['ignore', 'ignore', 'pipe'],
      timeout: 300_000,
    });
    const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(stderr.trim().split('\n').at(-1));
    return {
      what: `4096², ${density}% full, after ${generations} generations`,
      measured: `${figure(maxRSS / 1024)} MB, ${figure((userCPUTime + systemCPUTime) / 1e6)} s of CPU`,
      target: verdict('under 1 GB', maxRSS < 2 ** 20),
    };
  });
