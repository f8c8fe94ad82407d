// The only place where a room's state is turned into something that leaves the server. Each field is picked by name.

import { colonyName, wordsOfGenerated } from '@deerwood/shared/game/names';
import { unpackCells } from '@deerwood/shared/game/packed-cells';
import type {
  ConsoleView,
  Report,
  RoomSummary,
  RoomView,
  Standing,
  YouView,
} from '@deerwood/shared/protocol/views';
import type { Cover } from '@deerwood/shared/replay/file';
import { leadersAmong, rankColonies } from '@deerwood/shared/rounds/ranking';
import { generationOf, roundChecksum } from '@deerwood/shared/rounds/round';
import { lessonProgress, ownWork, reportedLessons } from '../lessons/lessons';
import { standingsOf } from '../results/standings';
import { refereeOf } from '../rounds/referees';
import { anonymousName, formerNames } from '../seats/names';
import { isFull } from '../seats/seating';
import {
  type Actor,
  hasWork,
  isFormer,
  isHost,
  nameOf,
  outlivesSeat,
  presentSeats,
  type RoomState,
  type RoundRecord,
  type RoundResult,
  realNameOf,
  reportedSeats,
  roundsPlayed,
  type Seat,
  seatOf,
  seatWithToken,
  studentOf,
  summaryOfRound,
  waitingSeats,
} from '../state/room-state';

/** Once a round is over, the seat of one who went during it can be given to someone else. */
const goneInMidRound = (state: RoomState) => state.rounds.at(-1)?.result?.formerNames ?? formerNames(state);

/** Leaving does not rewrite a finished round. But a typed name goes with someone who is removed, or erased. */
const publicNameOf = (state: RoomState, seat: Seat): string =>
  seat.status === 'seated' || seat.status === 'left'
    ? nameOf(state, seat)
    : anonymousName(seat.id, seat.name);

export function roomView(state: RoomState, { connected, mixesLanguages, standings }: Surroundings): RoomView {
  const { code, mode, stage, settings, blanked } = state;
  const former =
    state.round?.players
      .map(({ seat }) => state.seats[seat - 1]!)
      .filter(({ status }) => status !== 'seated') ?? [];
  return {
    code,
    mode,
    stage,
    settings,
    hasOwnForest: state.ownForest !== null,
    seats: presentSeats(state).map((seat) => {
      const { id, team, look, bot } = seat;
      return { id, name: nameOf(state, seat), team, look, bot, connected: !!bot || connected.has(id) };
    }),
    formerNames: {
      ...Object.fromEntries(former.map((seat) => [seat.id, publicNameOf(state, seat)])),
      ...goneInMidRound(state),
    },
    mixedLanguages: mixesLanguages || undefined,
    hostSeat: seatWithToken(state, state.hostKeyHash)?.id ?? null,
    blanked,
    lesson: state.lesson,
    shownAnswer: state.classCopy.shownAnswer ?? undefined,
    rounds: state.rounds.map(summaryOfRound),
    played: roundsPlayed(state),
    standings: settings.hideLowRanks ? leadersAmong(standings, ({ points }) => points > 0) : standings,
  };
}

function entryOf({ round, entries }: RoomState, seat: number): YouView['entry'] {
  const form = round && entries[seat] && refereeOf(round).entryForm?.(round, seat);
  return form
    ? { round: round.number, turn: round.turn, cells: unpackCells(entries[seat]!, form.width) }
    : null;
}

/** What views need besides the state. */
export interface Surroundings {
  connected: ReadonlySet<number>;
  mixesLanguages: boolean;
  standings: Standing[];
  dateMs: number;
}

function classView(state: RoomState): ConsoleView['class'] {
  const { name, kept, students } = state.classCopy;
  const seats = presentSeats(state);
  const here = new Set(seats.map(({ student }) => student));
  const guests = kept ? seats.filter((seat) => studentOf(state, seat)?.onRoster === false) : [];
  return {
    id: state.classId!,
    name,
    kept,
    absent: [...students].flatMap(([id, { onRoster, realName, name, schoolId }]) =>
      onRoster && !here.has(id) ? { id, realName, name, schoolId } : [],
    ),
    guests: Object.fromEntries(guests.map(({ id, student }) => [id, student!])),
  };
}

