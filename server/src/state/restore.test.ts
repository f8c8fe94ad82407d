import { createRule } from '@deerwood/shared/life/rule';
import { expect, test } from 'vitest';
import { bareRoom } from '../../../tests/support/bare-room';
import { createMemoryStore } from '../storage/memory-store';
import { Restorer } from './restore';
import { saveState } from './room-state';

/** A stored room with 400 generations to replay, and a clock by which each look at it takes a millisecond. */
async function storedRoom(snapshot) {
  const room = bareRoom({ students: 1, rule: createRule([2], []), speed: 32 });
  room.host('start');
  room.place(1, 3);
  room.close();
  room.tick(100);
  const store = createMemoryStore();
  await store.create('ABCDEF', { sequence: 1, events: JSON.stringify(room.journal), snapshot });
  const slices = [];
  let [nowMs, restedAtMs] = [0, 0];
  const clock = {
    nowMs: () => ++nowMs,
    async sleep() {
      slices.push(nowMs - restedAtMs);
      restedAtMs = nowMs;
    },
  };
  const stored = (await store.open('ABCDEF')).value;
  const restore = (signal = new AbortController().signal) =>
    new Restorer(clock, store).restore('ABCDEF', stored, signal);
  return { room, slices, restore };
}

test.each([
  ['no snapshot', undefined],
  ['a snapshot of an older format', '{"format":1}'],
  ['a garbled snapshot', '{"form'],
])('a room with %s is replayed in short slices, and asks for a new snapshot', async (_, snapshot) => {
  const { room, slices, restore } = await storedRoom(snapshot);
  const { state, slow } = await restore();
  expect([saveState(state), slow]).toEqual([saveState(room.state), true]);
  expect([slices.length > 50, Math.max(...slices) < 10]).toEqual([true, true]);
});

test('a server that is stopping does not wait for a slow room', async () => {
  const { restore } = await storedRoom(undefined);
  const stopping = new AbortController();
  const restoring = restore(stopping.signal);
  stopping.abort();
  await expect(restoring).rejects.toThrow('aborted');
});
