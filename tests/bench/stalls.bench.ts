// The longest that the server's thread is held while ordinary classes play beside the worst that a visitor may do.
import { setTimeout as sleep } from 'node:timers/promises';
import { tickIntervalMs } from '@deerwood/shared/game/time';
import { createRule } from '@deerwood/shared/life/rule';
import { limits } from '@deerwood/shared/limits';
import { fillUp, post, withServer } from './load/class';
import { LeanSocket } from './load/lean-socket';
import { duration, figure, type Row, verdict } from './table';

const ordinaryClasses = 10;
/** A room with nobody in it is asleep after this long. */
const asleepMs = 7000;

const times = <T>(count: number, make: (i: number) => T): T[] =>
  Array.from({ length: count }, (_, i) => make(i));

async function timeMs(work: () => Promise<unknown>): Promise<number> {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}

/** A class's room with its host and students connected. */
async function openRoom(address: string, students: number, request: object = {}) {
  const { code, token } = await post(address, '/rooms', { mode: 'class', ...request });
  const host = new LeanSocket(address, code, { role: 'host', token });
  const seats = await Promise.all(times(students, () => post(address, `/rooms/${code}/seats`, {})));
  const players = seats.map((seat) => new LeanSocket(address, code, { role: 'player', token: seat.token }));
  await Promise.all([host, ...players].map(({ connected }) => connected));
  return {
    code,
    host,
    players,
    async get(path = '') {
      const headers = { Authorization: `Bearer ${token}` };
      const response = await fetch(`http://${address}/api/rooms/${code}${path}`, { headers });
      if (!response.ok) throw new Error(`GET ${path} gave ${response.status}`);
      return (await response.arrayBuffer()).byteLength;
    },
    async play(seconds: number) {
      for (const type of ['start', 'close']) await host.intend({ type });
      await sleep(seconds * 1000);
      await host.intend({ type: 'end' });
    },
    close() {
      for (const socket of [host, ...players]) socket.close();
    },
  };
}

async function wake(address: string): Promise<string> {
  const side = limits.forestSide;
  const rooms = await Promise.all([
    openRoom(address, 30),
    openRoom(address, 1, {
      ownForest: { width: side, height: side, cells: times(3000, (i) => (i % 2 ? 1 : 150)) },
      settings: { rule: createRule([2], []), speed: limits.generationsPerSecond },
    }),
  ]);
  await Promise.all(rooms.map((room) => room.play(40).then(room.close)));
  const wakes: number[][] = [[], []];
  for (let turn = 0; turn < 3; turn++) {
    await sleep(asleepMs);
    for (const [i, room] of rooms.entries()) wakes[i]!.push(await timeMs(room.get));
  }
  const [ordinary, worst] = wakes.map((each) => each.sort((a, b) => a - b)[1]!) as [number, number];
  const ratio = worst / ordinary;
  return `${duration(worst)} against ${duration(ordinary)}, ${verdict(`${figure(ratio)} × of at most 10`, ratio <= 10)}`;
}

async function saveAnswers(address: string): Promise<string> {
  const room = await openRoom(address, limits.players, { settings: { teams: limits.teams } });
  await room.play(1);
  await room.host.intend({ type: 'lesson', lesson: 'four-rules' });
  const endMs = performance.now() + 25_000;
  let saved = 0;
  await Promise.all(
    room.players.map(async (player) => {
      while (performance.now() < endMs) {
        const answer = times(limits.answerLength, () => '雪鹿森林'[Math.floor(Math.random() * 4)]).join('');
        const ack = await player.intend({
          type: 'answer',
          lesson: 'four-rules',
          question: 'after-5',
          answer,
        });
        if (ack.ok) saved++;
        await sleep(70);
      }
    }),
  );
  const [replay, report] = [await room.get('/replays/1'), await room.get('/report')];
  await room.host.intend({ type: 'deleteRoom' });
  room.close();
  return `${saved} saved; then a replay of ${replay} B, a report of ${figure(report / 1e3)} KB, and deleting the room`;
}

const joinAtOnce = (count: number, name: (i: number) => string) => async (address: string) => {
  const room = await openRoom(address, 2, { settings: { typedNames: true, teams: limits.teams } });
  let seated = 0;
  for (let sent = 0; sent < count; sent += limits.waitingJoins) {
    const joins = times(limits.waitingJoins, (i) =>
      post(address, `/rooms/${room.code}/seats`, { name: name(i) }),
    );
    seated += (await Promise.allSettled(joins)).filter(({ status }) => status === 'fulfilled').length;
  }
  room.close();
  return `${seated} seated`;
};

async function idleRooms(address: string): Promise<string> {
  const opened = await Promise.allSettled(
    times(limits.newRoomsBurst, () => post(address, '/rooms', { mode: 'class' })),
  );
  const spectators = opened.flatMap((room) =>
    room.status === 'fulfilled' ? new LeanSocket(address, room.value.code, { role: 'spectator' }) : [],
  );
  await Promise.allSettled(spectators.map(({ connected }) => connected));
  await sleep(5000);
  (await openRoom(address, 30)).close();
  for (const socket of spectators) socket.close();
  return `${spectators.length} rooms, and then a class got in`;
}

const cases: Record<string, (address: string) => Promise<string>> = {
  'ordinary classes alone': () => sleep(20_000, ''),
  'play and wake 512², B2/S, speed 32': wake,
  '200 seats save long answers for 25 s': saveAnswers,
  '400 joins at once, 1,000 letters each': joinAtOnce(400, () => 'é'.repeat(1000)),
  '4,000 of those': joinAtOnce(4000, () => 'é'.repeat(1000)),
  '400 joins at once, all with one name': joinAtOnce(400, () => 'Александра Иванова'),
  'idle spectators, each in a room': idleRooms,
};

export function measure(): Promise<Row[]> {
  process.env.NODE_OPTIONS = '--max-old-space-size=256';
  return withServer([], async (server, classes) => {
    await fillUp(classes, server.address, ordinaryClasses);
    const rows: Row[] = [];
    for (const [what, run] of Object.entries(cases)) {
      await server.ask('longestStallMs');
      const outcome = await run(server.address);
      const stallMs = await server.ask<number>('longestStallMs');
      for (const each of classes) each.counted();
      const resident = `${figure((await server.ask<number>('residentBytes')) / 1e6)} MB resident`;
      rows.push({
        what,
        measured: [`longest stall ${duration(stallMs)}`, resident, outcome].filter(Boolean).join('; '),
        target: verdict(`${tickIntervalMs} ms`, stallMs <= tickIntervalMs),
      });
    }
    return rows;
  }).finally(() => delete process.env.NODE_OPTIONS);
}
