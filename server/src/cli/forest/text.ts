// What `deerwood run` says, and what `deerwood watch` shares with it.
import type { CensusEntry } from '@deerwood/shared/analysis/census';
import { type Forest, population } from '@deerwood/shared/life/forest';
import { type Edges, largestSide } from '@deerwood/shared/life/grid';
import { formatRule } from '@deerwood/shared/life/rule';
import type { Pattern } from '@deerwood/shared/patterns/pattern';

const fileProblems: Record<string, string> = {
  ENOENT: 'there is no such file, and no library pattern of that name',
  EISDIR: 'it is a folder',
  EACCES: 'you do not have permission',
};

export const text = {
  standardInput: 'standard input',
  noInput: 'Give a pattern file, - for standard input, or --density for a random forest.',
  fileAndDensity: 'Give either a pattern or --density, not both.',
  seedAlone: '--seed chooses a random forest, so it needs --density.',
  cannotRead: (file: string, { code = '', message }: NodeJS.ErrnoException) =>
    `Cannot read ${file}: ${fileProblems[code] ?? message}.`,
  cannotWrite: ({ message }: Error) => `Cannot write the result: ${message}.`,
  ownGrid: ({ width, height }: Pattern, edges?: Edges) =>
    edges
      ? `Running on its own grid, a ${width}x${height} ${edges}.`
      : `Running on its own grid, a ${width}x${height} island. --edges and --size choose another forest.`,
  reachedEdge: (generation: number) =>
    `The pattern reached the edge of the forest at generation ${generation}, so from then on it would not be ` +
    `Life on an endless plane. A forest is at most ${largestSide} by ${largestSide}. Run fewer generations, ` +
    'or choose a forest with --size.',
  progress: (done: number, total: number) =>
    `Generation ${Math.round(done * total)} of ${total} (${Math.floor(100 * done)}%)`,
  censusProgress: (done: number) => `Taking the census (${Math.floor(100 * done)}%)`,
  setting: ({ rule, width, height, edges }: Forest) => `${formatRule(rule)}, ${width}x${height} ${edges}`,
  state: (forest: Forest) => `Generation ${forest.generation}: ${population(forest)} deer`,
};

export function censusTable(census: readonly CensusEntry<unknown>[]): string[] {
  const nameWidth = census.reduce((widest, { name }) => Math.max(widest, name.length), 0);
  const rows = census.map(({ objects, name, apgcode = '' }) =>
    `${String(objects.length).padStart(7)}  ${name.padEnd(nameWidth)}  ${apgcode}`.trimEnd(),
  );
  return [rows.length > 0 ? 'Census:' : 'Census: nothing lives here.', ...rows];
}
