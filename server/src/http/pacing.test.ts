import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { paced } from './pacing';

test('a crowd of requests is spread over turns of the event loop, in order', async () => {
  const begun = [];
  const listener = paced((request) => begun.push(request));
  const crowd = [...Array(40).keys()];
  for (const request of crowd) listener(request);
  const counts = [];
  while (begun.length < crowd.length) counts.push(await nextTurn().then(() => begun.length));
  expect([counts, begun]).toEqual([[16, 32, 40], crowd]);
});
