// A large SQLite database under a real server: backing it up, deleting a huge room, rewriting, stopping and restoring.
// Meanwhile ten classes play and a host changes a setting over and over, and the longest wait for its answer is compared with that at rest.
// STORAGE_MB gives the megabytes of ordinary rooms and of the huge one. Every process runs under a cap on heap and time.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { hashSecret } from '@deerwood/server/secrets';
import { blankState, saveState } from '@deerwood/server/state/room-state';
import { createSqlStore } from '@deerwood/server/storage/sql-store';
import { openSqlite } from '@deerwood/server/storage/sqlite';
import { sqliteDialect } from '@deerwood/server/storage/sqlite-driver';
import { tickIntervalMs } from '@deerwood/shared/game/time';
import { Kysely, sql } from 'kysely';
import { io } from 'socket.io-client';
import { type Class, fillUp } from './load/class';
import { duration, figure, type Row, verdict } from './table';

const [ordinaryMb, hugeMb] = (process.env.STORAGE_MB ?? '900,472').split(',').map(Number);
const hugeRoom = { id: 'HHHHHH', key: 'k'.repeat(24), batchBytes: 200_000 };
const ordinaryRoom = { batches: 1000, batchBytes: 1000 };
const command = fileURLToPath(new URL('../../server/dist/deerwood.js', import.meta.url));
const reportPeak = `data:text/javascript,process.on('exit', () => console.log('peak', process.resourceUsage().maxRSS))`;

/** On SIGUSR2 the main thread prints the longest that it has been held since the last time. */
const reportStalls = `data:text/javascript,import { monitorEventLoopDelay } from 'node:perf_hooks'; const delays = monitorEventLoopDelay({ resolution: 1 }); delays.enable(); process.on('SIGUSR2', () => { console.log('stall', delays.max / 1e6); delays.reset(); })`;

const seconds = (ms: number) => `${figure(ms / 1000)} s`;
const megabytes = (bytes: number) => `${Math.round(bytes / 1e6)} MB`;

/** Journals of valid events with padding. Ordinary rooms' rows lie among each other, forty rooms at a time. */
async function fill(path: string) {
  const database = await openSqlite(path);
  const store = createSqlStore(database, Date.now);
  async function addRooms(ids: string[], batches: number, batchBytes: number) {
    for (const id of ids) await store.create(id, { sequence: 1, events: '[]' });
    const events = JSON.stringify([
      { type: 'blanked', blanked: false, padding: 'Wilhelmina'.repeat(batchBytes / 10) },
    ]);
    await sql`
      insert into batches (code, sequence, events)
      select value, n, ${events}
      from (with recursive numbers(n) as (select 2 union all select n + 1 from numbers limit ${batches}) select n from numbers)
      cross join json_each(${JSON.stringify(ids)})`.execute(database.sql);
    const hostKeyHash = hashSecret(hugeRoom.key);
    const snapshotOf = (id) => saveState({ ...blankState(id), mode: 'friends', hostKeyHash });
    await Promise.all(
      ids.map((id) => store.append(id, 0, { sequence: batches + 2, events: '[]', snapshot: snapshotOf(id) })),
    );
  }
  const ids = Array.from({ length: ordinaryMb }, (_, i) => `ROOM${i}`);
  while (ids.length > 0) await addRooms(ids.splice(0, 40), ordinaryRoom.batches, ordinaryRoom.batchBytes);
  await addRooms([hugeRoom.id], Math.round((hugeMb * 1e6) / hugeRoom.batchBytes), hugeRoom.batchBytes);
  await store.close();
}

function launch(DATA_DIR: string, ...words: string[]) {
  const startedMs = performance.now();
  const child = spawn(
    process.execPath,
    ['--max-old-space-size=128', '--import', reportPeak, '--import', reportStalls, command, ...words],
    {
      env: { DATA_DIR, HOST: '127.0.0.1', PORT: '0', MAX_LOAD: '100' },
      stdio: ['ignore', 'pipe', 'inherit'],
      timeout: 1_200_000,
    },
  );
  let output = '';
  child.stdout.on('data', (text) => (output += text));
  const ended = once(child, 'close').then(([status]) => ({
    status,
    ms: performance.now() - startedMs,
    peak: megabytes(1024 * Math.max(...[...output.matchAll(/peak (\d+)/g)].map(([, kb]) => Number(kb)))),
  }));
  const stalls = () => [...output.matchAll(/stall ([\d.]+)/g)].map(([, ms]) => Number(ms));
  async function longestStallMs(): Promise<number> {
    const before = stalls().length;
    child.kill('SIGUSR2');
    await until(() => stalls().length > before);
    return stalls().at(-1);
  }
  return { child, ended, longestStallMs, port: () => /localhost:(\d+)/.exec(output)?.[1] };
}