function consoleView(state: RoomState, { connected, standings, dateMs }: Surroundings): ConsoleView {
  const realNames = state.seats
    .map((seat) => [seat.id, realNameOf(state, seat)])
    .filter(([, realName]) => realName);
  return {
    realNames: Object.fromEntries(realNames),
    standings,
    ...lessonProgress(state),
    joinedAtMs: Object.fromEntries(presentSeats(state).map(({ id, joinedAtMs }) => [id, joinedAtMs])),
    dateMs,
    class: classView(state),
    waiting: waitingSeats(state).map((seat) => ({
      id: seat.id,
      name: nameOf(state, seat),
      connected: connected.has(seat.id),
    })),
    former: state.seats
      .filter(isFormer)
      .map((seat) => ({ seat, hasWork: hasWork(state, seat) || outlivesSeat(state, seat) }))
      .filter(({ seat, hasWork }) => hasWork || seat.status === 'removed' || realNameOf(state, seat) !== null)
      .map(({ seat, hasWork }) => ({
        id: seat.id,
        name: nameOf(state, seat),
        why: seat.status,
        hasWork,
        ...(outlivesSeat(state, seat) && { staysInClass: true }),
      })),
  };
}

export function youView(state: RoomState, actor: Actor, surroundings: Surroundings): YouView {
  const { standings } = surroundings;
  const seat = seatOf(state, actor);
  const host = isHost(state, actor);
  const view: YouView = {
    seat: seat?.id ?? null,
    host,
    realNameWanted: state.settings.askRealNames && !!seat?.student && realNameOf(state, seat) === null,
    lastPlacement: seat?.lastPlacement ?? 0,
    entry: seat ? entryOf(state, seat.id) : null,
    ...ownWork(state, seat),
    standing:
      (seat &&
        standings.find((row) => (row.team === null ? row.seat === seat.id : row.team === seat.team))) ??
      null,
  };
  if (host && state.mode === 'class') view.console = consoleView(state, surroundings);
  if (!seat && actor.tokenHash && seatWithToken(state, actor.tokenHash)) view.waiting = true;
  return view;
}

export function summaryOf(state: RoomState): RoomSummary {
  const { code, mode, stage, round, settings } = state;
  const colonies = round
    ? rankColonies(round).map(({ colony, score, land, deer, place }) => {
        return {
          name: colonyName(round, colony, (seat) => publicNameOf(state, state.seats[seat - 1]!)),
          score,
          land,
          deer,
          place,
        };
      })
    : [];
  return {
    code,
    mode,
    phase: stage === 'round' ? round!.phase : stage,
    generation: generationOf(round),
    checksum: round && roundChecksum(round),
    colonies,
    players: presentSeats(state).length,
    full: isFull(state),
    locked: settings.locked,
    typedNames: settings.typedNames,
    askRealNames: settings.askRealNames,
    takenWords: mode === 'class' ? wordsOfGenerated(presentSeats(state).map(({ name }) => name)) : [],
  };
}

/** Anyone who has the code may see it. */
export function replayCover(state: RoomState, { voided }: RoundRecord, result: RoundResult): Cover {
  const seats = result.outcomes.flatMap(({ seats }) => seats).map((seat) => state.seats[seat - 1]!);
  return {
    checksum: result.checksum,
    voided,
    hideLowRanks: state.settings.hideLowRanks,
    players: [
      ...seats.map((seat) => ({ seat: seat.id, name: publicNameOf(state, seat), bot: !!seat.bot })),
      ...Object.entries(result.formerNames).map(([seat, name]) => ({ seat: Number(seat), name, bot: false })),
    ],
  };
}

/** For the host alone. */
export function reportOf(state: RoomState, dateMs: number): Report {
  return {
    code: state.code,
    dateMs,
    classId: state.classId,
    seats: reportedSeats(state).map((seat) => ({
      id: seat.id,
      name: nameOf(state, seat),
      realName: realNameOf(state, seat),
      student: seat.student,
      team: seat.team,
      bot: !!seat.bot,
      ...(isFormer(seat) && { gone: seat.status }),
    })),
    standings: standingsOf(state),
    lessons: reportedLessons(state, reportedSeats(state)),
    rounds: state.rounds.flatMap((record) => {
      const { result } = record;
      if (!result) return [];
      const { outcomes, accuracy, quiz } = result;
      return { ...summaryOfRound(record), dateMs: record.dateMs, outcomes, accuracy, quiz };
    }),
  };
}
