// What a room holds. Only its round is public; views.ts decides who sees how much of the rest.

import type { Work } from '@deerwood/shared/classes/work';
import { nearestFreeLook } from '@deerwood/shared/game/dealing';
import type { Look } from '@deerwood/shared/game/looks';
import { isGeneratedName } from '@deerwood/shared/game/names';
import type { PackedCells } from '@deerwood/shared/game/packed-cells';
import type { LessonId } from '@deerwood/shared/lessons/ids';
import { conway } from '@deerwood/shared/life/rule';
import { plans } from '@deerwood/shared/protocol/plans';
import type { OwnForest } from '@deerwood/shared/protocol/requests';
import type { Settings } from '@deerwood/shared/protocol/settings';
import type { Mode, Outcome, RoundSummary, Stage } from '@deerwood/shared/protocol/views';
import type { BotLevel } from '@deerwood/shared/rounds/bot-levels';
import { loadRound, type Round, type SavedRound, saveRound } from '@deerwood/shared/rounds/round';
import type { Assessment } from '@deerwood/shared/rounds/round-base';
import { blankClassCopy, type ClassCopy, type StudentCopy } from './class-copy';

export interface Seat {
  /** The seat's place in `seats`, plus one. */
  id: number;
  /** One who has `left` or was `removed` keeps their names, token and work, and can come back. */
  status: 'waiting' | 'seated' | 'left' | 'removed' | 'erased';
  /** A student's is always a generated one. `nameOf` gives the one to show. */
  name: string;
  /** Their id in the room's class. Null for a bot, and in a friends' room. */
  student: string | null;
  /** For the room's life. */
  look: Look;
  team: number | null;
  bot: BotLevel | null;
  /** Null for a bot, and for a seat that no device can come back to. */
  tokenHash: string | null;
  /** Of the card that it was taken with. In a friends' room, which has no class to hold one, of the card that opens it. */
  cardHash: string | null;
  joinedAtMs: number;
  lastPlacement: number;
  /** Whether a finished round has a result for it. */
  hasResults: boolean;
  /** The lessons that it was here for when they ended. */
  attended?: LessonId[];
}

export interface RoundResult extends Assessment {
  outcomes: Outcome[];
  /** By seat, for those who had gone by the end. Their seats may since have been given to others. */
  formerNames: Record<number, string>;
  checksum: number;
  lastBatch: number;
}

export interface RoundRecord extends RoundSummary {
  dateMs?: number;
  /** Where its events begin in the journal. */
  firstBatch: number;
  result: RoundResult | null;
}

export interface RoomState {
  /** The room's name in the store, for good. It is also its first code. */
  id: string;
  code: string;
  codesUsed: number;
  mode: Mode;
  /** Null in a friends' room. */
  classId: string | null;
  /** In a friends' room, of the token of the host's seat. In a class, of the teacher's key when the room was opened. */
  hostKeyHash: string;
  /** The seat that opened a friends' room, and hosts it whenever it is there. */
  creator: number | null;
  /** The first round begins as soon as the host arrives. */
  startsItself: boolean;
  stage: Stage;
  blanked: boolean;
  ended: boolean;
  settings: Settings;
  ownForest: OwnForest | null;
  seats: Seat[];
  /** Sealed entries for the round's present turn, by seat. */
  entries: Record<number, PackedCells>;
  /** The ticks that were cut from the countdown because everyone is ready. Null if they are not. */
  ticksSkipped: number | null;
  /** Where the class is now. Null when it is in the game. */
  lesson: LessonId | null;
  /** Every lesson that it has been sent to, in that order. */
  lessonsGiven: LessonId[];
  rounds: RoundRecord[];
  round: Round | null;
  /** The one part that does not follow from the journal. */
  classCopy: ClassCopy;
}

/** A room before its first event. */
export function blankState(id: string): RoomState {
  return {
    id,
    code: id,
    codesUsed: 1,
    mode: 'friends',
    classId: null,
    hostKeyHash: '',
    creator: null,
    startsItself: false,
    stage: 'lobby',
    blanked: false,
    ended: false,
    settings: {
      plan: plans.quick,
      speed: 8,
      edges: 'torus',
      rule: conway,
      forest: { kind: 'empty' },
      scoring: 'running',
      meadows: true,
      reach: true,
      preview: true,
      teams: 0,
      typedNames: false,
      askRealNames: false,
      hideLowRanks: false,
      locked: false,
      approveJoins: false,
      address: null,
    },
    ownForest: null,
    seats: [],
    entries: {},
    ticksSkipped: null,
    lesson: null,
    lessonsGiven: [],
    rounds: [],
    round: null,
    classCopy: blankClassCopy(),
  };
}

