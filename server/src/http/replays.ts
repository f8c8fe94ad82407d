// The route that serves a finished round's replay file, which it makes from the room's journal a page at a time.
import { pipeline } from 'node:stream/promises';
import { createDeflateRaw } from 'node:zlib';
import { limits } from '@deerwood/shared/limits';
import type { ServerRefusal } from '@deerwood/shared/protocol/refusals';
import { type Cover, hashOf, headingOf } from '@deerwood/shared/replay/file';
import { fail, ok, type Result } from '@deerwood/shared/result';
import type { RequestHandler } from 'express';
import { LRUCache } from 'lru-cache';
import type { Directory } from '../rooms/directory';
import type { Room, World } from '../rooms/room';
import { replayCover } from '../rooms/views';
import { hashSecret } from '../secrets';
import { isHost, seatOf } from '../state/room-state';
import { createThread } from '../threads';
import { TokenBucket } from '../token-bucket';
import type { Position, ReplayTasks } from './replays.worker';
import { answer, bearerOf } from './routing';

type ReplayFile = Result<Buffer, ServerRefusal>;

/** A seat's id, the host, or everyone without a key together. */
type Requester = number | 'host' | 'anyone';

interface RoomReplays {
  /** A whole class asks for the same file at once. By round number and cover, so a changed name makes a new one. */
  files: LRUCache<string, Promise<ReplayFile>>;
  /** Each requester has a limit of their own, so that nobody can use up another's. */
  rates: Map<Requester, TokenBucket>;
}

const cachedBytesPerRoom = 8 * 2 ** 20;

const thread = createThread<ReplayTasks>(new URL('./replays.worker.js', import.meta.url));

/** Returns a function that runs tasks one after another, in the order in which they come. */
function createQueue() {
  let last: Promise<unknown> = Promise.resolve();
  return <T>(task: () => Promise<T>): Promise<T> => {
    const result = last.then(task);
    last = result.catch(() => {});
    return result;
  };
}

/** The heading states the body's length and hash, so the body is gathered first. Only its deflated form is held. */
async function fileOf(lines: AsyncIterable<string>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let [length, hash] = [0, 0];
  await pipeline(lines, createDeflateRaw(), async (body) => {
    for await (const chunk of body as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      length += chunk.length;
      hash = hashOf(chunk, hash);
    }
  });
  return Buffer.concat([Buffer.from(headingOf(length, hash)), ...chunks]);
}

export function createReplayRoute(
  { store, clock, log }: World,
  directory: Directory,
): RequestHandler<{ code: string; number: string }> {
  // A room's files leave memory when the room does.
  const byRoom = new WeakMap<Room, RoomReplays>();
  // One page at a time for the whole server: commits wait behind at most one, and a short round passes a long one.
  const inTurn = createQueue();

  async function* linesOf(batches: AsyncIterable<string[]>, number: number, cover: Cover) {
    yield `${JSON.stringify(cover)}\n`;
    const pages = batches[Symbol.asyncIterator]();
    let position: Position = 'before';
    async function nextLines(): Promise<string> {
      const page = await pages.next();
      // A round is over in memory a moment before the store has heard of it.
      if (page.done) throw new Error('The journal ends within the round.');
      const found = await thread.call('roundLines', [page.value, number, position]);
      position = found.position;
      return found.lines;
    }
    while ((position as Position) !== 'after') yield await inTurn(nextLines);
    await pages.return?.();
  }

  function replaysOf(room: Room): RoomReplays {
    const replays = byRoom.get(room) ?? {
      files: new LRUCache({ max: limits.replaysMadeBurst, maxSize: cachedBytesPerRoom }),
      rates: new Map(),
    };
    byRoom.set(room, replays);
    return replays;
  }

  async function find(room: Room, number: number, requester: Requester): Promise<ReplayFile> {
    const { state } = room;
    const record = state.rounds[number - 1];
    if (!record?.result) return fail('unknownReplay');
    const { files, rates } = replaysOf(room);
    const cover = replayCover(state, record, record.result);
    const key = hashSecret(JSON.stringify([number, cover]));
    const cached = files.get(key);
    if (cached) return cached;

    const rate =
      rates.get(requester) ?? new TokenBucket(limits.replaysMadeBurst, limits.replaysMadePerSecond);
    rates.set(requester, rate);
    if (!rate.spend(clock.nowMs())) return fail('tooFast');
    const batches = store.stream(state.id, record.firstBatch, record.result.lastBatch);
    const making = fileOf(linesOf(batches, number, cover)).then(ok, () => {
      // The error is not logged, since a parser's message can quote the journal, names included.
      log.warn({ room: state.id }, 'A replay could not be read');
      return fail('unavailable');
    });
    files.set(key, making, { size: 1 });
    const file = await making;
    files.delete(key);
    if (file.ok) files.set(key, making, { size: file.value.length });
    return file;
  }

  return async (request, response) => {
    const token = bearerOf(request);
    const room = await directory.find(request.params.code, { token });
    if (!room.ok) return answer(response, room);
    const { state } = room.value;
    const actor = { tokenHash: hashSecret(token) };
    const seat = seatOf(state, actor);
    const requester = isHost(state, actor) ? 'host' : (seat?.id ?? 'anyone');
    const file = await find(room.value, Number(request.params.number), requester);
    if (!file.ok) return answer(response, file);
    response.set({ 'Cache-Control': 'no-store', ...(seat && { 'Deerwood-Seat': seat.id }) });
    response.type('application/octet-stream').end(file.value);
  };
}
