// Times `bgolly` on a forest's live cells.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Forest } from '@deerwood/shared/life/forest';
import { makeRle } from '@deerwood/shared/patterns/make-files';
import { parsePattern } from '@deerwood/shared/patterns/parse-pattern';
import { countDeer, patternOfForest } from '@deerwood/shared/patterns/pattern';
import { programs } from '../support/programs';
import type { Run } from './forests';
import { timeProgram } from './timing';

const folder = mkdtempSync(join(tmpdir(), 'deerwood-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
let files = 0;

/** The path of an RLE file. An island stands for Golly's unbounded plane. */
export function fileOf(forest: Forest): string {
  const edges = forest.edges === 'torus' ? forest.edges : undefined;
  const path = join(folder, `${files++}.rle`);
  writeFileSync(path, makeRle({ ...patternOfForest(forest), edges, generation: 0 }));
  return path;
}

/**
 * QuickLife, told to print nothing and to take all the generations in one step where it can. Short runs are
 * repeated, because a program's CPU time is counted coarsely.
 * `ms` is less a run of no generations, which only starts up, reads and writes. `wholeMs` is the whole run.
 */
export function runGolly(file: string, generations: number): Run & { wholeMs: number } {
  const { path, howToGet } = programs.bgolly;
  if (!path) throw new Error(`This benchmark needs bgolly: ${howToGet}.`);
  const result = join(folder, 'result.rle');
  const time = (count: number) =>
    timeProgram(path, ['-q', '-q', '-m', `${count}`, '-i', `${generations}`, '-o', result, file]).ms;
  let [idle, whole, runs] = [0, 0, 0];
  for (; whole < 500; runs++) {
    idle += time(0);
    whole += time(generations);
  }
  const end = parsePattern(readFileSync(result, 'utf8'));
  if (!end.ok) throw new Error(`bgolly's result could not be read: ${JSON.stringify(end)}`);
  const population = countDeer(end.value);
  return { ms: (whole - idle) / runs / generations, wholeMs: whole / runs, population };
}
