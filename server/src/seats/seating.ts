// Taking a seat, waiting to be let in, giving a seat up and getting it back.
import { parseCard } from '@deerwood/shared/classes/codes';
import { generateName, isGeneratedName } from '@deerwood/shared/game/names';
import { limits } from '@deerwood/shared/limits';
import type { ServerRefusal } from '@deerwood/shared/protocol/refusals';
import type { JoinRequest } from '@deerwood/shared/protocol/requests';
import { fail, ok, type Result } from '@deerwood/shared/result';
import { playerAt } from '@deerwood/shared/rounds/round-base';
import { hashSecret, makeToken } from '../secrets';
import {
  freeLook,
  hasWork,
  nameOf,
  presentSeats,
  type RoomState,
  realNameOf,
  roundInPlay,
  type Seat,
  seatWithToken,
  waitingSeats,
} from '../state/room-state';
import type { TickContext } from '../state/tick-context';
import { chooseName, journalName, readName, unusedName } from './names';
import { smallestTeam } from './teams';

type Seating = Result<Seat, ServerRefusal>;

const guestIdLength = 24;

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
  const isWanted = (seat: Seat) =>
    seat.status === 'removed' ||
    realNameOf(state, seat) !== null ||
    (inPlay && (players.get(seat.id)?.placements || state.entries[seat.id]));
  const unwanted = spare.find((seat) => !isWanted(seat));
  if (unwanted) return unwanted.id;
  if (spare.length < limits.formerSeats && state.seats.length < limits.seatsEver)
    return state.seats.length + 1;
  return spare.sort((a, b) => a.joinedAtMs - b.joinedAtMs)[0]?.id;
}

const hasSpace = (state: RoomState): boolean =>
  presentSeats(state).length < seatsAllowed(state.settings.teams);

export const isFull = (state: RoomState): boolean => !hasSpace(state) || freeSeatId(state) === undefined;

type Newcomer = Partial<Pick<Seat, 'bot' | 'tokenHash' | 'status' | 'student' | 'cardHash'>> & {
  realName?: string | null;
};

/**
 * A guest is stored before their seat is. Their id follows from their token, so a join that a crash cut in two, and
 * that is asked for again, finds the guest that it made.
 */
function guestId({ id: room, classCopy }: RoomState, tokenHash: string): string {
  for (let visit = 1; ; visit++) {
    const id = hashSecret(`${room} ${tokenHash} ${visit}`).slice(0, guestIdLength);
    if (!classCopy.students.has(id) && !classCopy.retired.has(id)) return id;
  }
}

/** A student whom the class knows comes with their own name, look and team. Anyone else in a class becomes its guest. */
export function addSeat(
  context: TickContext,
  wish: Pick<JoinRequest, 'name' | 'look'>,
  { realName, ...who }: Newcomer,
): Seating {
  const { state, updateClass } = context;
  const known = who.student ? state.classCopy.students.get(who.student) : undefined;
  const name = known?.name
    ? chooseName(context, known.name, isGeneratedName(known.name) ? 'generated' : 'any')
    : chooseName(context, wish.name, state.settings.typedNames ? 'filtered' : 'generated');
  if (!name.ok) return name;
  const id = who.status === 'waiting' || hasSpace(state) ? freeSeatId(state) : undefined;
  if (id === undefined) return fail('roomFull');
  const student = who.student ?? (state.classId && who.tokenHash ? guestId(state, who.tokenHash) : null);
  const ownTeam = known?.team ?? Infinity;
  const seat: Seat = {
    id,
    status: 'seated',
    name: journalName(context, name.value, student !== null),
    look: freeLook(state, known?.look ?? wish.look),
    team: ownTeam < state.settings.teams ? ownTeam : smallestTeam(state),
    bot: null,
    tokenHash: null,
    cardHash: null,
    joinedAtMs: context.dateMs,
    lastPlacement: 0,
    hasResults: false,
    ...who,
    student,
  };
  const before = state.seats[id - 1]?.student;
  if (before) updateClass({ type: 'dropped', id: before });
  context.record({ type: 'seated', seat });
  // What they are only lent for the day, because another here has their own, is not remembered.
  const details = {
    name: known?.name ?? name.value,
    look: known?.look ?? seat.look,
    team: seat.team ?? known?.team ?? null,
  };
  if (student)
    updateClass(
      known
        ? { type: 'changed', id: student, details }
        : { type: 'added', id: student, details: { ...details, realName: realName ?? null } },
    );
  return ok(seat);
}

