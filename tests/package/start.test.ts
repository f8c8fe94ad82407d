// `npm start` in a clone that is already installed and built.
import { cpSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import manifest from '../../package.json';
import { request } from '../support/client';
import { freePort, launch, tempFolder } from '../support/process';

const root = fileURLToPath(new URL('../..', import.meta.url));

/** Its turbo does nothing, since the build is copied in. The real one would rewrite files that other tests are using. */
function builtClone() {
  const clone = tempFolder();
  const copied = ['package.json', 'package-lock.json', 'node_modules/.deerwood-lockfile', 'scripts'];
  for (const path of [...copied, 'server/dist', 'client/dist'])
    cpSync(join(root, path), join(clone, path), { recursive: true });
  symlinkSync(join(root, 'node_modules/libsql'), join(clone, 'node_modules/libsql'), 'junction');
  mkdirSync(join(clone, 'node_modules/turbo/bin'), { recursive: true });
  writeFileSync(join(clone, 'node_modules/turbo/bin/turbo'), '');
  return clone;
}

test('typed in a folder of the clone, it serves, with paths meant from there, and stops cleanly', async () => {
  const [clone, port] = [builtClone(), await freePort()];
  const typedIn = join(clone, 'scripts');
  const flags = ['--host', '127.0.0.1', '--port', String(port), '--data-dir', 'kept', '--max-load', '100'];
  // As npm runs it, but without a shell between, which would not pass a signal on.
  const [, ...words] = manifest.scripts.start.split(' ');
  const env = { INIT_CWD: typedIn, SystemRoot: process.env.SystemRoot };
  const { output, stop } = launch(process.execPath, [...words, ...flags], { cwd: clone, env });
  await expect.poll(() => output.stdout + output.stderr).toContain('Deerwood is running');

  const opened = await request({ url: `http://127.0.0.1:${port}` }, '/rooms', { mode: 'class' });
  expect(opened).toHaveProperty('code');
  expect(existsSync(join(typedIn, 'kept', 'deerwood.db'))).toBe(true);
  expect((await stop('SIGTERM')).status).toBe(0);
});
