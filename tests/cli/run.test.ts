import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { pictureOf } from '@deerwood/shared/life/cells';
import { expect, test } from 'vitest';
import { deerwood, run, runJson } from './command';

const glider = 'bo$2bo$3o!';

test('a file that names its grid runs on it', () => {
  expect(runJson('- --generations 4', `x = 3, y = 3, rule = b3s23:T64,48\n${glider}`)).toEqual({
    rule: 'B3/S23',
    width: 64,
    height: 48,
    edges: 'torus',
    generation: 4,
    population: 5,
    cells: JSON.parse('[[33,24],[34,25],[32,26],[33,26],[34,26]]'),
  });
});

test('a file is read as bytes, whatever its encoding', () => {
  const file = fileURLToPath(
    new URL('../fixtures/pattern-files/grid-excel-unicode-text.txt', import.meta.url),
  );
  const { stdout } = spawnSync(process.execPath, [deerwood, 'run', file, '--format', 'cells']);
  expect(`${stdout}`).toBe('.O.....\n...O...\nOO..OOO\n');
});

test.each([
  ['', { edges: 'island' }],
  ['--size 9x7', { width: 9, height: 7, edges: 'torus' }],
  ['--size 9x7 --edges island --rule HighLife', { edges: 'island', rule: 'B36/S23' }],
  ['--rule 23/36:P10,12', { width: 10, height: 12, edges: 'island', rule: 'B36/S23' }],
])('the flags "%s" choose the forest', (flags, expected) => {
  expect(runJson(flags, glider)).toMatchObject({ ...expected, generation: 0, population: 5 });
});

test('the R-pentomino has room for its gliders, and its census is the published one', () => {
  const { population, census } = runJson('r-pentomino --generations 1103 --census');
  expect(population).toBe(116);
  expect(census.slice(0, 2)).toEqual([
    { apgcode: 'xs4_33', name: 'Block', count: 8 },
    { apgcode: 'xq4_153', name: 'Glider', count: 6 },
  ]);
  expect(census.map(({ count }) => count)).toEqual([8, 6, 4, 4, 1, 1, 1]);
});

test('a run fails only if the pattern reaches the edge of the largest forest', () => {
  expect(run('blinker --generations 3000')).toMatchObject({ status: 0, stderr: '' });
  expect(run('lightweight-spaceship --generations 4200')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('reached the edge'),
  });
});

test.each([
  ['', { width: 5, height: 3, edges: 'island', population: 2 }, '5x3 island'],
  ['--edges torus', { width: 5, height: 3, edges: 'torus', population: 3 }, '5x3 torus'],
  ['--size 20x20', { width: 20, height: 20, edges: 'torus', population: 3 }, /^$/],
])('with "%s", a grid of values runs on its own grid unless it is given another', (flags, expected, said) => {
  const { stdout, stderr } = run(
    `- --generations 1 --format json ${flags}`,
    '0 1 1 1 0\n0 0 0 0 0\n0 0 0 0 0',
  );
  expect(JSON.parse(stdout)).toMatchObject(expected);
  expect(stderr).toMatch(said);
});

test('a run can be carried on from its RLE, in the same place on the plane', () => {
  const half = run('glider --generations 400 --format rle').stdout;
  expect(run('- --generations 400 --format rle', half).stdout).toBe(
    `#CXRLE Pos=200,200 Gen=800\n#N Glider\nx = 3, y = 3, rule = B3/S23\n${glider}\n`,
  );
});

test.each(['text', 'cells', 'csv'])('%s can be read back', (format) => {
  const written = run(`- --format ${format} --census`, glider).stdout;
  expect(pictureOf(runJson('-', written).cells)).toBe('.O. ..O OOO');
});

test('a seed always gives the same forest, at about the density asked for', () => {
  const [one, again, other] = [7, 7, 8].map((seed) => runJson(`--density 25 --seed ${seed} --size 100x100`));
  expect(again).toEqual(one);
  expect(other.cells).not.toEqual(one.cells);
  expect(Math.abs(one.population - 2500)).toBeLessThan(200);
});

test.each([
  ['', '', 'Give a pattern file'],
  ['missing.rle', '', 'no such file'],
  ['.', '', 'it is a folder'],
  ['-', 'x = 3, y = 3\nbo$2bq!', 'Line 2: "q"'],
  ['pulsar --size 8x8', '', 'does not fit'],
  ['glider --rule B03/S23', '', 'B0'],
  ['glider --size 4097x3', '', 'from 3 to 4096'],
  ['glider --generations 1.5', '', 'whole number'],
  ['glider --density 5', '', 'not both'],
  ['glider --seed 5', '', 'needs --density'],
  ['--density 101', '', 'from 0 to 100'],
])('"%s" fails with its cause alone', (flags, input, cause) => {
  const { status, stdout, stderr } = run(flags, input);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('a closed pipe ends the command quietly', async () => {
  const child = spawn(process.execPath, [deerwood, 'run', '--density', '50', '--size', '2000x2000']);
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});
