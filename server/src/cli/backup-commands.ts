// `deerwood backup` and `deerwood restore`.
import type { Command } from 'commander';
import type { Database } from '../storage/database';
import { CommandError } from './command';
import { type DatabaseSettings, openDatabase } from './open-database';

const rooms = (count: number) => `${count} ${count === 1 ? 'room' : 'rooms'}`;

async function backup(database: Database, file: string): Promise<void> {
  const { saved, damaged } = await (await import('../storage/backup')).backUp(database, file);
  console.log(`Saved ${rooms(saved)} to ${file}.`);
  if (damaged.length > 0) throw new CommandError(`Left out, because of damage: ${damaged.join(', ')}.`);
}

async function restore(database: Database, file: string): Promise<void> {
  const { added, kept } = await (await import('../storage/backup')).restoreBackup(database, file, Date.now());
  console.log(`Restored ${rooms(added)}.`);
  if (kept > 0) console.log(`Skipped ${rooms(kept)} that the database has already, or has deleted.`);
}

export function addBackupCommands(program: Command): void {
  const commands = [
    ['backup', 'save every room to one file, even while serving', backup],
    ['restore', 'add the rooms of a backup to the database, even while serving', restore],
  ] as const;
  for (const [name, description, run] of commands) {
    program
      .command(`${name} <file>`)
      .description(description)
      .option('--data-dir <folder>', 'as for serving (env: DATA_DIR)')
      .option('--database-url <url>', 'as for serving (env: DATABASE_URL)')
      .action(async (file: string, own: DatabaseSettings) => {
        // A database named here is meant, whichever one the environment names.
        const settings = own.dataDir || own.databaseUrl ? own : program.opts<DatabaseSettings>();
        const database = await openDatabase(settings, name);
        await run(database, file).finally(() => database.close());
      });
  }
}
