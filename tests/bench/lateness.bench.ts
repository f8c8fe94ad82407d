// How late ticks begin as classes are added, up to the most that the load generator can play fairly.
import { tickIntervalMs } from '@deerwood/shared/game/time';
import { type Class, fillUp, withServer } from './load/class';
import type { Deerwood } from './load/processes';
import { describeLoad, percent, type Stretch, watch } from './load/stretch';
import { type Row, verdict } from './table';

/** Beyond this share of a core, the generator would be what is measured. */
const mostGeneratorLoad = 0.7;
const neverFull = ['--max-load', '100'];
const firstCount = 50;
const roomsAdded = 10;
const targetMs = tickIntervalMs / 5;
/** Long enough to take in a full garbage collection. A forest is at generation 1,000 after the first. */
const longSeconds = 120;

const isFair = ({ generator }: Stretch): boolean => generator < mostGeneratorLoad;

const rowOf = (what: string, stretch: Stretch): Row => ({
  what,
  measured:
    `99% of ticks under ${stretch.latenessMs} ms late, ${percent(stretch.laterThan(targetMs))} over ${targetMs} ms, ` +
    `99% of writes under ${stretch.writeMs} ms, server ${percent(stretch.server)}, ${describeLoad(stretch)}`,
  target: isFair(stretch)
    ? verdict(`${targetMs} ms`, stretch.latenessMs <= targetMs)
    : 'the generator is too busy',
});

/** A row for each count of classes that was tried, and the largest that the generator could play. */
async function climb(server: Deerwood, classes: Class[]) {
  const rows: Row[] = [];
  for (let count = firstCount; ; count += roomsAdded) {
    await fillUp(classes, server.address, count);
    const stretch = await watch(server, classes);
    rows.push(rowOf(`${count} classes, 20 s`, stretch));
    if (!isFair(stretch)) return { rows, most: count - roomsAdded };
  }
}

async function playLong(server: Deerwood, classes: Class[], count: number) {
  await fillUp(classes, server.address, count);
  const young = await watch(server, classes, longSeconds);
  return { young, old: await watch(server, classes, longSeconds) };
}

export async function measure(): Promise<Row[]> {
  const { ROOMS } = process.env;
  const { rows, most } = ROOMS ? { rows: [], most: Number(ROOMS) } : await withServer(neverFull, climb);
  // A short stretch can flatter the generator, and then the count has to come down.
  for (let count = most; count > 0; count -= roomsAdded) {
    const stretches = await withServer(neverFull, (server, classes) => playLong(server, classes, count));
    for (const [age, stretch] of Object.entries(stretches))
      rows.push(rowOf(`${count} classes, ${age}, ${longSeconds} s`, stretch));
    if (Object.values(stretches).every(isFair)) break;
  }
  return rows;
}
