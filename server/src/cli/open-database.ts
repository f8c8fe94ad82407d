// Opens the database that the settings name. Only the driver that is needed is loaded.
import type { Database, Purpose } from '../storage/database';

export interface DatabaseSettings {
  dataDir?: string;
  databaseUrl?: string;
}

export async function openDatabase(
  { dataDir, databaseUrl }: DatabaseSettings,
  purpose: Purpose,
): Promise<Database> {
  if (databaseUrl) return (await import('../storage/postgres')).openPostgres(databaseUrl, purpose);
  const { dataDirectory, openDataDirectory } = await import('../storage/data-directory');
  return openDataDirectory(dataDirectory(dataDir), purpose);
}
