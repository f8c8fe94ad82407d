import { expect, onTestFinished, test } from 'vitest';
import { Cancelled, createWorkerClient, serveTasks } from './workers';

/** The tasks answer through a real message port, on a clock that moves 100 ms at each look. */
function connect(tasks) {
  const threads = [];
  const client = createWorkerClient((fail) => {
    const { port1, port2 } = new MessageChannel();
    let nowMs = 0;
    serveTasks(tasks, port2, () => (nowMs += 100));
    threads.push({ fail });
    return { endpoint: port1, terminate: () => port1.close() };
  });
  onTestFinished(client.cancel);
  return { ...client, threads };
}

const tasks = {
  add: (a, b) => a + b,
  *count(to) {
    for (let i = 1; i <= to; i++) yield i;
    return 'counted';
  },
  hang: () => new Promise(() => {}),
  refuse() {
    throw Object.assign(new Error('The disk is full.'), { code: 'FULL' });
  },
};

test('all progress comes in order and in batches, before the output', async () => {
  const batches = [];
  expect(await connect(tasks).call('count', [5], (batch) => batches.push(batch))).toBe('counted');
  expect(batches).toEqual([[1, 2], [3, 4], [5]]);
});

test("a task's error keeps its code, and the worker goes on", async () => {
  const worker = connect(tasks);
  await expect(worker.call('refuse', [])).rejects.toMatchObject({
    message: 'The disk is full.',
    code: 'FULL',
  });
  expect(await worker.call('add', [1, 2])).toBe(3);
  expect(worker.threads).toHaveLength(1);
});

test('cancelling, or the death of the thread, ends its calls, and the next call starts another', async () => {
  const worker = connect(tasks);
  const cancelled = worker.call('hang', []);
  worker.cancel();
  await expect(cancelled).rejects.toBeInstanceOf(Cancelled);
  const lost = worker.call('hang', []);
  worker.threads[1].fail(new Error('Out of memory.'));
  await expect(lost).rejects.toThrow('Out of memory.');
  expect(await worker.call('add', [2, 2])).toBe(4);
});
