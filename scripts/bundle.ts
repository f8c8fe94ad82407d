// `npm run bundle [-- FOLDER]`: an archive for this platform that needs nothing installed. It holds the running Node.
import { execFileSync } from 'node:child_process';
import {
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const isWindows = process.platform === 'win32';
const system = { win32: 'windows', darwin: 'macos' }[process.platform as string] ?? process.platform;
const name = `deerwood-${version}-${system}-${process.arch}`;

const shellLauncher = `#!/bin/sh
app="$(dirname "$0")/app"
[ $# -eq 0 ] && set -- --open
exec "$app/node" "$app/server/dist/deerwood.js" "$@"
`;
/** The window stays open after a failure, so that its message can be read. */
const windowsLauncher = `@echo off
title Deerwood
if not exist "%~dp0app\\node.exe" (echo Unpack the whole archive first: right-click it, and choose Extract All.) else if "%~1"=="" ("%~dp0app\\node.exe" "%~dp0app\\server\\dist\\deerwood.js" --open) else ("%~dp0app\\node.exe" "%~dp0app\\server\\dist\\deerwood.js" %*)
if "%~1"=="" pause
`.replaceAll('\n', '\r\n');
const launcher =
  { windows: 'Start Deerwood.cmd', macos: 'Start Deerwood.command' }[system] ?? 'start-deerwood.sh';

const readme = `Deerwood ${version}

Double-click "${launcher}". A window opens, and then your browser. Keep that window open while you teach.
If the computer asks whether Node.js may accept connections, allow it: that is how students reach you.

Your classes are kept in your own data folder, not here. To upgrade, unpack a newer archive and throw this folder away.

Node.js (app/node) is under the licence at https://github.com/nodejs/node/blob/${process.version}/LICENSE.
`;

function gather(folder: string): void {
  const app = join(folder, 'app');
  const binaries = readdirSync(join(root, 'node_modules/@libsql')).map((each) => `@libsql/${each}`);
  const libraries = ['libsql', '@neon-rs/load', 'detect-libc', ...binaries].map(
    (each) => `node_modules/${each}`,
  );
  for (const path of ['package.json', 'server/dist', 'client/dist', ...libraries])
    cpSync(join(root, path), join(app, path), { recursive: true });

  const node = join(app, isWindows ? 'node.exe' : 'node');
  copyFileSync(process.execPath, node);
  const licence = ['LICENSE', '../LICENSE']
    .map((path) => join(dirname(process.execPath), path))
    .find(existsSync);
  if (licence) copyFileSync(licence, join(app, 'NODE-LICENSE.txt'));
  // libsql needs this library, which a fresh Windows lacks, and looks for it beside itself first.
  for (const binary of isWindows ? binaries : [])
    copyFileSync(
      join(process.env.SystemRoot!, 'System32/vcruntime140.dll'),
      join(app, 'node_modules', binary, 'vcruntime140.dll'),
    );
  writeFileSync(join(folder, launcher), isWindows ? windowsLauncher : shellLauncher, { mode: 0o755 });
  writeFileSync(join(folder, 'README.txt'), readme);

  // A package manager's Node is often a stub, which would run nowhere but here.
  if ((process.config.variables as { node_shared?: boolean | string }).node_shared?.toString() === 'true')
    throw new Error('This Node is split into shared libraries. Make the bundle with one from nodejs.org.');
  execFileSync(node, ['-e', 'require("libsql")'], { cwd: app });
}

const output = resolve(process.env.INIT_CWD ?? '.', process.argv[2] ?? '.');
const archive = join(output, `${name}.${system === 'linux' ? 'tar.gz' : 'zip'}`);
const staging = mkdtempSync(join(tmpdir(), 'deerwood-'));
try {
  gather(join(staging, name));
  mkdirSync(output, { recursive: true });
  // The tar of Windows and macOS writes a zip when the name ends so. Git for Windows brings another, which cannot.
  const tar = isWindows ? join(process.env.SystemRoot!, 'System32/tar.exe') : 'tar';
  execFileSync(tar, ['-a', '-c', '-f', archive, name], { cwd: staging });
  console.log(`Made ${basename(archive)}.`);
} catch (error) {
  console.error(`No bundle was made: ${(error as Error).message}`);
  process.exitCode = 1;
} finally {
  rmSync(staging, { recursive: true, force: true });
}