/** Their deer and land stay in the round, and their work in the gradebook. Someone who was only waiting leaves nothing. */
export function unseat(context: TickContext, seat: Seat, why: 'left' | 'removed' | 'erased'): void {
  const { state, random, record, updateClass } = context;
  const round = roundInPlay(state);
  if (round && playerAt(round, seat.id)?.present) record(['leave', seat.id]);
  if (why !== 'erased' && seat.status === 'seated') {
    changeSeat(context, seat, { status: why });
    return;
  }
  if (seat.student) updateClass({ type: 'dropped', id: seat.student });
  const name = isGeneratedName(seat.name) ? seat.name : generateName(random);
  changeSeat(context, seat, { status: 'erased', name, student: null, tokenHash: null, cardHash: null });
}

/** For someone who is waiting, or who has gone. */
export function seatAgain(context: TickContext, seat: Seat): Seating {
  const { state } = context;
  // Someone who was removed by mistake has often taken a fresh seat by the time that is undone.
  const fresh = seat.tokenHash === null ? undefined : seatWithToken(state, seat.tokenHash);
  if (fresh && fresh !== seat) giveUp(context, fresh);
  const twin = presentSeats(state).find(
    (other) => other !== seat && seat.student !== null && other.student === seat.student,
  );
  if (twin) giveUp(context, twin);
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
export function giveUp(context: TickContext, seat: Seat): void {
  unseat(context, seat, 'left');
  changeSeat(context, seat, { tokenHash: null });
}

/** A card gets in while the room is locked or has a queue: whoever holds one was expected. */
function seatByCard(context: TickContext, request: JoinRequest, tokenHash: string): Seating {
  const { state, record } = context;
  const cardHash = hashSecret(parseCard(request.seatCode!) ?? '');
  const [student] = [...state.classCopy.students].find(([, each]) => each.cardHash === cardHash) ?? [];
  const own = state.seats.filter((seat) =>
    state.classId ? seat.student === student : seat.cardHash === cardHash,
  );
  const seat =
    own.find(({ status }) => status === 'seated') ?? own.findLast(({ tokenHash }) => tokenHash) ?? own.at(-1);
  if (!seat && !student) return fail('wrongSeatCode');
  if (seat?.status === 'removed') return fail('takenOut');
  // Someone on a new device has often taken a fresh seat before they show their card.
  const held = seatWithToken(state, tokenHash);
  if (seat?.status !== 'seated' && !hasSpace(state) && held?.status !== 'seated') return fail('roomFull');
  if (held && held !== seat) giveUp(context, held);
  if (!seat) return addSeat(context, request, { tokenHash, student, cardHash });
  if (state.mode === 'friends' && seat.tokenHash === state.hostKeyHash)
    record({ type: 'hostChanged', hostKeyHash: tokenHash });
  if (seat.tokenHash !== tokenHash || seat.cardHash !== cardHash)
    changeSeat(context, seat, { tokenHash, cardHash });
  return seat.status === 'seated' ? ok(seat) : seatAgain(context, seat);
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
  if (request.seatCode !== undefined) return seatByCard(context, request, tokenHash);
  const own =
    seatWithToken(state, tokenHash) ??
    state.seats.find((seat) => seat.tokenHash === tokenHash && seat.status === 'left');
  if (!own && locked) return fail('roomLocked');
  const asked = askRealNames && !(own && realNameOf(state, own)) && request.realName;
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
  if (seat.ok && realName && own.student)
    context.updateClass({ type: 'changed', id: own.student, details: { realName } });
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
  return seat.ok ? ok({ seat: seat.value.id, name: nameOf(context.state, seat.value), token }) : seat;
}
