// `deerwood run` and `deerwood watch`. Their code is loaded only when one of them runs.
import { type Command, Option } from 'commander';
import { type ForestFlags, formats, parseGenerations, type RunFlags, withForestFlags } from './forest/flags';

export function addRunCommand(program: Command): void {
  withForestFlags(
    program.command('run').description('run a pattern or a random forest, and print the result'),
  )
    .option('--generations <n>', 'how many generations to run', parseGenerations, 0)
    .option('--census', 'also name and count the objects in the forest')
    .addOption(new Option('--format <format>', 'how to print the forest').choices(formats).default('text'))
    .action(async (file: string | undefined, flags: RunFlags) =>
      (await import('./forest/run')).run(file, flags),
    );
}

export function addWatchCommand(program: Command): void {
  withForestFlags(program.command('watch').description('watch Life in the terminal'))
    .option('--generations <n>', 'pause after this many generations', parseGenerations)
    .action(async (file: string | undefined, flags: ForestFlags) =>
      (await import('./watch/watch')).watch(file, flags),
    );
}
