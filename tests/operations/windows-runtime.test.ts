// A fresh Windows lacks a library that libsql and turbo need. Each case imitates how Windows reports that.

import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { tempFolder } from '../support/process';

const root = fileURLToPath(new URL('../..', import.meta.url));
const cure = /^This Windows lacks the Visual C\+\+ runtime: install it/;

const runAfter = (code, ...args) =>
  spawnSync(process.execPath, ['--import', `data:text/javascript,${encodeURIComponent(code)}`, ...args], {
    encoding: 'utf8',
  });

test('a server whose SQLite library cannot be linked names the cure', () => {
  const copy = tempFolder();
  const packages = ['libsql', '@neon-rs/load', 'detect-libc'].map((name) => `node_modules/${name}`);
  for (const path of ['package.json', 'server/dist', ...packages])
    cpSync(join(root, path), join(copy, path), { recursive: true });
  const build = join(copy, 'node_modules/@libsql/win32-x64-msvc');
  mkdirSync(build, { recursive: true });
  writeFileSync(join(build, 'index.node'), 'not a library');
  const onWindows =
    "Object.defineProperties(process, { platform: { value: 'win32' }, arch: { value: 'x64' } })";
  const flags = ['--port', '0', '--host', '127.0.0.1', '--data-dir', tempFolder()];
  const ended = runAfter(onWindows, join(copy, 'server/dist/deerwood.js'), ...flags);
  expect(ended).toMatchObject({ status: 1, stderr: expect.stringMatching(cure) });
});

test('a build whose turbo cannot start names the cure', () => {
  const withoutLibrary = `
    import childProcess from 'node:child_process';
    import { syncBuiltinESMExports } from 'node:module';
    childProcess.spawnSync = () => ({ status: 0xc0000135 });
    syncBuiltinESMExports();`;
  const ended = runAfter(withoutLibrary, join(root, 'scripts/run.js'), 'build');
  expect(ended).toMatchObject({ status: 1, stderr: expect.stringMatching(cure) });
});
