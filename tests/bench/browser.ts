// What the suites that need Chromium share: the browser, and a server with the built pages.
import { fileURLToPath } from 'node:url';
import { systemClock } from '@deerwood/server/clock';
import { secureRandom } from '@deerwood/server/secrets';
import { type RunningServer, startServer } from '@deerwood/server/server';
import { createMemoryStore } from '@deerwood/server/storage/memory-store';
import { type Browser, chromium } from '@playwright/test';
import { programs } from '../support/programs';
import type { Row } from './table';

/** It has no GPU, and takes `classroom.test` for this machine. Without Chromium, one row says how to get it. */
export async function inChromium(measure: (browser: Browser) => Promise<Row[]>): Promise<Row[]> {
  const { wholePath: path, howToGet } = programs.chromium;
  if (!path) return [{ what: 'everything', measured: `skipped: ${howToGet}` }];
  const browser = await chromium.launch({
    executablePath: path,
    args: [
      '--host-resolver-rules=MAP classroom.test 127.0.0.1',
      '--no-proxy-server',
      '--disable-gpu',
      '--disable-background-networking',
      '--disable-component-update',
    ],
  });
  return measure(browser).finally(() => browser.close());
}

export const onSite = (
  measure: (browser: Browser, server: RunningServer) => Promise<Row[]>,
  clientDir = fileURLToPath(new URL('../../client/dist', import.meta.url)),
): Promise<Row[]> =>
  inChromium(async (browser) => {
    const server = await startServer({
      port: 0,
      host: '127.0.0.1',
      clientDir,
      mostRooms: 1,
      clock: systemClock,
      store: createMemoryStore(),
      random: secureRandom,
      log: { info() {}, warn() {}, error: console.error },
    });
    return measure(browser, server).finally(() => server.close());
  });