export const studentOf = ({ classCopy }: RoomState, { student }: Seat): StudentCopy | undefined =>
  student === null ? undefined : classCopy.students.get(student);

/** A student with other days or another seat is erased on the class's pages, and never by way of one seat. */
export const outlivesSeat = (state: RoomState, seat: Seat): boolean =>
  seat.student !== null &&
  ((state.classCopy.kept && !!studentOf(state, seat)?.onRoster) ||
    state.seats.some((other) => other !== seat && other.student === seat.student));

export const realNameOf = (state: RoomState, seat: Seat): string | null =>
  studentOf(state, seat)?.realName ?? null;

/** A name that was typed may be a real one, so a class keeps it with the student, where it can be erased. */
export function nameOf(state: RoomState, seat: Seat): string {
  const own = studentOf(state, seat)?.name;
  return own && !isGeneratedName(own) ? own : seat.name;
}

export const workOf = ({ classCopy }: RoomState, { student }: Seat, lesson: LessonId): Work | undefined =>
  student === null ? undefined : classCopy.work.get(lesson)?.get(student);

export const summaryOfRound = ({ number, position, kind, counts, voided }: RoundRecord): RoundSummary => ({
  number,
  position,
  kind,
  counts,
  voided,
});

export const presentSeats = (state: RoomState): Seat[] =>
  state.seats.filter(({ status }) => status === 'seated');

export const waitingSeats = (state: RoomState): Seat[] =>
  state.seats.filter(({ status }) => status === 'waiting').sort((a, b) => a.joinedAtMs - b.joinedAtMs);

export const isFormer = (seat: Seat): seat is Seat & { status: 'left' | 'removed' } =>
  seat.status === 'left' || seat.status === 'removed';

/** A look stays taken while its seat waits, or may come back to its results. */
export function freeLook({ seats }: RoomState, wish?: Look): Look {
  const wearers = seats.filter(
    (seat) => seat.status !== 'erased' && (!isFormer(seat) || seat.hasResults || seat.status === 'removed'),
  );
  return nearestFreeLook(
    wish,
    wearers.map(({ look }) => look),
  );
}

export const hasWork = (state: RoomState, seat: Seat): boolean =>
  seat.hasResults || state.lessonsGiven.some((lesson) => workOf(state, seat, lesson));

/** Those who have a row in the report. Work stays there until the host erases it. */
export const reportedSeats = (state: RoomState): Seat[] =>
  state.seats.filter(
    (seat) =>
      seat.status === 'seated' ||
      (isFormer(seat) && (realNameOf(state, seat) !== null || hasWork(state, seat))),
  );

/** Finds only a seat that is in the room, or waiting to be let in. */
export const seatWithToken = (state: RoomState, tokenHash: string): Seat | undefined =>
  state.seats.find(
    (seat) => seat.tokenHash === tokenHash && (seat.status === 'seated' || seat.status === 'waiting'),
  );

/** The round, unless it is over. */
export const roundInPlay = ({ round }: RoomState): Round | undefined =>
  round && round.phase !== 'results' ? round : undefined;

export const roundsPlayed = (state: RoomState): number =>
  state.rounds.findLast((round) => !round.voided)?.position ?? 0;

/** Raise it whenever the state's shape changes. Snapshots of another format are rebuilt from the journal. */
const snapshotFormat = 4;

export function saveState({ classCopy: _, ...state }: RoomState): string {
  return JSON.stringify({ format: snapshotFormat, ...state, round: state.round && saveRound(state.round) });
}

/** Throws unless the snapshot is whole and of today's format. */
export function loadState(snapshot: string): RoomState {
  const { format, round, ...state }: Omit<RoomState, 'round'> & { format: number; round: SavedRound | null } =
    JSON.parse(snapshot);
  if (format !== snapshotFormat) throw new Error(`A room's snapshot has the format ${format}.`);
  return { ...state, round: round && loadRound(round), classCopy: blankClassCopy() };
}

/** Someone is known by their token alone. A spectator has none. */
export interface Actor {
  tokenHash: string | null;
}

export const isHost = (state: RoomState, { tokenHash }: Actor): boolean =>
  tokenHash === (state.classCopy.keyHash ?? state.hostKeyHash);

/** Whether someone who comes by this code may be told of the room. An earlier code needs a key or a seat as well. */
export function isReachable(state: RoomState, code: string, actor: Actor): boolean {
  return code === state.code || isHost(state, actor) || seatOf(state, actor) !== undefined;
}

export function seatOf(state: RoomState, { tokenHash }: Actor): Seat | undefined {
  const seat = tokenHash === null ? undefined : seatWithToken(state, tokenHash);
  return seat?.status === 'seated' ? seat : undefined;
}
