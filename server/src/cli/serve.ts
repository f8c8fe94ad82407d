// Runs the server with the real clock, store and randomness, until a signal stops it.
import { fileURLToPath } from 'node:url';
import { systemClock } from '../clock';
import { peerAddress } from '../http/addresses';
import { watchLoad } from '../operations/load';
import { secureRandom } from '../secrets';
import { startServer } from '../server';
import { StorageError } from '../storage/errors';
import { keepSweeping } from '../storage/retention';
import { createSqlStore } from '../storage/sql-store';
import { CommandError } from './command';
import { createLog } from './log';
import { openDatabase } from './open-database';
import type { ServeSettings } from './serve-command';
import { announce, explainListenError } from './serve-text';

/** This file is built into server/dist. In development Vite serves the client instead. */
const clientDir = fileURLToPath(new URL('../../client/dist', import.meta.url));

/** Within the ten seconds that Docker allows. */
const longestStopMs = 8000;

export async function serve(settings: ServeSettings): Promise<void> {
  const { databaseUrl } = settings;
  const log = createLog();
  const database = await openDatabase(settings, 'serve');
  const cluster = databaseUrl
    ? new (await import('../cluster/cluster')).Cluster(database, databaseUrl, { clock: systemClock, log })
    : undefined;
  const store = cluster?.store ?? createSqlStore(database, systemClock.dateMs);
  const server = await startServer({
    ...settings,
    mostRooms: settings.maxRooms,
    mostLoad: settings.maxLoad / 100,
    load: watchLoad(),
    clientDir,
    cluster,
    store,
    clock: systemClock,
    random: secureRandom,
    log,
  }).catch(async (error: NodeJS.ErrnoException) => {
    await store.close();
    const explanation = explainListenError(error, settings);
    throw explanation ? new CommandError(explanation) : error;
  });

  // The handlers stay, since npm passes on a Ctrl+C that the terminal has already sent here.
  const stopped = new Promise((stop) => process.on('SIGINT', stop).on('SIGTERM', stop));
  const peerUrl = settings.peerUrl ?? peerAddress(settings.host, server.port);
  await cluster?.join(peerUrl, server.directory).catch((error: Error) => {
    throw new StorageError(`This server could not register in the database: ${error.message}.`);
  });
  const finishSweeping = keepSweeping(database, {
    clock: systemClock,
    keepDays: settings.keepDays,
    isIdle: () => server.directory.awake.size === 0,
    log,
  });
  announce(settings, server.port);

  await stopped;
  setTimeout(() => {
    log.error('The database did not answer in time for an orderly stop');
    process.exit(1);
  }, longestStopMs);
  await cluster?.leave(server.directory);
  await server.close();
  await finishSweeping();
  await store.close();
  process.exit(0);
}
