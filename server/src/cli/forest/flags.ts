// The flags that `deerwood run` and `deerwood watch` share, and those of `run` alone.
import { type Edges, largestSide, smallestSide } from '@deerwood/shared/life/grid';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { wholeNumber } from '../command';

export const formats = ['text', 'rle', 'cells', 'csv', 'json'] as const;

export interface ForestFlags {
  generations?: number;
  rule?: string;
  size?: { width: number; height: number };
  edges?: Edges;
  density?: number;
  seed?: number;
}

export interface RunFlags extends ForestFlags {
  generations: number;
  census?: boolean;
  format: (typeof formats)[number];
}

export const parseGenerations = wholeNumber(0, 1_000_000_000);

function parseSize(text: string): ForestFlags['size'] {
  const [width = 0, height = 0] = /^(\d+) ?[x×] ?(\d+)$/i.exec(text)?.slice(1).map(Number) ?? [];
  if (Math.min(width, height) >= smallestSide && Math.max(width, height) <= largestSide)
    return { width, height };
  throw new InvalidArgumentError(
    `Give a width and a height from ${smallestSide} to ${largestSide}, such as 64x48.`,
  );
}

function parsePercent(text: string): number {
  const percent = Number.parseFloat(text);
  if (/^\d*\.?\d+%?$/.test(text) && percent <= 100) return percent;
  throw new InvalidArgumentError('Give a percentage from 0 to 100, such as 35.');
}

export const withForestFlags = (command: Command): Command =>
  command
    .argument('[file]', 'a pattern file, - for standard input, or a library pattern such as r-pentomino')
    .option('--rule <rule>', "a rule such as B36/S23, in place of the file's")
    .option(
      '--size <WxH>',
      "the forest's size; a torus, unless the file or --edges says otherwise",
      parseSize,
    )
    .addOption(
      new Option('--edges <edges>', "what lies beyond the forest's edges").choices(['torus', 'island']),
    )
    .option('--density <percent>', 'start from a random forest with this share of deer', parsePercent)
    .option('--seed <n>', 'which random forest (default: 1)', wholeNumber(0, 2 ** 32 - 1));
