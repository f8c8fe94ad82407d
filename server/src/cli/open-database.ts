// Opens the database that the settings name. Only the driver that is needed is loaded.
import type { Database, DatabaseReader } from '../storage/database';
import { errorCode, StorageError } from '../storage/errors';

export interface DatabaseSettings {
  dataDir?: string;
  databaseUrl?: string;
}

/** libsql is a native library, and npm installs it without a word where it has no build, as on Windows for ARM. */
function explainMissingSqlite(error: unknown): never {
  if (!/MODULE_NOT_FOUND|ERR_DLOPEN_FAILED/.test(errorCode(error))) throw error;
  if (process.platform === 'win32' && errorCode(error) === 'ERR_DLOPEN_FAILED')
    throw new StorageError(
      'This Windows lacks the Visual C++ runtime: install it from https://aka.ms/vs/17/release/vc_redist.x64.exe, and try again.',
    );
  throw new StorageError(
    `The SQLite library cannot be loaded on ${process.platform} ${process.arch}: install Deerwood again on this computer, use Node for x64, or set DATABASE_URL.`,
  );
}

const loadPostgres = () => import('../storage/postgres');
const loadSqlite = () => import('../storage/data-directory').catch(explainMissingSqlite);

export async function openDatabase(
  { dataDir, databaseUrl }: DatabaseSettings,
  purpose: 'serve' | 'restore',
): Promise<Database> {
  if (databaseUrl) return (await loadPostgres()).openPostgres(databaseUrl, purpose);
  const { dataDirectory, openDataDirectory } = await loadSqlite();
  return openDataDirectory(dataDirectory(dataDir), purpose);
}

export async function readDatabase({ dataDir, databaseUrl }: DatabaseSettings): Promise<DatabaseReader> {
  if (databaseUrl) return (await loadPostgres()).readPostgres(databaseUrl);
  const { dataDirectory, readDataDirectory } = await loadSqlite();
  return readDataDirectory(dataDirectory(dataDir));
}
