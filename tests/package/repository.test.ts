// What the repository promises: its checks keep the workspaces apart, and it installs on any computer.
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import lockfile from '../../package-lock.json';
import { launch, tempFolder } from '../support/process';

const root = fileURLToPath(new URL('../..', import.meta.url));

/** Runs a checker, with the project's own settings, on a project whose only source is this file. */
function check([checker, ...words], path, source) {
  const cwd = tempFolder();
  for (const file of ['.gitignore', 'biome.json', 'tsconfig.json', 'shared/tsconfig.json'])
    cpSync(join(root, file), join(cwd, file));
  symlinkSync(join(root, 'node_modules'), join(cwd, 'node_modules'), 'junction');
  mkdirSync(dirname(join(cwd, path)), { recursive: true });
  writeFileSync(join(cwd, path), source);
  return launch(process.execPath, [join(root, 'node_modules', checker), ...words], { cwd }).ended;
}

const linter = ['@biomejs/biome/bin/biome', 'lint', '--colors=off'];
const typeChecker = ['typescript/bin/tsc', '--project', 'shared'];

test.for([
  ['client', "import '@deerwood/server/clock';", 'knows only shared'],
  ['client', "import '../../server/src/clock';", 'knows only shared'],
  ['client', "await import('@deerwood/server/clock');", 'knows only shared'],
  ['server', "export type { Link } from '@deerwood/client/sync/link';", 'knows only shared'],
  ['server', "import '../../client/src/ui/shapes';", 'knows only shared'],
  ['shared', "import '@deerwood/server/clock';", 'knows neither'],
  ['shared', "import 'node:fs';", 'noNodejsModules'],
  ['shared', 'Date.now();', 'no clock'],
])('the linter refuses %s this: %s', async ([workspace, source, reason]) => {
  const { status, stderr } = await check(linter, `${workspace}/src/stray.ts`, source);
  expect([status, stderr]).toEqual([1, expect.stringContaining(reason)]);
});

test('the type checker refuses shared the globals of DOM and Node', async () => {
  const names = ['document', 'localStorage', 'fetch', 'setTimeout', 'process', 'Buffer'];
  const { status, stdout } = await check(
    typeChecker,
    'shared/src/stray.ts',
    `export default [${names}, Math];`,
  );
  expect(status).not.toBe(0);
  expect(stdout.match(/(?<=Cannot find name ')\w+/g)).toEqual(names);
});

test("the lockfile has every platform's binaries, and names no registry", () => {
  const paths = Object.keys(lockfile.packages);
  const entries = Object.values(lockfile.packages);
  const optional = entries.flatMap((entry) => Object.keys(entry.optionalDependencies ?? {}));
  expect(optional).toContain('@libsql/win32-x64-msvc');
  expect(optional.filter((name) => !paths.some((path) => path.endsWith(`node_modules/${name}`)))).toEqual([]);
  expect(entries.filter((entry) => entry.resolved && !entry.link)).toEqual([]);
});

test.for([
  ['18.20.8', false],
  ['20.18.3', false],
  ['20.19.0', true],
  ['21.7.3', false],
  ['22.11.0', false],
  ['22.12.0', true],
  ['23.11.1', false],
  ['24.0.0', true],
  ['30.1.0', true],
])('Node %s is allowed: %s', async ([version, allowed]) => {
  const program = `Object.defineProperty(process.versions, 'node', { value: '${version}' });
    require('./scripts/require-node.cjs');`;
  const { status, stderr } = await launch(process.execPath, ['-e', program], { cwd: root }).ended;
  const sentence = expect.stringMatching(/^Deerwood needs Node 20\.19\+ or 22\.12\+ or 24\+, .*\n$/);
  expect([status, stderr]).toEqual(allowed ? [0, ''] : [1, sentence]);
});

test.for(['deerwood.cjs', 'require-node.cjs', 'run.js'])(
  '%s, which Node 12 reads, has no newer syntax',
  (name) => {
    const code = readFileSync(join(root, 'scripts', name), 'utf8').replace(/\/\/.*/g, '');
    // `?.`, `??`, and `await` outside a function.
    expect(code).not.toMatch(/\?[.?]|^\S.*\bawait |^await /m);
  },
);
