// The output of `deerwood run`, in each of its formats.
import { pipeline } from 'node:stream/promises';
import type { CensusEntry } from '@deerwood/shared/analysis/census';
import { type Forest, forEachDeer, population } from '@deerwood/shared/life/forest';
import { formatRule } from '@deerwood/shared/life/rule';
import { drawRows, makePlaintext, makeRle, makeSheet } from '@deerwood/shared/patterns/make-files';
import { patternOfForest, trimmed } from '@deerwood/shared/patterns/pattern';
import { CommandError } from '../command';
import type { RunFlags } from './flags';
import type { StartingForest } from './input';
import { censusTable, text } from './text';

export async function print(pieces: Iterable<string>): Promise<void> {
  await pipeline(pieces, process.stdout).catch((error: NodeJS.ErrnoException) => {
    if (!error.syscall) throw error;
    // A reader such as `head` closes the pipe once it has seen enough.
    if (error.code !== 'EPIPE') throw new CommandError(text.cannotWrite(error));
  });
}

/** Returns pieces of text, to be written one after another. */
export function formatResult(
  format: RunFlags['format'],
  { forest, plane }: StartingForest,
  name?: string,
  census?: readonly CensusEntry<unknown>[],
): Iterable<string> {
  if (format === 'json') return jsonOf(forest, census);
  // An island that only stands in for a plane is left out, so that the next run gets a margin of its own.
  const whole = { ...patternOfForest(forest), name };
  const pattern = plane && forest.edges === 'island' ? trimmed({ ...whole, corner: plane.corner }) : whole;
  switch (format) {
    case 'rle':
      return [makeRle(pattern)];
    case 'cells':
      return [makePlaintext(pattern)];
    case 'csv':
      return [makeSheet(pattern, ',')];
    case 'text': {
      const picture = pattern.width > 0 ? drawRows(pattern, '.', 'O') : [];
      const table = census ? ['', ...censusTable(census)] : [];
      return [`${text.state(forest)} (${text.setting(forest)})`, ...picture, ...table].map(
        (line) => `${line}\n`,
      );
    }
  }
}

/** The largest forest has millions of cells, so it is written in pieces. */
const rowsAtOnce = 32;

function* jsonOf(forest: Forest, census?: readonly CensusEntry<unknown>[]): Iterable<string> {
  const { width, height, edges, generation } = forest;
  const about = {
    rule: formatRule(forest.rule),
    width,
    height,
    edges,
    generation,
    population: population(forest),
  };
  yield `${JSON.stringify(about).slice(0, -1)},"cells":[`;
  let comma = '';
  for (let top = 0; top < height; top += rowsAtOnce) {
    const cells: string[] = [];
    forEachDeer(forest, (x, y) => cells.push(`[${x},${y}]`), top, Math.min(height, top + rowsAtOnce));
    if (cells.length === 0) continue;
    yield comma + cells.join(',');
    comma = ',';
  }
  const counts = census?.map(({ apgcode = null, name, objects }) => ({
    apgcode,
    name,
    count: objects.length,
  }));
  yield counts ? `],"census":${JSON.stringify(counts)}}\n` : ']}\n';
}
