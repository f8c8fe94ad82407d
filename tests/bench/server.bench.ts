// The built server with 100 classes of 30, against a bare socket.io server that broadcasts the same frames.
import { setTimeout as sleep } from 'node:timers/promises';
import { tickIntervalMs } from '@deerwood/shared/game/time';
import { age, type Class, fillUp } from './load/class';
import { type Deerwood, startBare, startDeerwood } from './load/processes';
import { describeLoad, percent, type Stretch, watch } from './load/stretch';
import { duration, figure, type Row, verdict } from './table';

/** Fewer suit a slower machine, but share fewer commits. */
const rooms = Number(process.env.ROOMS ?? 100);
const players = 30;
const targetRatio = 1.7;

/** Sends the players away, then the hosts, and sees what each frees. */
async function weigh(server: Deerwood, classes: Class[]): Promise<Row[]> {
  const full = await server.memory();
  for (const each of classes) each.dismissPlayers();
  await sleep(3000);
  const withHosts = await server.memory();
  for (const each of classes) each.close();
  await sleep(8000);
  const connection = (full.live - withHosts.live) / (rooms * players);
  const room = (withHosts.live - (await server.memory()).live) / rooms - connection;
  return [
    { what: 'memory of a connection', measured: `${figure(connection / 1e3)} KB` },
    { what: 'memory of a room, without connections', measured: `${figure(room / 1e3)} KB` },
    { what: 'resident memory', measured: `${figure(full.resident / 1e6)} MB` },
  ];
}

async function play(classes: Class[]) {
  const server = await startDeerwood('--max-load', '100');
  try {
    await fillUp(classes, server.address, rooms, players);
    const young = await watch(server, classes);
    await age(classes);
    const old = await watch(server, classes);
    return { stretches: { young, old }, memory: await weigh(server, classes) };
  } finally {
    for (const each of classes) each.close();
    await server.stop();
  }
}

async function compare(classes: Class[], stretches: Record<string, Stretch>): Promise<Row[]> {
  const bare = await startBare();
  async function replayMs({ counts }: Stretch, silent: boolean, most = Infinity): Promise<number> {
    for (const each of classes) each.silence(silent);
    await bare.ask({ recording: classes.map(({ code }, i) => [code, counts[i]!.frames.slice(0, most)]) });
    const startMs = await bare.cpuMs();
    await bare.ask({ intervalMs: tickIntervalMs });
    return (await bare.cpuMs()) - startMs;
  }
  try {
    for (const each of classes) await each.moveTo(bare.address);
    // Deerwood's code was warm when it was measured, so this server's must be too.
    await replayMs(stretches.young!, false, 40);
    const rows: Row[] = [];
    for (const [name, stretch] of Object.entries(stretches)) {
      for (const silent of [true, false]) {
        const bareMs = await replayMs(stretch, silent);
        rows.push({
          what: `CPU time, ${name} forests`,
          measured: `${duration(stretch.cpuMs)}, ${percent(stretch.server)} of a core`,
          baseline: `${duration(bareMs)} ${silent ? 'only broadcasting' : 'also answering'}`,
          ratio: `${figure(stretch.cpuMs / bareMs)} ×`,
          target: verdict(`at most ${targetRatio} ×`, stretch.cpuMs <= targetRatio * bareMs),
        });
      }
    }
    return rows;
  } finally {
    for (const each of classes) each.close();
    await bare.stop();
  }
}

export async function measure(): Promise<Row[]> {
  const classes: Class[] = [];
  const { stretches, memory } = await play(classes);
  const others = Object.entries(stretches).flatMap(([name, stretch]) => [
    { what: `lateness of 99% of ticks, ${name}`, measured: `under ${stretch.latenessMs} ms` },
    {
      what: `payload to a player, ${name}`,
      measured: `${figure(stretch.bytesPerSecond)} B/s`,
      target: verdict('1,000 B/s', stretch.bytesPerSecond < 1000),
    },
    { what: `load, ${name}`, measured: describeLoad(stretch) },
  ]);
  return [...(await compare(classes, stretches)), ...others, ...memory];
}