async function until(condition) {
  for (const endMs = performance.now() + 1_200_000; !(await condition()); await sleep(200))
    if (performance.now() > endMs) throw new Error('The time ran out.');
}

async function serve(folder: string) {
  const { child, ended, longestStallMs, port } = launch(folder);
  await until(port);
  const url = `http://127.0.0.1:${port()}`;
  const sockets = [];
  async function hostOf(code: string, token: string) {
    const socket = io(url, {
      query: { room: code },
      auth: { role: 'host', token },
      transports: ['websocket'],
      forceNew: true,
    });
    sockets.push(socket.on('frame', (frame) => socket.emit('seen', frame[1])));
    await new Promise((resolve, reject) => socket.once('snapshot', resolve).once('connect_error', reject));
    return async (intent) => {
      const answer = await socket.timeout(60_000).emitWithAck('intent', intent);
      if (!answer.ok) throw new Error(answer.error);
    };
  }
  const opening = {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: '{"mode":"class"}',
  };
  const { code, token } = await (await fetch(`${url}/api/rooms`, opening)).json();
  const send = await hostOf(code, token);
  const classes: Class[] = [];
  await fillUp(classes, `127.0.0.1:${port()}`, 10);
  return {
    hostOf,
    longestStallMs,
    /** The longest wait for a stored change while `work` goes on. One tick of it is the wait for the next tick. */
    async longestWaitMs(work: Promise<unknown>) {
      let [longestMs, busy, locked] = [0, true, false];
      const done = work.finally(() => (busy = false));
      while (busy) {
        const startedMs = performance.now();
        locked = !locked;
        await send({ type: 'configure', settings: { locked } });
        longestMs = Math.max(longestMs, performance.now() - startedMs);
      }
      await done;
      return longestMs;
    },
    async stop() {
      for (const each of [...sockets, ...classes]) each.close();
      const startedMs = performance.now();
      child.kill();
      return { ...(await ended), ms: performance.now() - startedMs };
    },
  };
}

export async function measure(): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), 'deerwood-'));
  const [path, backupPath] = [join(folder, 'deerwood.db'), join(folder, 'rooms.backup')];
  await fill(path);
  const location = `${pathToFileURL(path).href}?mode=ro`;
  const reader = new Kysely({
    dialect: sqliteDialect({ location, pragmas: 'pragma busy_timeout = 5000', begin: 'begin' }),
  });
  const rowsOf = async (text: string) => (await sql.raw(text).execute(reader)).rows;
  const rows: Row[] = [{ what: 'the file', measured: megabytes(statSync(path).size) }];
  let server = await serve(folder);
  try {
    const restMs = await server.longestWaitMs(sleep(10_000));
    async function beside(what: string, work: Promise<unknown>) {
      const startedMs = performance.now();
      await server.longestStallMs();
      const waitMs = await server.longestWaitMs(work);
      const tookMs = performance.now() - startedMs;
      const stallMs = await server.longestStallMs();
      rows.push(
        { what, measured: seconds(tookMs) },
        {
          what: '  longest stall',
          measured: duration(stallMs),
          target: verdict(`${tickIntervalMs} ms`, stallMs <= tickIntervalMs),
        },
        {
          what: '  longest wait',
          measured: duration(waitMs),
          baseline: `${duration(restMs)} at rest`,
          ratio: figure(waitMs / restMs),
        },
      );
    }
    const report = (what: string, { status, ms, peak }) =>
      rows.push({
        what,
        measured: `${seconds(ms)}, peak ${peak}`,
        target: verdict('status 0', status === 0),
      });

    const backup = launch(folder, 'backup', backupPath).ended;
    await beside('backing up', backup);
    report('  the backup process', await backup);

    const deleting = (await server.hostOf(hugeRoom.id, hugeRoom.key))({ type: 'deleteRoom' });
    const isGone = async () =>
      (await rowsOf(`select sequence from batches where code = '${hugeRoom.id}' limit 1`)).length === 0;
    await beside(
      `deleting the room of ${hugeMb} MB`,
      deleting.then(() => until(isGone)),
    );
    report('stopping, with a rewrite due', await server.stop());

    server = await serve(folder);
    const second = launch(folder, 'backup', `${backupPath}2`);
    await beside('rewriting, held up by a backup', sleep(3000));
    report('stopping during both', await server.stop());
    second.child.kill();
    await second.ended;

    server = await serve(folder);
    await beside(
      'rewriting',
      until(async () => (await rowsOf('pragma user_version'))[0].user_version === 0),
    );
    report('stopping after it', await server.stop());
    rows.push({ what: 'the file afterwards', measured: megabytes(statSync(path).size) });
    report('restoring the backup', await launch(join(folder, 'empty'), 'restore', backupPath).ended);
    return rows;
  } finally {
    await server.stop();
    await reader.destroy();
    rmSync(folder, { recursive: true, force: true });
  }
}
