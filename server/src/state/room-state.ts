// What a room holds. Only its round is public; views.ts decides who sees how much of the rest.
import type { PackedCells } from '@deerwood/shared/game/packed-cells';
import { conway } from '@deerwood/shared/life/rule';
import type { BotLevel } from '@deerwood/shared/protocol/intents';
import { plans } from '@deerwood/shared/protocol/plans';
import type { OwnForest } from '@deerwood/shared/protocol/requests';
import type { Settings } from '@deerwood/shared/protocol/settings';
import type { Mode, Report, RoundSummary, Stage } from '@deerwood/shared/protocol/views';
import { loadRound, type Round, type SavedRound, saveRound } from '@deerwood/shared/rounds/round';
import { blankClasswork, type Classwork } from './classwork';

export interface Seat {
  /** The seat's place in `seats`, plus one. */
  id: number;
  name: string;
  realName: string | null;
  team: number | null;
  bot: BotLevel | null;
  /** Null for a bot, and once the seat is given up. */
  tokenHash: string | null;
  /** Of a code that moves the seat to another device. */
  seatCodeHash: string | null;
  gone: boolean;
  lastPlacement: number;
}

export interface RoundResult extends Pick<Report['rounds'][number], 'outcomes' | 'accuracy'> {
  checksum: number;
  lastBatch: number;
}

export interface RoundRecord extends RoundSummary {
  /** Where its events begin in the journal. */
  firstBatch: number;
  result: RoundResult | null;
}

export interface RoomState {
  code: string;
  mode: Mode;
  /** Whoever holds this key is the host. In a friends' room it is the token of a seat. */
  hostKeyHash: string;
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
  classwork: Classwork;
  rounds: RoundRecord[];
  round: Round | null;
}

/** A room before its first event. */
export function blankState(code: string): RoomState {
  return {
    code,
    mode: 'friends',
    hostKeyHash: '',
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
      reach: true,
      preview: true,
      teams: 0,
      typedNames: false,
      askRealNames: false,
      hideLowRanks: false,
      locked: false,
      address: null,
    },
    ownForest: null,
    seats: [],
    entries: {},
    classwork: blankClasswork(),
    rounds: [],
    round: null,
  };
}

export const presentSeats = (state: RoomState): Seat[] => state.seats.filter((seat) => !seat.gone);

export function presentSeat(state: RoomState, id: number | null): Seat | undefined {
  const seat = state.seats[(id ?? 0) - 1];
  return seat?.gone ? undefined : seat;
}

export const seatWithToken = (state: RoomState, tokenHash: string): Seat | undefined =>
  state.seats.find((seat) => seat.tokenHash === tokenHash);

/** The round, unless it is over. */
export const roundInPlay = ({ round }: RoomState): Round | undefined =>
  round && round.phase !== 'results' ? round : undefined;

export const roundsPlayed = (state: RoomState): number =>
  state.rounds.filter((round) => !round.voided).length;

const snapshotFormat = 1;

export function saveState(state: RoomState): string {
  return JSON.stringify({ format: snapshotFormat, ...state, round: state.round && saveRound(state.round) });
}

export function loadState(snapshot: string): RoomState {
  const { format, round, ...state }: Omit<RoomState, 'round'> & { format: number; round: SavedRound | null } =
    JSON.parse(snapshot);
  if (format !== snapshotFormat) throw new Error(`A room's snapshot has the unknown format ${format}.`);
  return { ...state, round: round && loadRound(round) };
}

/** Someone is known by their token alone. A spectator has none. */
export interface Actor {
  tokenHash: string | null;
}

export const isHost = (state: RoomState, { tokenHash }: Actor): boolean => tokenHash === state.hostKeyHash;

export const seatOf = (state: RoomState, { tokenHash }: Actor): Seat | undefined =>
  tokenHash === null ? undefined : seatWithToken(state, tokenHash);
