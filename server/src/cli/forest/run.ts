// `deerwood run`: set up a forest, run it, and print it.
import { compactCensus } from '@deerwood/shared/analysis/census';
import { stepLife } from '@deerwood/shared/life/step-life';
import type { Work } from '@deerwood/shared/work';
import { CommandError } from '../command';
import type { RunFlags } from './flags';
import { hasReachedEdge, readInput, type StartingForest, setUpPattern, setUpRandom } from './input';
import { formatResult, print } from './output';
import { censusTable, text } from './text';

const usualRandomSize = { width: 64, height: 64 };
const progressIntervalMs = { terminal: 250, log: 5000 };
const clearLine = '\r\x1b[K';

export async function run(file: string | undefined, flags: RunFlags): Promise<void> {
  const { generations, density, format } = flags;
  const pattern = await readInput(file, flags);
  if (!pattern && density === undefined) throw new CommandError(text.noInput);
  const setUp = pattern
    ? setUpPattern(flags, pattern, generations)
    : setUpRandom(flags, density!, usualRandomSize);

  const reachedEdgeAt = withProgress(advance(setUp, generations), (done) => text.progress(done, generations));
  if (reachedEdgeAt !== undefined) throw new CommandError(text.reachedEdge(reachedEdgeAt));
  const census = flags.census ? withProgress(compactCensus(setUp.forest), text.censusProgress) : undefined;
  // A pattern file has no place for a census, and must stay fit to open.
  if (census && format !== 'text' && format !== 'json') console.error(censusTable(census).join('\n'));

  await print(formatResult(format, setUp, pattern?.name, census));
}

/** Stops at an edge that the pattern should not have, and then returns the generation. */
function* advance(setUp: StartingForest, generations: number): Work<number | undefined> {
  for (let done = 0; done < generations; done++) {
    if (hasReachedEdge(setUp)) return setUp.forest.generation;
    stepLife(setUp.forest);
    yield done / generations;
  }
  return undefined;
}

/** A terminal gets one line that is rewritten. A log gets a new line, far less often. */
function withProgress<T>(work: Work<T>, describe: (done: number) => string): T {
  const { stderr } = process;
  const intervalMs = stderr.isTTY ? progressIntervalMs.terminal : progressIntervalMs.log;
  let nextReportMs = performance.now() + intervalMs;
  for (;;) {
    const { done, value } = work.next();
    if (done) {
      if (stderr.isTTY) stderr.write(clearLine);
      return value;
    }
    if (performance.now() < nextReportMs) continue;
    stderr.write(stderr.isTTY ? clearLine + describe(value) : `${describe(value)}\n`);
    nextReportMs = performance.now() + intervalMs;
  }
}
