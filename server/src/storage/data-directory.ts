// The folder that holds the SQLite database: making it, keeping a second server out, and saying what is wrong with it.
import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import Libsql from 'libsql';
import { type Database, errorCode, type Purpose, StorageError } from './database';
import { openSqlite } from './sqlite';

const elsewhere = 'choose another with --data-dir or DATA_DIR';

function explain(error: unknown, folder: string): string {
  // libsql gives no code to a failure to open a file.
  const code = /^ConnectionFailed/.test((error as Error).message) ? 'SQLITE_CANTOPEN' : errorCode(error);
  const subject = `The data directory ${folder}`;
  if (/^SQLITE_BUSY/.test(code))
    return `${subject} is being written to by another program: try again in a moment.`;
  if (/^(EEXIST|ENOTDIR)/.test(code)) return `${subject} is a file, or lies inside one: ${elsewhere}.`;
  if (/^(EACCES|EPERM|EROFS|SQLITE_READONLY|SQLITE_CANTOPEN)/.test(code))
    return `${subject} cannot be written to by this user: change its permissions, or ${elsewhere}.`;
  if (/^(ENOSPC|EDQUOT|SQLITE_FULL|SQLITE_IOERR)/.test(code))
    return `${subject} is on a disk that is full or failing: free some space, or ${elsewhere}.`;
  if (/^SQLITE_(NOTADB|CORRUPT)/.test(code))
    return `${subject} holds a deerwood.db that is damaged or is no database: move that file away and restore a backup, or ${elsewhere}.`;
  return `${subject} cannot be used (${(error as Error).message}): ${elsewhere}.`;
}

/** An open transaction on an empty database. The system drops its lock however the process ends, so it is never stale. */
function lock(path: string): Libsql.Database {
  const file = new Libsql(path);
  try {
    file.exec('pragma journal_mode = memory; begin exclusive');
    return file;
  } catch (error) {
    file.close();
    if (/^SQLITE_BUSY/.test(errorCode(error)))
      throw new StorageError(
        `The data directory ${dirname(path)} is in use by another Deerwood server: stop that one, or ${elsewhere}.`,
      );
    if (errorCode(error) === 'SQLITE_NOTADB')
      throw new StorageError(`${path} is damaged: delete it, since it holds no data.`);
    throw error;
  }
}

export const dataDirectory = (chosen: string | undefined): string =>
  resolve(chosen || envPaths('deerwood', { suffix: '' }).data);

export async function openDataDirectory(folder: string, purpose: Purpose): Promise<Database> {
  const [path, lockPath] = [join(folder, 'deerwood.db'), join(folder, 'server.lock')];
  if (purpose === 'backup' && !existsSync(path))
    throw new StorageError(`There is no Deerwood database in ${folder}: ${elsewhere}.`);
  let held: Libsql.Database | undefined;
  try {
    // It holds children's names, which are not for the computer's other users.
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    for (const each of [folder, path, lockPath].filter(existsSync))
      accessSync(each, constants.R_OK | constants.W_OK);
    if (purpose === 'serve') held = lock(lockPath);
    const database = await openSqlite(path);
    return { ...database, close: () => database.close().finally(() => held?.close()) };
  } catch (error) {
    held?.close();
    throw error instanceof StorageError ? error : new StorageError(explain(error, folder));
  }
}
