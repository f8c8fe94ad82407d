// A real PostgreSQL for one test file, on a free loopback port, in a temporary folder.
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { openPostgres } from '@deerwood/server/storage/postgres';
import { afterAll, beforeAll, vi } from 'vitest';
import { freePort } from './process';
import { programs } from './programs';
import { storeOn } from './stores';

/** PostgreSQL refuses to run as root. */
export function account() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: id('-u'), gid: id('-g') };
}

/** Call at the top of a test file. It is started before the file's tests, and removed after them. */
export function usePostgres() {
  const state = { databases: 0 };
  const program = (name) => join(dirname(programs.postgres.path), name);
  const run = (name, ...args) => promisify(execFile)(program(name), args, state.options);
  const address = () => ['-h', '127.0.0.1', '-p', String(state.port)];

  const postgres = {
    missing: !programs.postgres.path,
    async start() {
      state.child = spawn(program('postgres'), ['-D', '.', '-k', '', ...address()], {
        ...state.options,
        stdio: 'ignore',
      });
      state.exited = once(state.child, 'exit');
      await vi.waitFor(() => run('pg_isready', ...address()), { timeout: 60_000, interval: 100 });
    },
    /** Like a crash: nothing is tidied, and the next start has to recover. */
    async stop() {
      state.child?.kill('SIGQUIT');
      await state.exited;
    },
    /** Resolves to the URL of a new, empty database. */
    async createDatabase(...flags) {
      const name = `test${++state.databases}`;
      await run('createdb', ...address(), '-U', 'deerwood', ...flags, name);
      return `postgres://deerwood@127.0.0.1:${state.port}/${name}`;
    },
    store: async (url = undefined) =>
      storeOn(await openPostgres(url ?? (await postgres.createDatabase()), 'serve')),
  };
  if (postgres.missing) return postgres;

  beforeAll(async () => {
    const { uid, gid } = account();
    const cwd = mkdtempSync(join(tmpdir(), 'deerwood-postgres-'));
    if (uid) chownSync(cwd, uid, gid);
    Object.assign(state, { port: await freePort(), options: { uid, gid, cwd } });
    await run('initdb', '-D', '.', '-U', 'deerwood', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
    await postgres.start();
  });
  afterAll(async () => {
    await postgres.stop();
    rmSync(state.options.cwd, { recursive: true, force: true, maxRetries: 5 });
  });
  return postgres;
}
