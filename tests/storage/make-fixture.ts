// Plays a friends' room and a class into a database of the present format, for fixtures.test.ts.
// Run it once for each new format: npx tsx tests/storage/make-fixture.ts
import { constants, copyFileSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadRoom } from '@deerwood/server/cli/backups';
import { Directory } from '@deerwood/server/rooms/directory';
import { backUp } from '@deerwood/server/storage/backup';
import { migrations } from '@deerwood/server/storage/schema';
import { createSqlStore } from '@deerwood/server/storage/sql-store';
import { openSqlite, readSqlite } from '@deerwood/server/storage/sqlite';
import { commonSeed, questionsOf } from '@deerwood/shared/activities/activity';
import { lessonIds } from '@deerwood/shared/lessons/ids';
import { lessons } from '@deerwood/shared/lessons/lessons';
import { cellsOf, moved } from '@deerwood/shared/life/cells';
import { seededRandom } from '@deerwood/shared/life/random';
import { roundChecksum } from '@deerwood/shared/rounds/round';
import { colonyById, playerAt } from '@deerwood/shared/rounds/round-base';
import { scaledClock } from '../support/server';

const path = join(mkdtempSync(join(tmpdir(), 'deerwood-')), 'deerwood.db');
const store = createSqlStore(await openSqlite(path), Date.now);
const clock = scaledClock(20);
const connections = new Map();
const peers = {
  send(ids, [name, frame]) {
    if (name === 'frame') for (const id of ids) connections.get(id).seen(frame[1]);
  },
  close() {},
};
const directory = new Directory(
  { clock, store, peers, random: seededRandom(1), log: console },
  { mostRooms: 2 },
);
const pentomino = cellsOf('.OO OO. .O.');

/** Returns a way to send intents, which throws if one is refused. */
function connect(room, role, token) {
  const connection = room.connect(room.attendance.identify(token, { role, token }).value);
  connections.set(token, connection);
  return async (type, fields = {}) => {
    const ack = await new Promise((answer) => connection.intent({ type, ...fields }, answer));
    if (!ack.ok) throw new Error(`${type} was refused: ${ack.error}`);
  };
}

async function open(request, names) {
  const { code, token } = (await directory.open(request)).value;
  const room = (await directory.find(code)).value;
  const host = connect(room, request.mode === 'class' ? 'host' : 'player', token);
  const players = [];
  for (const name of names) {
    const { value } = await room.join({ name, realName: `${name} Example` });
    players.push({ ...value, name, send: connect(room, 'player', value.token) });
  }
  await host('addBot', { level: 'easy' });
  return { code, token, room, host, players };
}

async function play({ room: { state }, host, players }, isDone = (round) => round.phase === 'results') {
  await host('start');
  const { round } = state;
  while (!isDone(round)) {
    for (const { seat, send } of players) {
      if (round.kind === 'live' && round.phase === 'opening') {
        const [x, y] = colonyById(round, playerAt(round, seat).colony).home;
        const cells = moved(pentomino, x + 4 * seat - 8, y);
        await send('place', { id: round.number, round: round.number, generation: 0, cells });
      } else if (round.phase === 'design' || round.phase === 'question') {
        await send('enter', { round: round.number, turn: round.turn, cells: pentomino });
      }
    }
    await (round.countdown > 8 ? host('close') : clock.sleep(125));
  }
}

/** Long enough for each room to take a snapshot. */
const planned = (...kinds) => kinds.map((kind) => ({ kind, counts: true, seconds: 210 }));

const friends = await open({ mode: 'friends', name: 'Fern', settings: { plan: planned('live') } }, [
  'Moss 🦌',
]);
await play(friends);
await play(friends, (round) => round.forest.generation > 100);
await friends.host('pause', { paused: true });

const settings = {
  plan: planned('predict', 'live', 'blueprint'),
  teams: 2,
  typedNames: true,
  askRealNames: true,
};
const lesson = await open({ mode: 'class', settings }, ['Ash', 'غزال', 'Birch']);
for (const _ of settings.plan) await play(lesson);
await lesson.host('lesson', { lesson: lessonIds[0] });
const [{ id: question }] = questionsOf(lessons[lessonIds[0]], commonSeed);
await lesson.players[0].send('answer', { lesson: lessonIds[0], question, answer: 'It was lonely.' });
await lesson.host('show', { stage: 'podium' });
await lesson.host('newCode');
await directory.close();
await store.close();

const rooms = [friends, lesson].map(({ token, room: { state }, players }) => ({
  code: state.code,
  token,
  players: players.map(({ seat, name, token }) => ({ seat, name, token })),
  checksum: roundChecksum(state.round),
  kinds: state.rounds.map(({ kind }) => kind),
}));
const folder = new URL(`../fixtures/database-${migrations.length}/`, import.meta.url);
mkdirSync(folder, { recursive: true });
copyFileSync(path, new URL('deerwood.db', folder), constants.COPYFILE_EXCL);
writeFileSync(new URL('rooms.json', folder), `${JSON.stringify(rooms, null, 2)}\n`);
await backUp(await readSqlite(path), fileURLToPath(new URL('rooms.backup', folder)), loadRoom);
