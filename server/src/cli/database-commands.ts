// The flags of the commands that work on the database: `deerwood backup`, `restore` and `teacher-key`.
import type { Command } from 'commander';
import type { DatabaseSettings } from './open-database';

export function addDatabaseCommands(program: Command): void {
  const addCommand = (usage: string, description: string) =>
    program
      .command(usage)
      .description(description)
      .option('--data-dir <folder>', 'as for serving (env: DATA_DIR)')
      .option('--database-url <url>', 'as for serving (env: DATABASE_URL)');
  // A database named here is meant, whichever one the environment names.
  const databaseOf = (own: DatabaseSettings) =>
    own.dataDir || own.databaseUrl ? own : program.opts<DatabaseSettings>();

  addCommand(
    'backup <file>',
    'save every room and class to a file (- for standard output), even while serving',
  ).action(async (file: string, own: DatabaseSettings) =>
    (await import('./backups')).backup(databaseOf(own), file),
  );
  addCommand(
    'restore <file>',
    'bring back missing classes, and missing, expired and damaged rooms, from a backup (- for standard input)',
  )
    .option('--room <code>', 'only the room that has or had this code')
    .action(async (file: string, own: DatabaseSettings & { room?: string }) =>
      (await import('./backups')).restore(databaseOf(own), file, own.room),
    );
  addCommand('teacher-key [class]', 'list the classes, or give the teacher of one a new key').action(
    async (id: string | undefined, own: DatabaseSettings) =>
      (await import('./teacher-key')).teacherKey(databaseOf(own), id),
  );
}
