// Taking a seat, waiting to be let in, giving a seat up and getting it back.
import { generateName, isGeneratedName } from '@deerwood/shared/game/names';
import { limits } from '@deerwood/shared/limits';
import type { ServerRefusal } from '@deerwood/shared/protocol/refusals';
import type { JoinRequest } from '@deerwood/shared/protocol/requests';
import { parseCode } from '@deerwood/shared/protocol/room-code';
import { fail, ok, type Result } from '@deerwood/shared/result';
import { playerAt } from '@deerwood/shared/rounds/round-base';
import { hashSecret, makeToken } from '../secrets';
import {
  freeLook,
  hasWork,
  presentSeats,
  type RoomState,
  roundInPlay,
  type Seat,
  seatWithToken,
  waitingSeats,
} from '../state/room-state';
import type { TickContext } from '../state/tick-context';
import { chooseName, readName, unusedName } from './names';
import { smallestTeam } from './teams';

type Seating = Result<Seat, ServerRefusal>;

export const seatsAllowed = (teams: number): number => (teams === 0 ? limits.colonies : limits.players);

export const changeSeat = ({ record }: TickContext, { id }: Seat, change: Partial<Seat>): void =>
  record({ type: 'seatChanged', seat: id, change });

/**
 * The number for a newcomer. One that has gone and left nothing is used again, and with it its colony in the round,
 * so joining and leaving in a loop uses nothing up. Those that the host may want back are kept longest.
 */
function freeSeatId(state: RoomState): number | undefined {
  const players = new Map(state.round?.players.map((player) => [player.seat, player]));
  const inPlay = roundInPlay(state);
  const spare = state.seats.filter(
    (seat) => seat.status !== 'seated' && seat.status !== 'waiting' && !hasWork(state, seat),
  );
  const isWanted = ({ id, status, realName }: Seat) =>
    status === 'removed' ||
    realName !== null ||
    (inPlay && (players.get(id)?.placements || state.entries[id]));
  const unwanted = spare.find((seat) => !isWanted(seat));
  if (unwanted) return unwanted.id;
  if (spare.length < limits.formerSeats && state.seats.length < limits.seatsEver)
    return state.seats.length + 1;
  return spare.sort((a, b) => a.joinedAtMs - b.joinedAtMs)[0]?.id;
}

const hasSpace = (state: RoomState): boolean =>
  presentSeats(state).length < seatsAllowed(state.settings.teams);

export const isFull = (state: RoomState): boolean => !hasSpace(state) || freeSeatId(state) === undefined;

export function addSeat(
  context: TickContext,
  wish: Pick<JoinRequest, 'name' | 'look'>,
  who: Partial<Pick<Seat, 'realName' | 'bot' | 'tokenHash' | 'status'>>,
): Seating {
  const { state } = context;
  const name = chooseName(context, wish.name, state.settings.typedNames ? 'filtered' : 'generated');
  if (!name.ok) return name;
  const id = who.status === 'waiting' || hasSpace(state) ? freeSeatId(state) : undefined;
  if (id === undefined) return fail('roomFull');
  const seat: Seat = {
    id,
    status: 'seated',
    name: name.value,
    realName: null,
    look: freeLook(state, wish.look),
    team: smallestTeam(state),
    bot: null,
    tokenHash: null,
    seatCode: null,
    joinedAtMs: context.dateMs,
    lastPlacement: 0,
    hasResults: false,
    ...who,
  };
  context.record({ type: 'seated', seat });
  return ok(seat);
}

/** Their deer and land stay in the round, and their work in the report. */
export function unseat(context: TickContext, seat: Seat, why: 'left' | 'removed' | 'erased'): void {
  const { state, random, record } = context;
  const round = roundInPlay(state);
  if (round && playerAt(round, seat.id)?.present) record(['leave', seat.id]);
  if (why !== 'erased' && seat.status === 'seated') {
    changeSeat(context, seat, { status: why, seatCode: null });
    return;
  }
  const name = isGeneratedName(seat.name) ? seat.name : generateName(random);
  changeSeat(context, seat, { status: 'erased', name, realName: null, tokenHash: null, seatCode: null });
}

