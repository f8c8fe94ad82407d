// `deerwood run`: set up a forest, run it, and print it.
import { pipeline } from 'node:stream/promises';
import { takeCensus } from '@deerwood/shared/analysis/census';
import { stepLife } from '@deerwood/shared/life/step-life';
import { CommandError } from '../command';
import type { RunFlags } from './flags';
import { hasReachedEdge, readInput, type StartingForest, setUpPattern, setUpRandom } from './input';
import { formatResult } from './output';
import { censusTable, text } from './text';

const usualRandomSize = { width: 64, height: 64 };
const progressIntervalMs = 250;
const clearLine = '\r\x1b[K';

export async function run(file: string | undefined, flags: RunFlags): Promise<void> {
  const { generations, density, format } = flags;
  const pattern = await readInput(file, flags);
  if (!pattern && density === undefined) throw new CommandError(text.noInput);
  const setUp = pattern
    ? setUpPattern(flags, pattern, generations)
    : setUpRandom(flags, density!, usualRandomSize);

  const reachedEdgeAt = advance(setUp, generations);
  if (reachedEdgeAt !== undefined) console.error(text.reachedEdge(reachedEdgeAt));
  const census = flags.census ? takeCensus(setUp.forest) : undefined;
  // A pattern file has no place for a census, and must stay fit to open.
  if (census && format !== 'text' && format !== 'json') console.error(censusTable(census).join('\n'));

  await pipeline(formatResult(format, setUp, pattern?.name, census), process.stdout).catch(
    (error: NodeJS.ErrnoException) => {
      if (!error.syscall) throw error;
      // A reader such as `head` closes the pipe once it has seen enough.
      if (error.code !== 'EPIPE') throw new CommandError(text.cannotWrite(error));
    },
  );
}

/** Returns the generation at which the pattern first reached an edge that it should not have, if it did. */
function advance(setUp: StartingForest, generations: number): number | undefined {
  const { stderr } = process;
  const showsProgress = stderr.isTTY;
  let nextReport = performance.now() + progressIntervalMs;
  let reachedEdgeAt: number | undefined;
  for (let done = 0; ; done++) {
    if (reachedEdgeAt === undefined && hasReachedEdge(setUp)) reachedEdgeAt = setUp.forest.generation;
    if (done === generations) break;
    stepLife(setUp.forest);
    if (showsProgress && performance.now() > nextReport) {
      stderr.write(clearLine + text.progress(done, generations));
      nextReport = performance.now() + progressIntervalMs;
    }
  }
  if (showsProgress) stderr.write(clearLine);
  return reachedEdgeAt;
}
