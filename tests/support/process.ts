// The built `deerwood` command as a real process, which a test can kill and start again.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

const builtCommand = fileURLToPath(new URL('../../server/dist/deerwood.js', import.meta.url));

/** Removed when the test ends. */
export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'deerwood-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Below the range that the system hands out, so that nothing else is given it during a restart. */
export async function freePort() {
  for (;;) {
    const port = 10_000 + Math.floor(Math.random() * 20_000);
    const probe = createServer();
    try {
      await once(probe.listen(port, '127.0.0.1'), 'listening');
    } catch {
      continue;
    }
    await once(probe.close(), 'close');
    return port;
  }
}

/** Any program, with its output gathered. Killed when the test ends. */
export function launch(program, args, options = {}) {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  const output = { stdout: '', stderr: '' };
  for (const name of Object.keys(output))
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  const stop = (signal) => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(() => stop(options.killSignal ?? 'SIGKILL'));
  return { child, output, ended, stop };
}

/** The tester's own settings, and above all their DATABASE_URL, must not reach the command. */
export const bareEnv = { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot };

const launchDeerwood = (args, env, command = builtCommand) =>
  launch(process.execPath, [command, ...args], { env: { ...bareEnv, ...env } });

/** Runs the command to its end. Resolves to `{ status, stdout, stderr }`. */
export const runDeerwood = (args, env = {}) => launchDeerwood(args, env).ended;

/** Resolves once it is serving. `start` runs it again, with the same port and data. */
export async function startProcess({
  port = undefined,
  dataDir = tempFolder(),
  args = [],
  env = {},
  command = builtCommand,
} = {}) {
  port ??= await freePort();
  // A busy test machine is no reason to refuse a room.
  const settings = { HOST: '127.0.0.1', PORT: String(port), DATA_DIR: dataDir, MAX_LOAD: '100', ...env };
  let running = null;
  const server = {
    port,
    dataDir,
    url: `http://127.0.0.1:${port}`,
    output: () => running.output,
    signal: (signal) => running.child.kill(signal),
    kill: () => running.stop('SIGKILL'),
    stop: () => running.stop('SIGTERM'),
    async start() {
      running = launchDeerwood(args, settings, command);
      const { child, output, ended } = running;
      await new Promise((resolve, reject) => {
        child.stdout.on('data', () => output.stdout.includes('Deerwood is running') && resolve());
        ended.then(({ stderr }) => reject(new Error(stderr)), reject);
      });
    },
    async restart() {
      await server.kill();
      await server.start();
    },
  };
  await server.start();
  return server;
}
