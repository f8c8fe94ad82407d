import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bareEnv, tempFolder } from '../support/process';
import { deerwood } from './command';

const check = (flags, input = '', cwd?) =>
  spawnSync(process.execPath, [deerwood, 'check', ...flags.split(' ')], {
    input,
    cwd,
    encoding: 'utf8',
    env: { ...bareEnv, LC_ALL: 'en_GB.UTF-8' },
  });

const printed = (...grids) =>
  grids.map((grid, i) => `Generation ${i}\n${grid.replaceAll(' ', '\n')}\n`).join('');
const shore = '.OOO. ..... ..... ..... .....';
const right = printed(shore, '..O.. ..O.. ..... ..... .....');
const countsItself = printed(
  '...... ..O... ...O.. .OOO.. ...... ......',
  '...... ..O... .O.... .O.O.. ..O... ......',
);

test('a right printout has status 0, and is offered a harder forest if it is tame', () => {
  const { status, stdout } = check('-', right);
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^Both generations are right\. The forest is an island.*too tame.*\n([01] ){9}[01]\n/s,
  );
});

test('a wrong one has status 1, with its first wrong cell ringed and its bug named', () => {
  const { status, stdout } = check('-', countsItself);
  expect(status).toBe(1);
  expect(stdout).toContain('  1  .  . (O) .  .  .');
  expect(stdout).toContain('Counting the cell itself');
  expect(JSON.parse(check('- --format json', countsItself).stdout)).toMatchObject({
    ok: false,
    generations: 2,
    edges: 'island',
    firstWrong: { generation: 1, row: 1, column: 2 },
    cause: 'countsItself',
  });
});

test('--rule and --edges say what was assigned', () => {
  expect(check('- --rule B3/S12', countsItself).status).toBe(0);
  expect(JSON.parse(check('- --edges torus --format json', right).stdout).cause).toBe('wrongEdges');
});

test.each([
  ['-', 'No grid was found'],
  ['missing.txt', 'no such file'],
  ['- --rule B9/S2', 'only 8 neighbours'],
  ['- --edges sphere', 'torus, island'],
])('"%s" has status 2, and its cause alone', (flags, cause) => {
  expect(check(flags, 'Hello')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('a folder gives one row for each hand-in, and names stay text', () => {
  const folder = tempFolder();
  const files = { '=ann.txt': right, 'bo\x1b[2J.txt': countsItself, 'cy.txt': 'Hello', '.DS_Store': '' };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const table = check('.', '', folder);
  expect(table.status).toBe(2);
  expect(
    table.stdout
      .trimEnd()
      .split('\n')
      .map((line) => line.split(/ {2,}/).slice(0, 2).join(' ')),
  ).toEqual(['file result', '=ann.txt right', 'bo?[2J.txt wrong', 'cy.txt unreadable']);
  const csv = check('. --format csv', '', folder).stdout;
  const { untested } = JSON.parse(check('- --format json', right).stdout);
  expect(untested).not.toEqual([]);
  expect(csv.split('\r\n').slice(1, 3)).toEqual([
    `"'=ann.txt","right",2,"island",,,,,"${untested.join(' ')}"`,
    '"bo?[2J.txt","wrong",2,"island",1,1,2,"countsItself",',
  ]);
  expect(JSON.parse(check('=ann.txt cy.txt --format json', '', folder).stdout)).toMatchObject([
    { file: '=ann.txt', ok: true },
    { file: 'cy.txt', ok: false, error: expect.stringContaining('No grid') },
  ]);
});

test('where a comma marks decimals, the CSV has semicolons', () => {
  const { stdout } = spawnSync(process.execPath, [deerwood, 'check', '-', '--format', 'csv'], {
    input: right,
    encoding: 'utf8',
    env: { LC_ALL: 'fr_FR.UTF-8' },
  });
  expect(stdout).toContain(';"right";2;"island";');
});
