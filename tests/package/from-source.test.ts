// The package as npm itself builds it: packed in a checkout that has been worked in, and installed from a git URL.
import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import manifest from '../../package.json';
import { caller, makeClass } from '../support/classes';
import { everyonePlaces, startPlaying } from '../support/players';
import { startProcess } from '../support/process';
import { npm } from './npm';

const root = fileURLToPath(new URL('../..', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'deerwood-'));
const checkout = join(folder, 'checkout');
const git = async (cwd, ...words) => (await promisify(execFile)('git', words, { cwd })).stdout;
const installAndBuildMs = 900_000;

beforeAll(async () => {
  const listed = await git(root, 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const path of listed.split('\0'))
    if (path && existsSync(join(root, path))) cpSync(join(root, path), join(checkout, path));
  await git(checkout, 'init');
  await git(checkout, 'add', '.');
  const author = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  await git(checkout, ...author.flatMap((setting) => ['-c', setting]), 'commit', '-qm', 'Everything');
});
afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));

function leaveStaleChunks(name) {
  for (const built of ['shared/dist', 'server/dist', 'client/dist/assets']) {
    mkdirSync(join(checkout, built), { recursive: true });
    writeFileSync(join(checkout, built, `stale-${name}.js`), '');
  }
}

async function packUsedCheckout() {
  // It has been worked in, so its packages are there. The git URL's are installed afresh.
  const packages = ['.', ...manifest.workspaces].map((workspace) => join(workspace, 'node_modules'));
  // Vite's own files come and go while other tests run.
  const options = {
    recursive: true,
    verbatimSymlinks: true,
    filter: (path) => !basename(path).startsWith('.vite'),
  };
  for (const path of packages.filter((path) => existsSync(join(root, path))))
    cpSync(join(root, path), join(checkout, path), options);
  // The first could get into the build's cache, and the second lie beside what is restored from it.
  leaveStaleChunks('before');
  await npm(checkout, 'run', 'build');
  leaveStaleChunks('after');
  await npm(checkout, 'pack', '--pack-destination', folder);
  return join(folder, `deerwood-${manifest.version}.tgz`);
}

describe.each([
  ['a tarball of a used checkout', packUsedCheckout],
  ['a git URL', () => `git+${pathToFileURL(checkout)}`],
])('from %s', (name, makeSource) => {
  const home = join(folder, name);
  const installed = join(home, 'node_modules', 'deerwood');
  const serve = () => startProcess({ command: join(installed, manifest.bin.deerwood) });

  beforeAll(async () => {
    mkdirSync(home);
    await npm(home, 'install', '--prefix', home, '--prefer-offline', '--no-audit', await makeSource());
  }, installAndBuildMs);

  test('it holds no stale chunk', () => {
    expect(readdirSync(installed, { recursive: true }).filter((path) => /stale-/.test(path))).toEqual([]);
  });

  test('it serves the page in each language, and a round', async () => {
    const server = await serve();
    const page = await (await fetch(server.url)).text();
    const scripts = JSON.parse(/data-scripts='([^']+)'/.exec(page)[1]);
    expect(Object.keys(scripts)).toEqual(expect.arrayContaining(['en', 'es', 'fr']));
    for (const path of Object.values(scripts).flat())
      expect((await fetch(new URL(path, server.url))).status, path).toBe(200);
    await everyonePlaces(await startPlaying(server, 2));
  });

  test('it keeps a class and its marks through a crash', async () => {
    const server = await serve();
    const { id, key, assign, students } = await makeClass(server);
    await students[0].answer(await assign(), 'q-count', '4711');
    await server.restart();
    expect(await caller(server, key)('GET', `/classes/${id}`)).toMatchObject({
      students: [{ realName: 'Ada Lovelace' }, { realName: 'Ben Okri' }],
      grades: [{ student: students[0].id, marks: 1 }],
    });
  });

  test('it checks a printout', async () => {
    const grids = ['...... ..O... ...O.. .OOO.. ...... ......', '...... ..O... .O.... .O.O.. ..O... ......'];
    writeFileSync(join(home, 'printout.txt'), grids.map((grid) => grid.replaceAll(' ', '\n')).join('\n\n'));
    await expect(npm(home, 'exec', '--no', '--', 'deerwood', 'check', 'printout.txt')).rejects.toMatchObject({
      code: 1,
      stdout: expect.stringContaining('Counting the cell itself'),
    });
  });
});
