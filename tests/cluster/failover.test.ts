// Three servers behind nginx, with a game on each, through everything that can happen to one of them.
// Times are noted, not asserted: `--reporter verbose` shows them.
import { describe, expect, test } from 'vitest';
import { openRoom, request } from '../support/client';
import { startNginx } from '../support/nginx';
import { audit, everyonePlaces, startPlaying } from '../support/players';
import { usePostgres } from '../support/postgres';
import { startProcess } from '../support/process';
import { programs } from '../support/programs';

const postgres = usePostgres();

async function startCluster() {
  const env = { DATABASE_URL: await postgres.createDatabase() };
  const servers = await Promise.all([1, 2, 3].map(() => startProcess({ env })));
  const [nginx, store] = [await startNginx(servers), await postgres.store(env.DATABASE_URL)];
  // A new room belongs to the server that opens it. Its players all come through nginx.
  const games = await Promise.all(servers.map((server) => startPlaying(nginx, 3, server)));
  const recover = async () => {
    await Promise.all(games.map(everyonePlaces));
    for (const game of games) await audit(nginx, store, game);
  };
  return { servers, games, store, nginx, recover };
}

const epochOf = ({ received }) => received.findLast(([name]) => name === 'snapshot')[1].epoch;

/** Resolves to the times at which the first and the last player had the room from a new owner. */
async function timeMove({ players }, fault) {
  const startedMs = performance.now();
  const arrivals = players.map((player) => {
    const before = epochOf(player);
    return new Promise((resolve) => {
      player.socket.on('snapshot', ({ epoch }) => epoch > before && resolve(performance.now() - startedMs));
    });
  });
  await fault();
  const seconds = (await Promise.all(arrivals)).map((ms) => ms / 1000);
  return `running after ${Math.min(...seconds).toFixed(1)} s, everyone back after ${Math.max(...seconds).toFixed(1)} s`;
}

describe.skipIf(postgres.missing || !programs.nginx.path)('a cluster loses no placement', () => {
  test('when an owner is killed', async ({ annotate }) => {
    const { servers, games, recover } = await startCluster();
    await annotate(await timeMove(games[0], servers[0].kill));
    await recover();
  });

  test('when an owner is frozen, and wakes after its rooms have moved', async ({ annotate }) => {
    const { servers, games, nginx, recover } = await startCluster();
    const lobby = await openRoom(servers[0], { mode: 'class' });
    // Stopped only for as long as its rooms take to move, so that it still has sockets when it wakes.
    const moving = timeMove(games[0], () => servers[0].signal('SIGSTOP'));
    for (const { code } of [games[0], lobby])
      await expect.poll(async () => (await request(servers[1], `/rooms/${code}`)).status).toBe(200);
    servers[0].signal('SIGCONT');
    await annotate(await moving);

    await expect.poll(() => lobby.host.session.status).toBe('offline');
    await recover();
    expect((await request(nginx, `/rooms/${lobby.code}`)).status).toBe(200);
  });

  test('when an owner is frozen for good', async ({ annotate }) => {
    const { servers, games, recover } = await startCluster();
    await annotate(await timeMove(games[0], () => servers[0].signal('SIGSTOP')));
    await everyonePlaces(games[0]);
    await servers[0].kill();
    await recover();
  });

  test('in a rolling restart', async ({ annotate }) => {
    const { servers, games, recover } = await startCluster();
    for (const [i, server] of servers.entries()) {
      await annotate(await timeMove(games[i], async () => expect((await server.stop()).status).toBe(0)));
      await server.start();
    }
    await recover();
  });

  test('when the database crashes: rooms pause with a message, and resume', async ({ annotate }) => {
    const { servers, games, recover } = await startCluster();
    const players = games.flatMap((game) => game.players);
    const statuses = (path) => Promise.all(servers.map(async ({ url }) => (await fetch(url + path)).status));
    await postgres.stop();
    try {
      await expect.poll(() => players.every(({ session }) => session.stalled)).toBe(true);
      await expect.poll(() => statuses('/readyz')).toEqual([503, 503, 503]);
      expect(await statuses('/healthz')).toEqual([200, 200, 200]);
    } finally {
      await postgres.start();
    }
    const backMs = performance.now();
    await expect.poll(() => players.some(({ session }) => session.stalled)).toBe(false);
    await annotate(`resumed ${((performance.now() - backMs) / 1000).toFixed(1)} s after the database`);
    await recover();
    await expect.poll(() => statuses('/readyz')).toEqual([200, 200, 200]);
  });
});
