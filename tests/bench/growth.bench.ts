// How the server's cost grows with players and with rooms, up to the point where it refuses another room.
import { setTimeout as sleep } from 'node:timers/promises';
import { generationOf } from '@deerwood/shared/rounds/round';
import { Class, fillUp, withServer } from './load/class';
import { describeLoad, percent, watch } from './load/stretch';
import { figure, type Row, verdict } from './table';

/** Five at a time, with rests. Seating classes flat out is itself enough to make a server refuse more. */
async function trickle(classes: Class[], address: string, count: number, players: number): Promise<void> {
  while (classes.length < count) await fillUp(classes, address, Math.min(count, classes.length + 5), players);
}

/** With the default limits. It stops when the server is full. */
function grow(players: number, roomCounts: number[]): Promise<Row[]> {
  return withServer([], async (server, classes) => {
    const rows: Row[] = [];
    for (const count of roomCounts) {
      const refused = await trickle(classes, server.address, count, players).catch((error: Error) => {
        if (error.message !== 'serverFull') throw error;
        return true;
      });
      const playing = classes.filter(({ code }) => code);
      const stretch = await watch(server, playing);
      rows.push({
        what: `${playing.length} rooms of ${players}${refused ? ', then serverFull' : ''}`,
        measured:
          `${percent(stretch.server)} of a core, 99% of ticks under ${stretch.latenessMs} ms late, ` +
          `${figure(stretch.bytesPerSecond)} B/s a player; ${describeLoad(stretch)}`,
      });
      if (refused) break;
    }
    return rows;
  });
}

/** More classes than the server can carry try to wait in lobbies. Those that it has let in then all start at once. */
function startTogether(wanted: number): Promise<Row> {
  return withServer([], async (server, classes) => {
    for (let i = 0; i < wanted; i++) {
      const each = new Class();
      classes.push(each);
      await each.gather(server.address, 30).catch((error: Error) => {
        if (error.message !== 'serverFull') throw error;
        classes.pop()!.close();
      });
      // A school does not arrive in one second, and seating is a load in itself.
      await sleep(200);
    }
    await Promise.all(classes.map((each) => each.start()));
    const slowest = () => Math.min(...classes.map(({ replica }) => generationOf(replica.round)));
    const [before, startMs] = [slowest(), performance.now()];
    const stretch = await watch(server, classes, 60);
    const speed = (1000 * (slowest() - before)) / (performance.now() - startMs);
    return {
      what: `${classes.length} of ${wanted} classes let in, then started together`,
      measured:
        `the slowest ran ${figure(speed)} generations a second, ${percent(stretch.server)} of a core, ` +
        `${percent(stretch.laterThan(25))} of ticks over 25 ms late; ${describeLoad(stretch)}`,
      target: verdict('8 a second', speed > 7.9),
    };
  });
}

export async function measure(): Promise<Row[]> {
  return [
    ...(await grow(20, [4])),
    ...(await grow(200, [4])),
    ...(await grow(30, [4, 40, 300])),
    await startTogether(150),
  ];
}
