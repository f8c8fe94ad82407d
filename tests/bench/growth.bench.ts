// How the server's cost grows with players and with rooms, up to the point where it refuses another room.
import { type Class, fillUp, withServer } from './load/class';
import { describeLoad, percent, watch } from './load/stretch';
import { figure, type Row } from './table';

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

export async function measure(): Promise<Row[]> {
  return [...(await grow(20, [4])), ...(await grow(200, [4])), ...(await grow(30, [4, 40, 300]))];
}
