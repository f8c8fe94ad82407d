// The folder that holds the SQLite database: keeping it private, keeping a second writer out, and saying what is wrong.
import { accessSync, chmodSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import Libsql from 'libsql';
import type { Database, DatabaseReader } from './database';
import { errorCode, StorageError } from './errors';
import { openSqlite, readSqlite } from './sqlite';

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

const adviceWhenLocked = {
  serve: `is in use by another Deerwood server, or by a restore: use that one, stop it, or ${elsewhere}`,
  restore:
    'is in use by a Deerwood server, or by another restore: stop that first, and start it again afterwards',
};

/**
 * Only one process may write: in this SQLite, a checkpoint in one beside a commit in another can lose commits.
 * The lock is an open transaction on an empty database. The system drops it however the process ends, so it is never stale.
 */
function lock(path: string, advice: string): Libsql.Database {
  const file = new Libsql(path);
  try {
    file.exec('pragma journal_mode = memory; begin exclusive');
    return file;
  } catch (error) {
    file.close();
    if (/^SQLITE_BUSY/.test(errorCode(error)))
      throw new StorageError(`The data directory ${dirname(path)} ${advice}.`);
    if (errorCode(error) === 'SQLITE_NOTADB')
      throw new StorageError(`${path} is damaged: delete it, since it holds no data.`);
    throw error;
  }
}

export const dataDirectory = (chosen: string | undefined): string =>
  resolve(chosen || envPaths('deerwood', { suffix: '' }).data);

/** They hold children's names. SQLite gives the side files that it makes the permissions of the database. */
function makePrivate(database: string): void {
  if (!existsSync(database)) writeFileSync(database, '', { mode: 0o600 });
  for (const path of [database, `${database}-wal`, `${database}-shm`].filter(existsSync)) {
    if ((statSync(path).mode & 0o077) === 0) continue;
    try {
      chmodSync(path, 0o600);
    } catch (error) {
      if (errorCode(error) !== 'EPERM') throw error;
      throw new StorageError(
        `${path} can be read by other users, and this user may not change that: make this user its owner, or ${elsewhere}.`,
      );
    }
  }
}

const asStorageError = (error: unknown, folder: string) =>
  error instanceof StorageError ? error : new StorageError(explain(error, folder));

export async function openDataDirectory(folder: string, purpose: 'serve' | 'restore'): Promise<Database> {
  const [path, lockPath] = [join(folder, 'deerwood.db'), join(folder, 'server.lock')];
  let held: Libsql.Database | undefined;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    for (const each of [folder, path, lockPath].filter(existsSync))
      accessSync(each, constants.R_OK | constants.W_OK);
    held = lock(lockPath, adviceWhenLocked[purpose]);
    makePrivate(path);
    const database = await openSqlite(path);
    return { ...database, close: () => database.close().finally(() => held?.close()) };
  } catch (error) {
    held?.close();
    throw asStorageError(error, folder);
  }
}

export async function readDataDirectory(folder: string): Promise<DatabaseReader> {
  const path = join(folder, 'deerwood.db');
  if (!existsSync(path)) throw new StorageError(`There is no Deerwood database in ${folder}: ${elsewhere}.`);
  return readSqlite(path).catch((error: unknown) => {
    throw asStorageError(error, folder);
  });
}
