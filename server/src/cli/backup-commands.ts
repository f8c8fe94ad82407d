// The flags of `deerwood backup` and `deerwood restore`.
import type { Command } from 'commander';
import type { DatabaseSettings } from './open-database';

export function addBackupCommands(program: Command): void {
  const addCommand = (name: string, description: string) =>
    program
      .command(`${name} <file>`)
      .description(description)
      .option('--data-dir <folder>', 'as for serving (env: DATA_DIR)')
      .option('--database-url <url>', 'as for serving (env: DATABASE_URL)');
  // A database named here is meant, whichever one the environment names.
  const databaseOf = (own: DatabaseSettings) =>
    own.dataDir || own.databaseUrl ? own : program.opts<DatabaseSettings>();

  addCommand('backup', 'save every room to a file (- for standard output), even while serving').action(
    async (file: string, own: DatabaseSettings) => (await import('./backups')).backup(databaseOf(own), file),
  );
  addCommand('restore', 'bring back missing, expired and damaged rooms from a backup (- for standard input)')
    .option('--room <code>', 'only the room that has or had this code')
    .action(async (file: string, own: DatabaseSettings & { room?: string }) =>
      (await import('./backups')).restore(databaseOf(own), file, own.room),
    );
}
