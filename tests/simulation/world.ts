// Real rooms on fake time, in server processes that can crash, over a store that can fail.
import { Directory } from '@deerwood/server/rooms/directory';
import { createMemoryStore } from '@deerwood/server/storage/memory-store';
import { pick, seededRandom } from '@deerwood/shared/life/random';
import { Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import { glanceAt } from './checks';
import { fakeClock } from './fake-clock';
import { routesOf } from './routes';

/** Each is a chance, for one read, write or message. */
export const noFaults = {
  lostWrite: 0,
  unconfirmedWrite: 0,
  slowWrite: 0,
  lostRead: 0,
  slowRead: 0,
  lostAnswer: 0,
  lostFrame: 0,
  delayedMessage: 0,
  doubledPlacement: 0,
};

const never = () => new Promise(() => {});

class StoreFault extends Error {}

/** For the reads of a class's tables. Others can write while one waits. */
function sqlWithFaults(world, isAlive) {
  const connection = {
    async executeQuery(query) {
      if (world.strikes('slowRead')) await world.clock.sleep(world.random() * 1500);
      if (!isAlive()) return never();
      if (world.strikes('lostRead')) throw new StoreFault();
      return world.store.database.sql.executeQuery(query);
    },
  };
  const nothing = async () => {};
  return new Kysely({
    dialect: {
      createAdapter: () => new SqliteAdapter(),
      createIntrospector: (sql) => new SqliteIntrospector(sql),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createDriver: () => ({
        init: nothing,
        acquireConnection: async () => connection,
        releaseConnection: nothing,
      }),
    },
  });
}

function withFaults(world, isAlive) {
  const faulty =
    (method) =>
    async (...args) => {
      if (!isAlive()) return never();
      // A write that was under way when its process died may still land.
      if (world.strikes('slowWrite')) await world.clock.sleep(world.random() * 1500);
      const lost = world.strikes('lostWrite');
      const result = lost ? undefined : await world.store[method](...args);
      if (world.strikes('slowWrite')) await world.clock.sleep(world.random() * 1500);
      if (!isAlive()) return never();
      if (lost || world.strikes('unconfirmedWrite')) throw new StoreFault();
      return result;
    };
  const methods = ['open', 'append', 'end', 'addCode', 'isCurrent', 'commit'];
  return {
    ...world.store,
    ...Object.fromEntries(methods.map((method) => [method, faulty(method)])),
    database: { ...world.store.database, sql: sqlWithFaults(world, isAlive) },
  };
}

function startProcess(world) {
  const links = new Map();
  const server = {
    alive: true,
    links,
    crash() {
      server.alive = false;
      for (const link of links.values()) link.close();
    },
    stop: () => server.directory.close().then(server.crash),
  };
  const clock = {
    ...world.clock,
    sleep: (ms) => world.clock.sleep(ms).then(() => server.alive || never()),
  };
  const peers = {
    send(ids, message) {
      const text = JSON.stringify(message);
      const carriesRound = message[0] === 'frame' || message[0] === 'snapshot';
      const glance = carriesRound && glanceAt(links.get(ids[0])?.room.state.round);
      for (const id of ids) links.get(id)?.send(text, glance);
    },
    close: (id) => links.get(id)?.close(),
  };
  const error = (entry, text) => {
    if (!(entry.err instanceof StoreFault)) world.errors.push(entry.err ?? new Error(text));
  };
  server.directory = new Directory(
    {
      clock,
      peers,
      store: withFaults(world, () => server.alive),
      random: world.random,
      log: { info() {}, warn() {}, error },
    },
    world.capacity,
  );
  server.call = routesOf(server.directory.classes, (err) => error({ err }));
  return server;
}

export function createWorld(seed = 1, capacity = {}) {
  /** A request over HTTP that has no answer in ten seconds counts as refused. */
  const inTime = (answer) =>
    Promise.race([answer, world.clock.sleep(10_000).then(() => ({ ok: false, error: 'unavailable' }))]);
  const world = {
    capacity: { mostRooms: 100, ...capacity },
    clock: fakeClock(),
    random: seededRandom(seed),
    store: createMemoryStore(),
    faults: { ...noFaults },
    errors: [],
    /** How often each kind of thing has happened, to show what a run covered. */
    counts: {},
    /** New visitors reach the last. The others are dead, or do not know yet that they have been replaced. */
    servers: [],
    get server() {
      return world.servers.at(-1);
    },
    count(what) {
      world.counts[what] = (world.counts[what] ?? 0) + 1;
    },
    strikes(fault) {
      const struck = world.random() < world.faults[fault];
      if (struck) world.count(fault);
      return struck;
    },
    startServer: () => void world.servers.push(startProcess(world)),
    crash() {
      world.server.crash();
      world.startServer();
    },
    request: (code, handle, visitor) =>
      inTime(
        world.server.directory.find(code, visitor).then((room) => (room.ok ? handle(room.value) : room)),
      ),
    /** Any server answers for a class. */
    async call(...request) {
      const server = pick(
        world.random,
        world.servers.filter(({ alive }) => alive),
      );
      const answer = await inTime(server.call(...request));
      return world.strikes('lostAnswer') ? { error: 'unavailable' } : answer;
    },
    join: (code, request = {}) => inTime(world.server.directory.join(code, request)),
  };
  world.startServer();
  return world;
}
