// The engine in Chromium, under the server's own policy: a worker has the SIMD kernel, and a page does without.
import { expect } from 'vitest';
import { browserTest, visit } from '../support/browser';
import { buildEngineSite } from '../support/engine-site/build';
import { runSoup } from '../support/engine-site/soup';
import { tempFolder } from '../support/process';
import { startTestServer } from '../support/server';

browserTest('a worker with SIMD and without, a page and Node all reach the same checksums', async () => {
  const clientDir = tempFolder();
  await buildEngineSite(clientDir);
  const page = await visit(await startTestServer({ clientDir }), '/');
  for (const colonies of [1, 30]) {
    const soup = { side: 200, colonies, generations: 300, simd: true };
    const checksum = runSoup(soup);
    expect(await page.evaluate((each) => runInPage(each), soup)).toBe(checksum);
    for (const simd of [true, false])
      expect(await page.evaluate((each) => runInWorker(each), { ...soup, simd })).toEqual({
        checksum,
        hasKernel: true,
      });
  }
});
