// A room's decisions alone, with no loop, store or sockets: for tests of who may do what.
import { decide } from '@deerwood/server/rooms/decide';
import { openRoom } from '@deerwood/server/rooms/opening';
import { RoomUpdater } from '@deerwood/server/rooms/updater';
import { join } from '@deerwood/server/seats/seating';
import { hashSecret } from '@deerwood/server/secrets';
import { blankState } from '@deerwood/server/state/room-state';
import { createTickContext } from '@deerwood/server/state/tick-context';
import { seededRandom } from '@deerwood/shared/life/random';

export const plan = (...kinds) => kinds.map((kind) => ({ kind, counts: true, seconds: 60 }));

export function bareRoom({
  students = 0,
  mode = 'class',
  seed = 1,
  ownForest = undefined,
  ...settings
} = {}) {
  const connected = new Set(mode === 'class' ? [] : [1]);
  const context = createTickContext(blankState('ABCDEF'), seededRandom(seed), connected, 1);
  const updater = new RoomUpdater();
  const key = openRoom(context, { mode, settings, ownForest }).value;
  const tokens = mode === 'class' ? {} : { 1: key };
  const actorFor = (token) => ({ tokenHash: hashSecret(token) });
  /** Gives `ok`, the refusal's code, or a seat code. */
  const ask = (token, type, fields) => {
    const ack = decide(context, actorFor(token), { type, ...fields });
    return ack.error ?? ack.seatCode ?? 'ok';
  };

  const room = {
    state: context.state,
    journal: context.recorded,
    connected,
    key,
    tokens,
    actorFor,
    host: (type, fields = {}) => ask(key, type, fields),
    player: (seat, type, fields = {}) => ask(tokens[seat], type, fields),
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
        updater.welcome(context);
        updater.run(context);
      }
    },
    /** Ends the present countdown, and lets the next phase begin. */
    close() {
      room.host('close');
      room.tick();
    },
    /** Places a row of deer just below the seat's home. */
    place(seat, deer = 1, fields = {}) {
      const { number, forest, players, colonies } = context.state.round;
      const [x, y] = colonies[players.find((player) => player.seat === seat).colony - 1].home ?? [0, 0];
      const cells = Array.from({ length: deer }, (_, i) => [x - 8 + i, y + 5]);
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
      room.host('end');
    },
  };
  for (let i = 0; i < students; i++) room.join();
  return room;
}
