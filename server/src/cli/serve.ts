// Runs the server with the real clock, store and randomness, until a signal stops it.

import { systemClock } from '../clock';
import { localAddress, peerAddress } from '../http/addresses';
import { clientDir } from '../http/pages';
import { watchLoad } from '../operations/load';
import { secureRandom } from '../secrets';
import { startServer } from '../server';
import { StorageError } from '../storage/errors';
import { keepSweeping } from '../storage/retention';
import { createSqlStore } from '../storage/sql-store';
import { CommandError } from './command';
import { announce, explainListenError, firstUsablePort, openBrowser } from './listening';
import { createLog } from './log';
import { type DatabaseSettings, openDatabase } from './open-database';

export interface ServeSettings extends DatabaseSettings {
  /** Opens a browser, and if no port is given takes the first that is usable. */
  open?: boolean;
  port?: number;
  frameAncestors?: string[];
  host?: string;
  publicUrl?: string;
  maxRooms: number;
  maxLoad: number;
  keepDays: number;
  keepClassMonths: number;
  password?: string;
  trustedProxies?: string[];
  metricsToken?: string;
  peerUrl?: string;
}

const usualPort = 3000;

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
  const port =
    settings.port ?? (settings.open ? await firstUsablePort(settings.host || undefined) : usualPort);
  const server = await startServer({
    ...settings,
    port,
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
    const explanation = explainListenError(error, { ...settings, port });
    throw explanation ? new CommandError(explanation) : error;
  });

  // The handlers stay, since npm passes on a Ctrl+C that the terminal has already sent here. SIGHUP is its window closing.
  const stopped = new Promise((stop) => process.on('SIGINT', stop).on('SIGTERM', stop).on('SIGHUP', stop));
  const peerUrl = settings.peerUrl ?? peerAddress(server.host, server.port);
  await cluster?.join(peerUrl, server.directory).catch((error: Error) => {
    throw new StorageError(`This server could not register in the database: ${error.message}.`);
  });
  const finishSweeping = keepSweeping(database, {
    clock: systemClock,
    keepDays: settings.keepDays,
    keepClassMonths: settings.keepClassMonths,
    isIdle: () => server.directory.awake.size === 0,
    log,
  });
  announce(server.host, server.port, settings.publicUrl);
  if (settings.open) openBrowser(localAddress(server.host, server.port));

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
