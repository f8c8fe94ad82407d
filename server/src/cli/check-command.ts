// `deerwood check`. Its code is loaded only when it runs.
import { type Command, Option } from 'commander';
import { type CheckFlags, checkFormats, statuses } from './check/flags';

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description("check what a student's Life program printed, and name its bug")
    .argument('<files...>', 'printouts, a folder of them, or - for standard input')
    .option('--rule <rule>', 'the rule that was assigned (default: B3/S23)')
    .addOption(
      new Option('--edges <edges>', 'the edges that were assigned (default: either)').choices([
        'torus',
        'island',
      ]),
    )
    .addOption(
      new Option('--format <format>', 'how to print the result').choices(checkFormats).default('text'),
    )
    // Status 1 says that a program is wrong, so a mistyped flag must not give it.
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : statuses.unreadable))
    .action(async (files: string[], flags: CheckFlags) => {
      process.exitCode = await (await import('./check/check')).check(files, flags);
    });
}
