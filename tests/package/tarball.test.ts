// The package as a stranger gets it: packed, then installed in an empty folder.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import manifest from '../../package.json';
import { everyonePlaces, startPlaying } from '../support/players';
import { startProcess } from '../support/process';
import { node, npm } from './npm';

const root = fileURLToPath(new URL('../..', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'deerwood-'));
// npx keeps its packages under a dot, and teachers' names have spaces.
const home = join(folder, '.a teacher');
const installed = join(home, 'node_modules', 'deerwood');
let tarball = null;

beforeAll(async () => {
  // A copy is packed, without `prepare`, which would replace the build that other tests are running.
  const copy = join(folder, 'copy');
  for (const path of manifest.files) cpSync(join(root, path), join(copy, path), { recursive: true });
  cpSync(join(root, '.gitignore'), join(copy, '.gitignore'));
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  [tarball] = Object.values(JSON.parse(await npm(copy, 'pack', '--json')));
  mkdirSync(home);
  writeFileSync(join(home, 'package.json'), '{ "type": "module" }');
  await npm(home, 'install', '--prefer-offline', '--no-audit', join(copy, tarball.filename));
}, 300_000);
afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));

test('the command runs a pattern', async () => {
  const words = ['run', 'r-pentomino', '--generations', '1103', '--size', '1024x1024', '--format', 'json'];
  const output = await npm(home, 'exec', '--no', '--', 'deerwood', ...words);
  expect(JSON.parse(output)).toMatchObject({ generation: 1103, population: 116 });
});

test('the command serves the pages and a round in which everyone can place', async () => {
  const server = await startProcess({ command: join(installed, manifest.bin.deerwood) });
  const page = await (await fetch(server.url)).text();
  const files = page.match(/(?<="\.)\/[^"]+/g);
  expect(files).toContainEqual(expect.stringMatching(/\.js$/));
  for (const path of files) expect((await fetch(server.url + path)).status, path).toBe(200);
  await everyonePlaces(await startPlaying(server, 2));

  const notices = await (await fetch(`${server.url}/licences.txt`)).text();
  for (const words of [
    'Fraunces Project Authors',
    'Figtree Project Authors',
    'SIL OPEN FONT LICENSE',
    '\npreact ',
  ])
    expect(notices).toContain(words);
});

test('the libraries inside the command and the engine keep their notices', () => {
  const noticesOf = (part) => readFileSync(join(installed, part, 'dist', 'licences.txt'), 'utf8');
  expect(noticesOf('server')).toMatch(/^express \d.*\n\n[\s\S]{0,100}Copyright/m);
  expect(noticesOf('shared')).toMatch(/^papaparse \d.*\n\n[\s\S]{0,100}Copyright/m);
});

const page = readFileSync(join(root, 'docs', 'developers', 'engine.md'), 'utf8');
const block = (language) => new RegExp(`\`\`\`${language}\n([\\s\\S]*?)\`\`\``).exec(page)[1];

test("the engine's page shows a program that runs, and lists every name that can be imported", async () => {
  writeFileSync(join(home, 'example.js'), block('js'));
  expect(await node(home, 'example.js')).toBe(block('text'));

  writeFileSync(join(home, 'names.js'), "console.log(Object.keys(await import('deerwood/engine')).join())");
  const listed = page.match(/^\| .*?\|/gm).flatMap((cell) => cell.match(/(?<=`)\w+(?=[(`])/g) ?? []);
  expect((await node(home, 'names.js')).trim().split(',')).toEqual(listed.sort());
});

test.for(['nodenext', 'preserve'])(
  "the engine's types hold in a project whose module is %s",
  async (module) => {
    const misuse = "// @ts-expect-error\ncreateForest({ width: 9, height: 9, edges: 'sphere' });";
    writeFileSync(join(home, 'typed.ts'), `${block('js')}\n${misuse}\n`);
    const tsc = join(root, 'node_modules', 'typescript', 'bin', 'tsc');
    const flags = ['--noEmit', '--strict', '--verbatimModuleSyntax', '--module', module];
    expect(await node(home, tsc, ...flags, 'typed.ts').catch(({ stdout }) => stdout)).toBe('');
  },
);