/** For someone who is waiting, or who has gone. */
export function seatAgain(context: TickContext, seat: Seat): Seating {
  const { state } = context;
  // Someone who was removed by mistake has often taken a fresh seat by the time that is undone.
  const fresh = seat.tokenHash === null ? undefined : seatWithToken(state, seat.tokenHash);
  if (fresh && fresh !== seat) giveUp(context, fresh);
  if (!hasSpace(state)) return fail('roomFull');
  const keepsTeam = seat.status !== 'waiting' && seat.team !== null && seat.team < state.settings.teams;
  const isWorn = presentSeats(state).some(({ look }) => look.emblem === seat.look.emblem);
  changeSeat(context, seat, {
    // The look of someone who left before they had played may have gone to another.
    ...(isWorn && { look: freeLook(state, seat.look) }),
    status: 'seated',
    name: unusedName(context, seat.name, seat.id),
    team: keepsTeam ? seat.team : smallestTeam(state),
  });
  return ok(seat);
}

/** For a seat whose device is moving to another seat. */
function giveUp(context: TickContext, seat: Seat): void {
  unseat(context, seat, 'left');
  changeSeat(context, seat, { tokenHash: null });
}

function reclaimSeat(context: TickContext, typed: string, tokenHash: string): Seating {
  const { state, record, dateMs } = context;
  const held = seatWithToken(state, tokenHash);
  const hash = hashSecret(parseCode(typed) ?? '');
  // Either way from its date, so that a clock that is set back cannot keep a code alive.
  const seat = presentSeats(state).find(
    ({ seatCode }) =>
      seatCode?.hash === hash &&
      !seatCode.used &&
      Math.abs(dateMs - seatCode.issuedAtMs) < limits.seatCodeMinutes * 60_000,
  );
  // A code works once, so a request that is sent again finds only the seat that it has already won.
  if (!seat) return held?.seatCode?.used && held.seatCode.hash === hash ? ok(held) : fail('wrongSeatCode');
  // Someone on a new device has often taken a fresh seat before they ask for their old one.
  if (held && held !== seat) giveUp(context, held);
  if (state.mode === 'friends' && seat.tokenHash === state.hostKeyHash) {
    record({ type: 'hostChanged', hostKeyHash: tokenHash });
  }
  changeSeat(context, seat, { tokenHash, seatCode: { ...seat.seatCode!, used: true } });
  return ok(seat);
}

/** A full queue makes space by dropping whoever has waited longest and is no longer connected. */
function makeSpaceToWait(context: TickContext): boolean {
  const waiting = waitingSeats(context.state);
  if (waiting.length < limits.waitingSeats) return true;
  const absent = waiting.find(({ id }) => !context.connected.has(id));
  if (absent) unseat(context, absent, 'erased');
  return absent !== undefined;
}

function findSeat(context: TickContext, request: JoinRequest, tokenHash: string): Seating {
  const { state } = context;
  const { locked, approveJoins, askRealNames } = state.settings;
  if (state.ended) return fail('roomEnded');
  if (request.seatCode !== undefined) return reclaimSeat(context, request.seatCode, tokenHash);
  const own =
    seatWithToken(state, tokenHash) ??
    state.seats.find((seat) => seat.tokenHash === tokenHash && seat.status === 'left');
  if (!own && locked) return fail('roomLocked');
  const asked = askRealNames && !own?.realName && request.realName;
  const read = asked ? readName(asked, limits.realNameCharacters) : ok(null);
  if (!read.ok) return read;
  const realName = read.value;

  if (!own) {
    const waits = approveJoins && state.mode === 'class';
    if (waits && !makeSpaceToWait(context)) return fail('roomFull');
    return addSeat(context, request, { tokenHash, realName, status: waits ? 'waiting' : 'seated' });
  }
  const seat = own.status === 'left' ? seatAgain(context, own) : ok(own);
  // The host may have begun to ask for real names after this seat was taken.
  if (seat.ok && realName) changeSeat(context, own, { realName });
  return seat;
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
