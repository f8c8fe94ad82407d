// Gets deleted rows out of SQLite's files. `secure_delete` zeroes a row where it lies, which leaves two kinds of
// trace: earlier versions of its page in the log, and copies left behind when it was moved between pages.
import type { SqliteFile } from './libsql-dialect';

const pragma = async (file: SqliteFile, text: string): Promise<Record<string, number>> =>
  (await (await file.prepare(`pragma ${text}`)).all([]))[0];

/** Returns false if a reader, such as a backup, still needs the log. */
export async function emptyLog(file: SqliteFile): Promise<boolean> {
  return (await pragma(file, 'wal_checkpoint(truncate)')).busy === 0;
}

/** `user_version` is a number in the file's header that SQLite leaves to us. Here 1 means "needs rewriting". */
export async function scrub(file: SqliteFile): Promise<void> {
  await file.exec('pragma user_version = 1');
  await emptyLog(file);
}

export async function rewrite(file: SqliteFile): Promise<void> {
  if ((await pragma(file, 'user_version')).user_version === 0) return;
  try {
    await file.exec('vacuum');
  } finally {
    // Even after a failure, since the log may by now have filled the disk.
    await emptyLog(file);
  }
  if (await emptyLog(file)) await file.exec('pragma user_version = 0');
}
