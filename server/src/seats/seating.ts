// Taking a seat, getting one back, and giving one up.
import { generateName, isGeneratedName } from '@deerwood/shared/game/names';
import { limits } from '@deerwood/shared/limits';
import type { ServerRefusal } from '@deerwood/shared/protocol/refusals';
import type { JoinRequest } from '@deerwood/shared/protocol/requests';
import { parseCode } from '@deerwood/shared/protocol/room-code';
import { fail, ok, type Result } from '@deerwood/shared/result';
import { playerAt } from '@deerwood/shared/rounds/round-base';
import { hashSecret, makeToken } from '../secrets';
import { presentSeats, type RoomState, roundInPlay, type Seat, seatWithToken } from '../state/room-state';
import type { TickContext } from '../state/tick-context';
import { chooseName, readName } from './names';
import { smallestTeam } from './teams';

export const seatsAllowed = (teams: number): number => (teams === 0 ? limits.colonies : limits.players);

export const isFull = (state: RoomState): boolean =>
  presentSeats(state).length >= seatsAllowed(state.settings.teams) || state.seats.length >= limits.seatsEver;

export function addSeat(
  context: TickContext,
  wish: string | undefined,
  who: Partial<Pick<Seat, 'realName' | 'bot' | 'tokenHash'>>,
): Result<Seat, ServerRefusal> {
  const { state } = context;
  if (isFull(state)) return fail('roomFull');
  const name = chooseName(context, wish, { typed: state.settings.typedNames });
  if (!name.ok) return name;
  const seat: Seat = {
    id: state.seats.length + 1,
    name: name.value,
    realName: null,
    team: smallestTeam(state),
    bot: null,
    tokenHash: null,
    seatCodeHash: null,
    gone: false,
    lastPlacement: 0,
    ...who,
  };
  context.record({ type: 'seated', seat });
  return ok(seat);
}

function reclaimSeat(context: TickContext, seatCode: string, tokenHash: string): Result<Seat, ServerRefusal> {
  const { state, record } = context;
  const held = seatWithToken(state, tokenHash);
  const seatCodeHash = hashSecret(parseCode(seatCode) ?? '');
  const seat = presentSeats(state).find((each) => each.seatCodeHash === seatCodeHash);
  // A code works once, so a request that is sent again finds only the seat that it has already won.
  if (!seat) return held ? ok(held) : fail('wrongSeatCode');
  // Someone on a new device has often taken a fresh seat before they ask for their old one.
  if (held && held !== seat) vacate(context, held);
  if (state.mode === 'friends' && seat.tokenHash === state.hostKeyHash) {
    record({ type: 'hostChanged', hostKeyHash: tokenHash });
  }
  record({ type: 'seatChanged', seat: seat.id, change: { tokenHash, seatCodeHash: null } });
  return ok(seat);
}

function findSeat(
  context: TickContext,
  request: JoinRequest,
  tokenHash: string,
): Result<Seat, ServerRefusal> {
  const { state } = context;
  if (state.ended) return fail('roomEnded');
  if (request.seatCode !== undefined) return reclaimSeat(context, request.seatCode, tokenHash);
  const held = seatWithToken(state, tokenHash);
  if (!held && state.settings.locked) return fail('roomLocked');
  const asked = state.settings.askRealNames && !held?.realName && request.realName;
  const read = asked ? readName(asked, limits.realNameCharacters) : ok(null);
  if (!read.ok) return read;
  const realName = read.value;
  if (!held) return addSeat(context, request.name, { tokenHash, realName });
  // The host may have begun to ask for real names after this seat was taken.
  if (realName) context.record({ type: 'seatChanged', seat: held.id, change: { realName } });
  return ok(held);
}

export interface Joined {
  seat: number;
  name: string;
  token: string;
}

export function join(context: TickContext, request: JoinRequest): Result<Joined, ServerRefusal> {
  const token = request.token ?? makeToken(context.random);
  const seat = findSeat(context, request, hashSecret(token));
  return seat.ok ? ok({ seat: seat.value.id, name: seat.value.name, token }) : seat;
}

/** Their deer and land stay in the round. A typed name does not: it may be why they were removed. */
export function vacate({ state, random, record }: TickContext, seat: Seat): void {
  const round = roundInPlay(state);
  if (round && playerAt(round, seat.id)) record(['leave', seat.id]);
  const name = isGeneratedName(seat.name) ? seat.name : generateName(random);
  record({
    type: 'seatChanged',
    seat: seat.id,
    change: { gone: true, name, realName: null, tokenHash: null, seatCodeHash: null },
  });
}
