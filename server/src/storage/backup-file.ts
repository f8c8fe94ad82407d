// The backup format: gzipped lines of JSON. A header; for each room a line, and then a line for each page of its
// batches; a line for each page of the classes' tables; and a count of the rooms, which shows that the file is whole.
// In format 1 a room was a single line, and there were no classes.
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import * as z from 'zod/mini';
import { type ClassTable, classTableKeys } from './class-schema';
import { errorCode, StorageError } from './errors';
import { type BatchRow, rowsPerPage } from './journal-rows';

const backupFormat = 2;

const snapshotSchema = z.nullable(z.object({ sequence: z.int32(), state: z.string() }));
const headerSchema = z.object({ deerwoodBackup: z.int() });
const footerSchema = z.object({ rooms: z.int() });
const pageSchema = z.object({ batches: z.array(z.object({ sequence: z.int32(), events: z.string() })) });
const roomSchema = z.object({
  id: z.string(),
  /** Those besides its id. */
  codes: z.array(z.string()),
  epoch: z.int32(),
  /** A room that is not `live` is only a tombstone. */
  status: z.enum(['live', 'expired', 'deleted']),
  hostKeyHash: z.nullable(z.string()),
  snapshot: snapshotSchema,
});
const rowSchema = z.record(z.string(), z.union([z.string(), z.number(), z.null()]));
const tablePageSchema = z.object({
  table: z.enum(Object.keys(classTableKeys) as ClassTable[]),
  rows: z.array(rowSchema),
});
const format1RoomSchema = z.extend(pageSchema, {
  code: z.string(),
  epoch: z.int32(),
  ended: z.boolean(),
  snapshot: snapshotSchema,
});

export type BackedUpRoom = z.infer<typeof roomSchema>;

export type TableRow = z.infer<typeof rowSchema>;
type TablePage = z.infer<typeof tablePageSchema>;

type Line = { room: BackedUpRoom } | { page: BatchRow[] } | TablePage;

/** Writes the lines of a backup, in order, to something that compresses them. */
export class BackupWriter {
  private rooms = 0;
  private readonly write: (line: object) => Promise<void>;

  constructor(write: (text: string) => Promise<void>) {
    this.write = (line) => write(`${JSON.stringify(line)}\n`);
  }

  begin(): Promise<void> {
    return this.write({ deerwoodBackup: backupFormat });
  }

  room(room: BackedUpRoom): Promise<void> {
    this.rooms++;
    return this.write(room);
  }

  page(batches: BatchRow[]): Promise<void> {
    return this.write({ batches });
  }

  tablePage(page: TablePage): Promise<void> {
    return this.write(page);
  }

  end(): Promise<void> {
    return this.write({ rooms: this.rooms });
  }
}

async function* readJsonLines(path: string): AsyncGenerator<object> {
  const text = createGunzip().setEncoding('utf8');
  // A failure at either end destroys `text`, and so is thrown by the loop.
  pipeline(createReadStream(path), text).catch(() => {});
  let unfinished = '';
  for await (const chunk of text as AsyncIterable<string>) {
    const lines = chunk.split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop()!;
    for (const line of lines) yield JSON.parse(line);
  }
}

/** Format 1 did not say why a room had ended, so it is taken to have been deleted on purpose. */
function* fromFormat1(json: object): Generator<Line> {
  const { code, epoch, ended, snapshot, batches } = format1RoomSchema.parse(json);
  yield {
    room: { id: code, codes: [], epoch, status: ended ? 'deleted' : 'live', hostKeyHash: null, snapshot },
  };
  while (batches.length > 0) yield { page: batches.splice(0, rowsPerPage) };
}

function explain(error: unknown, name: string): string {
  const code = errorCode(error);
  if (code === 'ENOENT') return `There is no file ${name}.`;
  if (/^E[A-Z]+$/.test(code)) return `${name} cannot be read (${code}).`;
  if (code === 'Z_BUF_ERROR') return `${name} is cut short.`;
  return `${name} is damaged, or is not a Deerwood backup.`;
}

async function* readLines(path: string, name: string): AsyncGenerator<Line, undefined> {
  const lines = readJsonLines(path);
  try {
    const format = headerSchema.parse((await lines.next()).value).deerwoodBackup;
    if (format > backupFormat)
      throw new StorageError(
        `${name} has format ${format}, from a newer release of Deerwood: upgrade Deerwood.`,
      );
    let rooms = 0;
    let promised: number | undefined;
    for await (const json of lines) {
      promised = 'rooms' in json ? footerSchema.parse(json).rooms : undefined;
      if (promised !== undefined) continue;
      if (format > 1 && rooms > 0 && 'batches' in json) {
        yield { page: pageSchema.parse(json).batches };
      } else if ('table' in json) {
        yield tablePageSchema.parse(json);
      } else {
        rooms++;
        yield* format === 1 ? fromFormat1(json) : [{ room: roomSchema.parse(json) }];
      }
    }
    if (promised !== rooms) throw new StorageError(`${name} is cut short.`);
  } catch (error) {
    throw error instanceof StorageError ? error : new StorageError(explain(error, name));
  } finally {
    await lines.return(undefined);
  }
}

/**
 * A room's pages can be read only until the next room is asked for. Errors call the file `name`.
 * A fault may come to light only after the last room, so read it all before acting on any.
 */
export async function* readBackup(
  path: string,
  name: string,
): AsyncGenerator<{ room: BackedUpRoom; pages: AsyncIterable<BatchRow[]> }> {
  const lines = readLines(path, name);
  let line: Line | undefined;
  const advance = async () => {
    line = (await lines.next()).value;
    return line;
  };
  async function* pages(): AsyncGenerator<BatchRow[]> {
    while (line && 'page' in line) {
      yield line.page;
      await advance();
    }
  }
  try {
    await advance();
    while (line && 'room' in line) {
      const { room } = line;
      await advance();
      yield { room, pages: pages() };
      for await (const _ of pages());
    }
    while (line) await advance();
  } finally {
    await lines.return(undefined);
  }
}

export async function* readTablePages(path: string, name: string): AsyncGenerator<TablePage> {
  for await (const line of readLines(path, name)) if ('table' in line) yield line;
}
