// Makes the replay file of a finished round from the room's journal.
import { limits } from '@deerwood/shared/limits';
import type { ServerRefusal } from '@deerwood/shared/protocol/refusals';
import { type Cover, packReplay } from '@deerwood/shared/replay/file';
import { fail, ok, type Result } from '@deerwood/shared/result';
import type { RequestHandler } from 'express';
import { RecentlyUsed } from '../recently-used';
import type { Directory } from '../rooms/directory';
import type { Room, World } from '../rooms/room';
import { replayCover } from '../rooms/views';
import { hashSecret } from '../secrets';
import { isRoundEvent, type JournalEvent } from '../state/events';
import { parseBatches } from '../state/restore';
import { seatWithToken } from '../state/room-state';
import { TokenBucket } from '../token-bucket';
import { answer, bearerOf } from './routing';

type Made = Result<Uint8Array, ServerRefusal>;

/** A whole class asks for the same file at once, so it is made once. */
interface Shelf {
  /** By round number and cover: a changed name makes a new file. */
  files: RecentlyUsed<string, Promise<Made>>;
  makings: TokenBucket;
}

/** The first and the last batch may hold parts of other rounds too. */
function fileOf(journal: JournalEvent[], number: number, cover: Cover): Made {
  const start = journal.findIndex(
    (event) => isRoundEvent(event) && event[0] === 'begin' && event[1].number === number,
  );
  const end = journal.findIndex((event, i) => i > start && !isRoundEvent(event) && event.type === 'finished');
  // A round is over in memory a moment before the store has heard of it.
  if (start < 0 || end < 0) return fail('unavailable');
  return ok(packReplay({ ...cover, events: journal.slice(start, end).filter(isRoundEvent) }));
}

export function createReplayRoute(
  { store, clock, log }: World,
  directory: Directory,
): RequestHandler<{ code: string; number: string }> {
  // A room's files leave memory when the room does.
  const shelves = new WeakMap<Room, Shelf>();

  async function find(room: Room, number: number): Promise<Made> {
    const { state } = room;
    const record = state.rounds[number - 1];
    if (!record?.result) return fail('unknownReplay');
    const shelf = shelves.get(room) ?? {
      files: new RecentlyUsed(limits.replaysMadeBurst),
      makings: new TokenBucket(limits.replaysMadeBurst, limits.replaysMadePerSecond),
    };
    shelves.set(room, shelf);

    const cover = replayCover(state, record, record.result);
    const key = JSON.stringify([number, cover]);
    const kept = shelf.files.get(key);
    if (kept) return kept;
    if (!shelf.makings.spend(clock.nowMs())) return fail('tooFast');
    const making = store
      .read(state.code, record.firstBatch, record.result.lastBatch)
      .then((batches) => fileOf(parseBatches(batches), number, cover))
      .catch(() => {
        // The error is not logged, since a parser's message can quote the journal, names included.
        log.warn({ room: state.code }, 'A replay could not be read');
        return fail('unavailable');
      });
    shelf.files.set(key, making);
    const made = await making;
    if (!made.ok) shelf.files.delete(key);
    return made;
  }

  return async (request, response) => {
    const room = await directory.find(request.params.code);
    if (!room.ok) return answer(response, room);
    const file = await find(room.value, Number(request.params.number));
    if (!file.ok) return answer(response, file);
    const seat = seatWithToken(room.value.state, hashSecret(bearerOf(request)));
    response.set({ 'Cache-Control': 'no-store', ...(seat && { 'Deerwood-Seat': seat.id }) });
    response.type('application/octet-stream').end(file.value);
  };
}
