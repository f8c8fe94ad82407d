#!/usr/bin/env node
// The `deerwood` command. Each subcommand adds itself to the program, and loads its code only when it runs.
import { Command } from 'commander';
import { description, version } from '../../package.json';
import { addBackupCommands } from './cli/backup-commands';
import { CommandError } from './cli/command';
import { addRunCommand, addWatchCommand } from './cli/forest-commands';
import { addServeCommand } from './cli/serve-command';
import { StorageError } from './storage/errors';

const program = new Command('deerwood').description(description).version(version);
addServeCommand(program);
addBackupCommands(program);
addRunCommand(program);
addWatchCommand(program);

program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof CommandError || error instanceof StorageError)) throw error;
  console.error(error.message);
  process.exit(1);
});
