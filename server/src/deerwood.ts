#!/usr/bin/env node
// The `deerwood` command. Each subcommand adds itself to the program, and loads its code only when it runs.
import { Command } from 'commander';
import { description, version } from '../../package.json';
import { addCheckCommand } from './cli/check-command';
import { CommandError } from './cli/command';
import { addDatabaseCommands } from './cli/database-commands';
import { addRunCommand, addWatchCommand } from './cli/forest-commands';
import { addServeCommand, refuseFlagsKeptByNpm } from './cli/serve-command';
import { StorageError } from './storage/errors';

const program = new Command('deerwood').description(description).version(version);
addServeCommand(program);
addDatabaseCommands(program);
addRunCommand(program);
addWatchCommand(program);
addCheckCommand(program);

async function run(): Promise<void> {
  refuseFlagsKeptByNpm();
  await program.parseAsync();
}

run().catch((error: unknown) => {
  if (!(error instanceof CommandError || error instanceof StorageError)) throw error;
  console.error(error.message);
  process.exit(1);
});
