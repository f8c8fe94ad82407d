// The servers that are measured, each a process of its own on loopback: the built Deerwood, and bare socket.io.
import { fork, type Serializable } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

interface Memory {
  /** Bytes of heap and buffers that outlive a full collection. */
  live: number;
  resident: number;
}

export type Deerwood = Awaited<ReturnType<typeof startDeerwood>>;

async function start(program: string, words: string[] = []) {
  const { PATH, SystemRoot, NODE_OPTIONS, PROFILE_DIR } = process.env;
  const profiling = PROFILE_DIR ? ['--cpu-prof', `--cpu-prof-dir=${PROFILE_DIR}`] : [];
  const child = fork(new URL(program, import.meta.url), words, {
    execArgv: ['--expose-gc', '--import', new URL('probe.js', import.meta.url).href, ...profiling],
    // The user's own settings, and above all their DATABASE_URL, must not reach it.
    env: { PATH, SystemRoot, NODE_OPTIONS },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const ended = once(child, 'exit');
  const port = await new Promise<string>((resolve, reject) => {
    child.stdout!.on('data', (text) => {
      const port = /localhost:(\d+)/.exec(text)?.[1];
      if (port) resolve(port);
    });
    ended.then(() => reject(new Error(`${program} did not start.`)), reject);
  });
  /** Pre: the last question has been answered. */
  async function ask<Answer>(question: Serializable): Promise<Answer> {
    child.send(question);
    return (await once(child, 'message', { signal: AbortSignal.timeout(120_000) }))[0];
  }
  return {
    address: `127.0.0.1:${port}`,
    ask,
    cpuMs: () => ask<number>('cpuMs'),
    memory: () => ask<Memory>('memory'),
    async stop() {
      child.kill();
      await ended;
    },
  };
}

export const startBare = () => start('bare-server.js');

/** With SQLite in a new folder, and metrics on. */
export async function startDeerwood(...flags: string[]) {
  const folder = mkdtempSync(join(tmpdir(), 'deerwood-'));
  const words = ['--host', '127.0.0.1', '--port', '0', '--data-dir', folder, '--metrics-token', 'bench'];
  const server = await start('../../../server/dist/deerwood.js', [...words, ...flags]);
  return {
    ...server,
    /** Each value by its name and labels, without the leading `deerwood_`. */
    async metrics(): Promise<Map<string, number>> {
      const headers = { Authorization: 'Bearer bench' };
      const text = await (await fetch(`http://${server.address}/metrics`, { headers })).text();
      return new Map([...text.matchAll(/^deerwood_(\S+) (\S+)$/gm)].map(([, name, n]) => [name!, Number(n)]));
    },
    async stop() {
      await server.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
