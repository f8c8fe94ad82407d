// How late ticks begin as classes are added, up to the most that the load generator can play fairly.
import { tickIntervalMs } from '@deerwood/shared/game/time';
import { age, type Class, fillUp } from './load/class';
import { startDeerwood } from './load/processes';
import { describeLoad, percent, type Stretch, watch } from './load/stretch';
import { type Row, verdict } from './table';

/** Beyond this share of a core, the generator would be what is measured. */
const mostGeneratorLoad = 0.7;
const roomsAdded = 10;
const targetMs = tickIntervalMs / 5;

const rowOf = (what: string, stretch: Stretch): Row => ({
  what,
  measured:
    `99% of ticks under ${stretch.latenessMs} ms late, 99% of writes under ${stretch.writeMs} ms, ` +
    `server ${percent(stretch.server)}, ${describeLoad(stretch)}`,
  target:
    stretch.generator < mostGeneratorLoad
      ? verdict(`${targetMs} ms`, stretch.latenessMs <= targetMs)
      : 'the generator is too busy',
});

export async function measure(): Promise<Row[]> {
  const server = await startDeerwood('--max-load', '100');
  const classes: Class[] = [];
  const rows: Row[] = [];
  try {
    for (let count = Number(process.env.ROOMS ?? 50); ; count += roomsAdded) {
      await fillUp(classes, server.address, count);
      const stretch = await watch(server, classes);
      rows.push(rowOf(`${count} classes`, stretch));
      if (stretch.generator >= mostGeneratorLoad) break;
    }
    for (const each of classes.splice(-roomsAdded)) each.close();
    await age(classes);
    return [...rows, rowOf(`${classes.length} classes, old`, await watch(server, classes))];
  } finally {
    for (const each of classes) each.close();
    await server.stop();
  }
}
