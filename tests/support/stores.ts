// Real stores for tests, closed when the test ends.
import { join } from 'node:path';
import { createSqlStore } from '@deerwood/server/storage/sql-store';
import { openSqlite } from '@deerwood/server/storage/sqlite';
import { onTestFinished } from 'vitest';
import { tempFolder } from './process';

export function storeOn(database, dateMs = Date.now) {
  const store = createSqlStore(database, dateMs);
  let closed = null;
  const close = () => (closed ??= store.close());
  onTestFinished(close);
  return { ...store, close, database };
}

/** Takes no lock, so it can look into the directory of a running server. */
export const sqliteStore = async (folder = tempFolder(), dateMs = Date.now) => ({
  ...storeOn(await openSqlite(join(folder, 'deerwood.db')), dateMs),
  folder,
});

export const batch = (sequence, snapshot = undefined) => ({ sequence, events: `[${sequence}]`, snapshot });
