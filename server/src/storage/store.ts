// Where journals are kept. A store knows nothing of the game: events and snapshots are JSON text to it.
// A room is known by its id, which is the code that it was created with. It can be given further codes.
import type { Result } from '@deerwood/shared/result';
import type { Database } from './database';
import type { Sql } from './schema';

export interface Batch {
  /** Counts a room's batches from 1, without gaps. */
  sequence: number;
  events: string;
  /** The room as it stands after these events. It replaces the snapshot before. */
  snapshot?: string;
  /** Someone really used the room, so its days unused start again. Only this and creating it do that. */
  used?: boolean;
  /** Given with the first batch and whenever it changes. It is kept apart, so that it outlives a damaged journal. */
  hostKeyHash?: string;
}

export interface StoredRoom {
  epoch: number;
  /** Of the last batch. */
  sequence: number;
  snapshot: string | null;
  /** The events of each batch since the snapshot, in order. */
  batches: string[];
  /** The size in UTF-8 of the events of all its batches, those before the snapshot included. */
  journalBytes: number;
}

/** Every method rejects if the store is out of order, and a write that rejects may or may not have happened. */
export interface Store {
  /** Holds the tables of classes. */
  readonly database: Database;
  /**
   * Runs `work` in the transaction that the rooms' next batches go in, and resolves once that is durable. It cannot be
   * rolled back alone, so it must refuse before it writes. Those with the same `owner` run in the order in which they came.
   */
  commit<Value>(owner: string, work: (transaction: Sql) => Promise<Value>): Promise<Value>;
  /** The id is also the room's first code. Returns false if a room has that code, or had it. */
  create(id: string, first: Batch): Promise<boolean>;
  /** Returns false if another room has the code or had it, or if this room has ended. Repeating it is harmless. */
  addCode(id: string, code: string): Promise<boolean>;
  /** The id of the room that has or had this code, even if the room has ended. It costs one read. */
  resolve(code: string): Promise<string | undefined>;
  /**
   * Raises the epoch, so that whoever opened the room before can no longer write.
   * A room is `unavailable` while another server owns it.
   */
  open(id: string): Promise<Result<StoredRoom, 'unknownRoom' | 'roomEnded' | 'roomDamaged' | 'unavailable'>>;
  /** Resolves once the batch is durable. Repeating the last batch is harmless. */
  append(id: string, epoch: number, batch: Batch): Promise<'stored' | 'fenced'>;
  /** Whether an append with this epoch would be stored. Rooms that ask at about the same time share one read. */
  isCurrent(id: string, epoch: number): Promise<boolean>;
  /**
   * The events of the batches from `first` to `last`, both included, in pages of about a megabyte at most.
   * It ends early at a batch that is missing or cannot be read.
   */
  stream(id: string, first: number, last: number): AsyncIterable<string[]>;
  /** All pages of `stream` at once. */
  read(id: string, first: number, last: number): Promise<string[]>;
  /** Found without opening the room, so that the host of a damaged room can be recognised. */
  hostKeyHash(id: string): Promise<string | undefined>;
  /** Deletes a room for good. Only its codes are kept, so that it is known to have ended and is never restored. */
  end(id: string, epoch?: number): Promise<'stored' | 'fenced'>;
  close(): Promise<void>;
}
