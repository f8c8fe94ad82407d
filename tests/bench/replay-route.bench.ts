// What serving a replay costs the server, when 472 MB of lesson answers lie among the round's events.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'libsql';
import { io } from 'socket.io-client';
import { fixtureJson, fixturePath } from '../release/fixtures';
import { duration, figure, type Row, verdict } from './table';

const deerwood = new URL('../../server/dist/deerwood.js', import.meta.url);
const answerBytes = 472 * 2 ** 20;

/** Runs in the server. Each question is answered with the peak memory so far, and the longest stall since the last. */
const probe = `
  import { monitorEventLoopDelay } from 'node:perf_hooks';
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  process.on('message', () => {
    process.send({ peakMb: process.resourceUsage().maxRSS / 1024, stallMs: delay.max / 1e6 });
    delay.reset();
  });`;

/** Only a room from before the limit on its bytes can hold so much. The answers go before its snapshot. */
function stuffWithAnswers(path: string, code: string): void {
  copyFileSync(fixturePath('deerwood.db'), path);
  const database = new Database(path);
  const answer = {
    type: 'answered',
    seat: 2,
    lesson: 'four-rules',
    question: 'after-5',
    answer: 'x'.repeat(1000),
  };
  const [first, last] = [41, 200];
  const text = `${JSON.stringify(answer)},`;
  const answers = text.repeat(answerBytes / (last - first + 1) / text.length);
  const stuff = database.prepare(
    "update batches set events = '[' || ? || substr(events, 2) where code = ? and sequence = ?",
  );
  for (let sequence = first; sequence <= last; sequence++) stuff.run([answers, code, sequence]);
  database.exec('pragma wal_checkpoint(truncate)');
  database.close();
}

export async function measure(): Promise<Row[]> {
  const { code, key } = fixtureJson('answers.json').rooms.running;
  const folder = mkdtempSync(join(tmpdir(), 'deerwood-'));
  stuffWithAnswers(join(folder, 'deerwood.db'), code);
  const server = fork(
    deerwood,
    ['--host', '127.0.0.1', '--port', '0', '--data-dir', folder, '--keep-days', '36500'],
    {
      execArgv: ['--max-old-space-size=256', '--import', `data:text/javascript,${encodeURIComponent(probe)}`],
      env: { PATH: process.env.PATH },
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
      timeout: 120_000,
    },
  );
  async function ask() {
    server.send('');
    return (await once(server, 'message'))[0];
  }
  const port = await new Promise((resolve) =>
    server.stdout.on(
      'data',
      (text) => /localhost:\d+/.test(text) && resolve(/localhost:(\d+)/.exec(text)[1]),
    ),
  );
  const url = `http://127.0.0.1:${port}`;
  const host = io(url, { query: { room: code }, auth: { role: 'player', token: key } });
  try {
    await new Promise((resolve, reject) => host.once('snapshot', resolve).once('connect_error', reject));
    await host.emitWithAck('intent', { type: 'end' });
    await ask();
    await sleep(3000);
    const before = await ask();
    const startedMs = performance.now();
    const response = await fetch(`${url}/api/rooms/${code}/replays/2`);
    const { byteLength } = await response.arrayBuffer();
    if (!response.ok) throw new Error(`The replay was refused with status ${response.status}.`);
    const tookMs = performance.now() - startedMs;
    const after = await ask();
    return [
      { what: `a replay of ${byteLength} bytes`, measured: duration(tookMs) },
      {
        what: 'rise in peak memory',
        measured: `${figure(after.peakMb - before.peakMb)} MB`,
        baseline: `${figure(before.peakMb)} MB before`,
      },
      {
        what: 'longest stall',
        measured: duration(after.stallMs),
        baseline: `${duration(before.stallMs)} idle`,
        target: verdict('under 125 ms', after.stallMs < 125),
      },
    ];
  } finally {
    host.close();
    server.kill('SIGKILL');
    await once(server, 'exit');
    rmSync(folder, { recursive: true, force: true });
  }
}
