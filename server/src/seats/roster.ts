// Decides what the host asks for that concerns the seats: who is in the room, and under which name and team.

import { makeCard } from '@deerwood/shared/classes/codes';
import { limits } from '@deerwood/shared/limits';
import type { HostIntent } from '@deerwood/shared/protocol/intents';
import type { Ack } from '@deerwood/shared/protocol/refusals';
import { fail, ok } from '@deerwood/shared/result';
import { hashSecret } from '../secrets';
import { isFormer, outlivesSeat, type Seat } from '../state/room-state';
import { accepted, type TickContext } from '../state/tick-context';
import { readName, rename } from './names';
import { changeSeat, seatAgain, unseat } from './seating';
import { setTeam } from './teams';

type SeatIntent = Extract<HostIntent, { seat: number }>;
type SeatsIntent = Extract<HostIntent, { seats: number[] }>;

const isHere = ({ status }: Seat): boolean => status === 'seated' || status === 'waiting';
const isSeated = ({ status }: Seat): boolean => status === 'seated';
const isKnown = ({ status }: Seat): boolean => status !== 'erased';

const appliesTo: Record<SeatIntent['type'], (seat: Seat) => boolean> = {
  removeSeat: isHere,
  restoreSeat: isFormer,
  eraseSeat: isKnown,
  renameSeat: isKnown,
  setRealName: (seat) => isKnown(seat) && seat.student !== null,
  setTeam: isSeated,
  reissueSeat: (seat) => isSeated(seat) && !seat.bot,
};

export function decideOnSeat(context: TickContext, intent: SeatIntent): Ack {
  const { state, random, updateClass } = context;
  const seat = state.seats[intent.seat - 1];
  if (!seat || !appliesTo[intent.type](seat)) return fail('unknownSeat');
  switch (intent.type) {
    case 'removeSeat':
      unseat(context, seat, 'removed');
      return accepted;
    case 'restoreSeat': {
      const restored = seatAgain(context, seat);
      return restored.ok ? accepted : restored;
    }
    case 'eraseSeat':
      if (seat.student && !outlivesSeat(state, seat)) updateClass({ type: 'erased', id: seat.student });
      unseat(context, seat, 'erased');
      return accepted;
    case 'renameSeat':
      return rename(context, seat, intent.name, 'any');
    case 'setRealName': {
      const read = intent.realName.trim() ? readName(intent.realName, limits.realNameCharacters) : ok(null);
      if (!read.ok) return read;
      updateClass({ type: 'changed', id: seat.student!, details: { realName: read.value } });
      return accepted;
    }
    case 'setTeam':
      // A round in play keeps its line-up, so this takes effect with the next.
      if (intent.team >= state.settings.teams) return fail('malformed');
      setTeam(context, seat, intent.team);
      return accepted;
    case 'reissueSeat': {
      const seatCode = makeCard(random);
      const cardHash = hashSecret(seatCode);
      if (seat.student) updateClass({ type: 'changed', id: seat.student, details: { cardHash } });
      else changeSeat(context, seat, { cardHash });
      return { ok: true, seatCode };
    }
  }
}

/** Lets in as many as fit. Returns false if that is none of them. */
export const letIn = (context: TickContext, seats: Seat[]): boolean =>
  seats.filter((seat) => seatAgain(context, seat).ok).length > 0;

/** Any that have gone meanwhile are passed over, so that one who leaves cannot spoil the request. */
export function decideOnSeats(context: TickContext, { type, seats: ids }: SeatsIntent): Ack {
  const seats = [...new Set(ids)]
    .flatMap((id) => context.state.seats[id - 1] ?? [])
    .filter((seat) => (type === 'letIn' ? seat.status === 'waiting' : isHere(seat)));
  if (seats.length === 0) return fail('unknownSeat');
  if (type === 'letIn') return letIn(context, seats) ? accepted : fail('roomFull');
  for (const seat of seats) unseat(context, seat, 'removed');
  return accepted;
}
