// Opens the database that the settings name. Only the driver that is needed is loaded.
import { type Database, errorCode, type Purpose, StorageError } from '../storage/database';

export interface DatabaseSettings {
  dataDir?: string;
  databaseUrl?: string;
}

/** libsql is a native library, and npm installs it without a word where it has no build, as on Windows for ARM. */
function explainMissingSqlite(error: unknown): never {
  if (!/MODULE_NOT_FOUND|ERR_DLOPEN_FAILED/.test(errorCode(error))) throw error;
  throw new StorageError(
    `The SQLite library cannot be loaded on ${process.platform} ${process.arch}: install Deerwood again on this computer, use Node for x64, or set DATABASE_URL.`,
  );
}

export async function openDatabase(
  { dataDir, databaseUrl }: DatabaseSettings,
  purpose: Purpose,
): Promise<Database> {
  if (databaseUrl) return (await import('../storage/postgres')).openPostgres(databaseUrl, purpose);
  const { dataDirectory, openDataDirectory } = await import('../storage/data-directory').catch(
    explainMissingSqlite,
  );
  return openDataDirectory(dataDirectory(dataDir), purpose);
}
