// A room's decisions alone, with no loop, store or sockets: for tests of who may do what.
import { standingsOf } from '@deerwood/server/results/standings';
import { decide } from '@deerwood/server/rooms/decide';
import { openRoom } from '@deerwood/server/rooms/opening';
import { RoomUpdater } from '@deerwood/server/rooms/updater';
import { reportOf, roomView, youView } from '@deerwood/server/rooms/views';
import { join } from '@deerwood/server/seats/seating';
import { hashSecret } from '@deerwood/server/secrets';
import { blankState } from '@deerwood/server/state/room-state';
import { createTickContext } from '@deerwood/server/state/tick-context';
import { seededRandom } from '@deerwood/shared/life/random';

export const plan = (...kinds) => kinds.map((kind) => ({ kind, counts: true, seconds: 60 }));

const clock = { nowMs: () => 0, dateMs: () => Date.UTC(2026, 8, 1, 9) };

export function bareRoom({
  students = 0,
  mode = 'class',
  seed = 1,
  ownForest = undefined,
  ...settings
} = {}) {
  const connected = new Set(mode === 'class' ? [] : [1]);
  const context = createTickContext(
    blankState('ABCDEF'),
    { random: seededRandom(seed), clock },
    connected,
    1,
  );
  const updater = new RoomUpdater();
  const key = openRoom(context, { mode, settings, ownForest, classId: 'a-class' }).value;
  const tokens = mode === 'class' ? {} : { 1: key };
  const actorFor = (token) => ({ tokenHash: hashSecret(token) });
  /** Gives `ok`, the refusal's code, or a seat code. */
  const ask = (token, type, fields) => {
    const ack = decide(context, actorFor(token), { type, ...fields });
    return ack.error ?? ack.seatCode ?? 'ok';
  };

  const surroundings = () => ({ connected, standings: standingsOf(context.state), dateMs: context.dateMs });

  const room = {
    context,
    state: context.state,
    journal: context.recorded,
    connected,
    key,
    tokens,
    actorFor,
    host: (type, fields = {}) => ask(key, type, fields),
    player: (seat, type, fields = {}) => ask(tokens[seat], type, fields),
    /** What everyone is sent, what the holder of a token is sent, and the host's report. */
    view: () => roomView(context.state, surroundings()),
    seenBy: (token) => youView(context.state, actorFor(token), surroundings()),
    report: () => reportOf(context.state, context.dateMs),
    /** Takes a seat and connects. Gives the seat, or the refusal's code. */
    join(request = {}) {
      const { value, error } = join(context, request);
      if (error) return error;
      tokens[value.seat] = value.token;
      connected.add(value.seat);
      return value.seat;
    },
    tick(times = 1) {
      for (let i = 0; i < times; i++) {
        Object.assign(context, { nowMs: context.nowMs + 125, dateMs: context.dateMs + 125 });
        updater.welcome(context);
        updater.run(context);
      }
    },
    /** Ends the present countdown, and lets the next phase begin. */
    close() {
      room.host('close');
      room.tick();
    },
    /** Places deer just below the seat's home, too far apart to live, so that each is one more cell of land. */
    place(seat, deer = 1, fields = {}) {
      const { number, forest, players, colonies } = context.state.round;
      const [x, y] = colonies[players.find((player) => player.seat === seat).colony - 1].home ?? [0, 0];
      const cells = Array.from({ length: deer }, (_, i) => [x - 8 + 2 * (i % 8), y + 5 + 2 * (i >> 3)]);
      const id = context.state.seats[seat - 1].lastPlacement + 1;
      return room.player(seat, 'place', {
        id,
        round: number,
        generation: forest.generation,
        cells,
        ...fields,
      });
    },
    /** Plays a Live round that the seats finish in this order. */
    finishInOrder(...seats) {
      room.host('start');
      for (const [i, seat] of seats.entries()) room.place(seat, seats.length - i);
      room.close();
      room.tick(8);
      room.host('end');
    },
  };
  for (let i = 0; i < students; i++) room.join();
  return room;
}
