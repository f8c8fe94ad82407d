// Runs the server with the real clock, store and randomness, until a signal stops it.

import { fileURLToPath } from 'node:url';
import { systemClock } from '../clock';
import { localAddress, networkAddresses, peerAddress } from '../http/addresses';
import { watchLoad } from '../operations/load';
import { secureRandom } from '../secrets';
import { startServer } from '../server';
import { StorageError } from '../storage/errors';
import { keepSweeping } from '../storage/retention';
import { createSqlStore } from '../storage/sql-store';
import { CommandError } from './command';
import { createLog } from './log';
import { type DatabaseSettings, openDatabase } from './open-database';

export interface ServeSettings extends DatabaseSettings {
  port: number;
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
    keepClassMonths: settings.keepClassMonths,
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

function explainListenError(
  { code }: NodeJS.ErrnoException,
  { port, host }: ServeSettings,
): string | undefined {
  if (code === 'EADDRINUSE')
    return `Port ${port} is taken by another program: stop that one, or choose another port with --port or PORT.`;
  if (code === 'EACCES')
    return `This user may not serve on port ${port}: choose one above 1023 with --port or PORT.`;
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND' || code === 'EAI_AGAIN') {
    return `"${host}" is not an address of this computer: check --host and HOST.`;
  }
  return undefined;
}

function announce({ host, publicUrl }: ServeSettings, port: number): void {
  const others = publicUrl ? [publicUrl] : networkAddresses(host, port);
  console.log(`Deerwood is running.\n\n  On this computer:  ${localAddress(host, port)}`);
  for (const address of others) console.log(`  On the network:    ${address}`);
  if (others.length === 0) console.log('  No network address: other devices cannot join.');
  console.log('\nPress Ctrl+C to stop.');
}
