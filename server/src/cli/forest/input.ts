// From a command's input and flags to its forest. Flags overrule the grid in --rule, which overrules the file.
import { createReadStream, existsSync } from 'node:fs';
import type { Cell } from '@deerwood/shared/life/cells';
import { createForest, type Forest, isAlive, scatterDeer } from '@deerwood/shared/life/forest';
import { largestSide } from '@deerwood/shared/life/grid';
import { seededRandom } from '@deerwood/shared/life/random';
import { largestFileBytes } from '@deerwood/shared/patterns/input-text';
import { library } from '@deerwood/shared/patterns/library';
import { parsePattern } from '@deerwood/shared/patterns/parse-pattern';
import { parseRule, type RuleAndGrid } from '@deerwood/shared/patterns/parse-rule';
import { deerBounds, type Pattern, patternOfCells, trimmed } from '@deerwood/shared/patterns/pattern';
import { plant } from '@deerwood/shared/patterns/plant';
import { describeRefusal, type PatternRefusal } from '@deerwood/shared/patterns/refusal';
import type { Result } from '@deerwood/shared/result';
import { CommandError } from '../command';
import type { ForestFlags } from './flags';
import { text } from './text';

/** Returns undefined for a random forest, or when nothing was given. The reader's notes have gone to standard error. */
export async function readInput(file: string | undefined, flags: ForestFlags): Promise<Pattern | undefined> {
  if (flags.density !== undefined && file !== undefined) throw new CommandError(text.fileAndDensity);
  if (flags.density !== undefined) return undefined;
  if (flags.seed !== undefined) throw new CommandError(text.seedAlone);
  if (file === undefined && process.stdin.isTTY) return undefined;

  const known = library.find(({ id }) => id === file && !existsSync(id));
  if (known) return { ...patternOfCells(known.cells), name: known.name };

  const path = file === '-' ? undefined : file;
  const label = path ?? text.standardInput;
  const bytes = await readBytes(path).catch((error: NodeJS.ErrnoException) => {
    throw new CommandError(text.cannotRead(label, error));
  });
  if (file === undefined && bytes.length === 0) return undefined;
  const pattern = parsePattern(bytes);
  if (!pattern.ok) throw new CommandError(`${label}: ${describeRefusal(pattern.error)}`);
  for (const note of pattern.value.notes ?? []) console.error(`${label}: ${note}`);
  if (pattern.value.ownGrid && !flags.size && !ruleFrom(flags).grid)
    console.error(`${label}: ${text.ownGrid(pattern.value, flags.edges)}`);
  return pattern.value;
}

/** Stops just past the limit, which is enough for the reader to refuse even a stream without end. */
export async function readBytes(path: string | undefined): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of path === undefined ? process.stdin : createReadStream(path)) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > largestFileBytes) break;
  }
  return Buffer.concat(chunks);
}

export interface StartingForest {
  forest: Forest;
  /** Set when nobody chose a size, and the forest stands in for an endless plane. */
  plane?: {
    /** Where the forest's first cell lies on that plane. */
    corner: Cell;
    /** Nothing moves more than a cell a generation, so no deer is at the edge before this generation. */
    safeUntil: number;
  };
}

/** Room for the census to follow a spaceship through its period. */
const censusMargin = 64;

function orThrow<T>(result: Result<T, PatternRefusal>): T {
  if (result.ok) return result.value;
  throw new CommandError(result.error.cause);
}

export const ruleFrom = (flags: ForestFlags): Partial<RuleAndGrid> =>
  flags.rule === undefined ? {} : orThrow(parseRule(flags.rule));

export function setUpRandom(
  flags: ForestFlags,
  percent: number,
  usualSize: NonNullable<ForestFlags['size']>,
): StartingForest {
  const { rule, grid } = ruleFrom(flags);
  const forest = createForest({
    ...(flags.size ?? grid ?? usualSize),
    edges: flags.edges ?? grid?.edges,
    rule,
  });
  scatterDeer(forest, percent / 100, seededRandom(flags.seed ?? 1));
  return { forest };
}

export function setUpPattern(flags: ForestFlags, given: Pattern, generations: number): StartingForest {
  const { rule = given.rule, grid = given.edges && given } = ruleFrom(flags);
  const pattern = { ...given, rule };
  const size = flags.size ?? grid ?? (given.ownGrid ? given : undefined);
  if (size) {
    const edges = flags.edges ?? grid?.edges ?? (flags.size ? 'torus' : 'island');
    return { forest: orThrow(plant(pattern, { width: size.width, height: size.height, edges })) };
  }

  const deer = deerBounds(pattern);
  const withMargin = (side: number) => Math.min(largestSide, side + 2 * (generations + censusMargin));
  const [width, height] = [withMargin(deer.width), withMargin(deer.height)];
  const [left, top] = [(width - deer.width) >> 1, (height - deer.height) >> 1];
  const centred: Pattern = { ...trimmed(pattern), corner: [left - (width >> 1), top - (height >> 1)] };
  const forest = orThrow(plant(centred, { width, height, edges: flags.edges ?? 'island' }));
  const [x, y] = pattern.corner ?? [0, 0];
  const corner: Cell = [x + deer.left - left, y + deer.top - top];
  return { forest, plane: { corner, safeUntil: forest.generation + Math.min(left, top) } };
}

/** Whether a forest that stands in for a plane has a deer on its edge, where it stops being a true one. */
export function hasReachedEdge({ forest, plane }: StartingForest): boolean {
  if (!plane || forest.generation < plane.safeUntil) return false;
  const { width, height } = forest;
  for (let x = 0; x < width; x++) if (isAlive(forest, x, 0) || isAlive(forest, x, height - 1)) return true;
  for (let y = 0; y < height; y++) if (isAlive(forest, 0, y) || isAlive(forest, width - 1, y)) return true;
  return false;
}
