// Runs `deerwood backup` and `deerwood restore`, and says what became of each room.
import { createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { parseCode } from '@deerwood/shared/protocol/room-code';
import { moveClassOutOfJournal } from '../classes/released-rooms';
import { systemClock } from '../clock';
import { applyBatches, restore as restoreState } from '../state/restore';
import { backUp, backUpToStream } from '../storage/backup';
import type { DatabaseReader } from '../storage/database';
import { restoreBackup } from '../storage/restore';
import type { LoadRoom } from '../storage/room-check';
import { CommandError } from './command';
import { type DatabaseSettings, openDatabase, readDatabase } from './open-database';

export const loadRoom: LoadRoom = (id, snapshot) => {
  const state = restoreState(id, { snapshot, batches: [] });
  return (events) => applyBatches(state, [events]);
};

const rooms = (count: number) => `${count} ${count === 1 ? 'room' : 'rooms'}`;
const classesOf = (count: number) => `${count} ${count === 1 ? 'class' : 'classes'}`;

/** A line for each heading that has any rooms. A damaged id may hold anything, which must not reach a terminal. */
const linesOf = (...lists: [heading: string, ids: string[] | undefined][]): string[] =>
  lists.flatMap(([heading, ids]) =>
    ids?.length ? `${heading}: ${ids.map((id) => id.replace(/\W/g, '?')).join(', ')}.` : [],
  );

function failIfAny(lines: string[]): void {
  if (lines.length > 0) throw new CommandError(lines.join('\n'));
}

function backUpToOutput(reader: DatabaseReader) {
  if (process.stdout.isTTY)
    throw new CommandError(
      'A backup cannot be written to a terminal: name a file, or redirect it with > (and in Docker, leave out -t).',
    );
  return backUpToStream(reader, process.stdout, loadRoom).catch((error: Error) => {
    throw new CommandError(`The backup is not whole: ${error.message}.`);
  });
}

/** Ctrl+C stops it in good order, so that no half-written file is left behind. */
function backUpToFile(reader: DatabaseReader, file: string) {
  const stopping = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stopping.abort());
  return backUp(reader, file, loadRoom, stopping.signal);
}

export async function backup(settings: DatabaseSettings, file: string): Promise<void> {
  const reader = await readDatabase(settings);
  const { saved, classes, damagedTables, damaged, incomplete } = await (file === '-'
    ? backUpToOutput(reader)
    : backUpToFile(reader, file));
  const say = file === '-' ? console.error : console.log;
  say(file === '-' ? `Saved ${rooms(saved)}.` : `Saved ${rooms(saved)} to ${file}.`);
  if (classes > 0) say(`Saved ${classesOf(classes)}.`);
  failIfAny(
    linesOf(
      ['Left out, because of damage', damaged],
      ['Saved, but with a replay lost to damage', incomplete],
      ['Tables of classes that were saved only in part, because of damage', damagedTables],
    ),
  );
}

/** A backup is read twice, so one from standard input is first copied to a folder that only this user can read. */
async function withFile<Value>(
  file: string,
  use: (path: string, name: string) => Promise<Value>,
): Promise<Value> {
  if (file !== '-') return use(file, file);
  const folder = await mkdtemp(join(tmpdir(), 'deerwood-'));
  try {
    const path = join(folder, 'input.backup');
    await pipeline(process.stdin, createWriteStream(path, { mode: 0o600 })).catch((error: Error) => {
      throw new CommandError(`The input could not be copied to ${tmpdir()}: ${error.message}.`);
    });
    return await use(path, 'The input');
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export async function restore(
  settings: DatabaseSettings,
  file: string,
  room: string | undefined,
): Promise<void> {
  const only = room === undefined ? undefined : parseCode(room);
  if (room !== undefined && !only) throw new CommandError(`"${room}" is not a room's code.`);
  const database = await openDatabase(settings, 'restore');
  const dateMs = systemClock.dateMs();
  const outcome = await withFile(file, async (path, name) => {
    const outcome = await restoreBackup(database, { path, name, only, dateMs, load: loadRoom });
    // At once, since a backup of format 1 may have put names back that have since been erased.
    for (const id of [outcome.added, outcome.mended, outcome.rolledBack].flatMap((ids) => ids ?? []))
      await moveClassOutOfJournal(database, id, dateMs);
    return outcome;
  }).finally(() => database.close());

  const { added = [], mended = [], rolledBack = [], kept = [], deleted, classes } = outcome;
  console.log(`Restored ${rooms(added.length + mended.length + rolledBack.length)}.`);
  if (kept.length > 0) console.log(`Skipped ${rooms(kept.length)} that the database has already.`);
  if (classes) console.log(`Restored ${classesOf(classes.added)}.`);
  if (classes?.kept) console.log(`Skipped ${classesOf(classes.kept)} that the database has already.`);
  if (classes?.erased) console.log(`Erased on purpose, and so not restored: ${classesOf(classes.erased)}.`);
  const notes = linesOf(
    ['Mended, with all that happened since the backup', mended],
    ['Mended, by going back to the backup', rolledBack],
    ['Deleted on purpose, and so not restored', deleted],
  );
  for (const line of notes) console.log(line);
  failIfAny(
    linesOf(
      ['Left out, because the backup holds them damaged', outcome.damagedInBackup],
      ['Left out, because another room has their code', outcome.codeTaken],
      ['Left out, because the database itself is damaged (restore into an empty one)', outcome.unwritable],
    ),
  );
}
