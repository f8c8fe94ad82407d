// The only place where a room's state is turned into something that leaves the server. Each field is picked by name.
import { colonyName } from '@deerwood/shared/game/names';
import { unpackCells } from '@deerwood/shared/game/packed-cells';
import type {
  Report,
  RoomSummary,
  RoomView,
  RoundSummary,
  Standing,
  YouView,
} from '@deerwood/shared/protocol/views';
import type { Cover } from '@deerwood/shared/replay/file';
import { leadersShown, rankColonies } from '@deerwood/shared/rounds/ranking';
import { generationOf, roundChecksum } from '@deerwood/shared/rounds/round';
import { lessonProgress, ownAnswers, reportedLessons } from '../lessons/lessons';
import { standingsOf } from '../results/standings';
import { refereeOf } from '../rounds/referees';
import { isFull } from '../seats/seating';
import {
  type Actor,
  isHost,
  presentSeats,
  type RoomState,
  type RoundRecord,
  type RoundResult,
  roundsPlayed,
  seatOf,
  seatWithToken,
} from '../state/room-state';

const summaryOfRound = ({ number, kind, counts, voided }: RoundRecord): RoundSummary => ({
  number,
  kind,
  counts,
  voided,
});

export function roomView(state: RoomState, connected: ReadonlySet<number>, standings: Standing[]): RoomView {
  const { code, mode, stage, settings, blanked } = state;
  const former =
    state.round?.players.map(({ seat }) => state.seats[seat - 1]!).filter(({ gone }) => gone) ?? [];
  const lowestShown = settings.hideLowRanks ? leadersShown(standings.length) : Infinity;
  return {
    code,
    mode,
    stage,
    settings,
    hasOwnForest: state.ownForest !== null,
    seats: presentSeats(state).map(({ id, name, team, bot }) => ({
      id,
      name,
      team,
      bot,
      connected: !!bot || connected.has(id),
    })),
    formerNames: Object.fromEntries(former.map(({ id, name }) => [id, name])),
    hostSeat: seatWithToken(state, state.hostKeyHash)?.id ?? null,
    blanked,
    lesson: state.classwork.lesson,
    rounds: state.rounds.map(summaryOfRound),
    played: roundsPlayed(state),
    standings: standings.filter(({ place }) => place <= lowestShown),
  };
}

function entryOf({ round, entries }: RoomState, seat: number): YouView['entry'] {
  const form = round && entries[seat] && refereeOf(round).entryForm?.(round, seat);
  return form
    ? { round: round.number, turn: round.turn, cells: unpackCells(entries[seat]!, form.width) }
    : null;
}

export function youView(state: RoomState, actor: Actor, standings: Standing[]): YouView {
  const seat = seatOf(state, actor);
  const host = isHost(state, actor);
  const view: YouView = {
    seat: seat?.id ?? null,
    host,
    realNameWanted: state.settings.askRealNames && seat?.realName === null,
    lastPlacement: seat?.lastPlacement ?? 0,
    entry: seat ? entryOf(state, seat.id) : null,
    answers: ownAnswers(state, seat),
    standing:
      (seat &&
        standings.find((row) => (row.team === null ? row.seat === seat.id : row.team === seat.team))) ??
      null,
  };
  if (!host || state.mode !== 'class') return view;
  const realNames = presentSeats(state).flatMap(({ id, realName }) => (realName ? [[id, realName]] : []));
  return {
    ...view,
    console: { realNames: Object.fromEntries(realNames), standings, progress: lessonProgress(state) },
  };
}

export function summaryOf(state: RoomState): RoomSummary {
  const { code, mode, stage, round, settings } = state;
  const colonies = round
    ? rankColonies(round).map(({ colony, score, land, deer, place }) => {
        return {
          name: colonyName(round, colony, (seat) => state.seats[seat - 1]!.name),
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
  };
}

/** Anyone who has the code may see it. */
export function replayCover(state: RoomState, { voided }: RoundRecord, result: RoundResult): Cover {
  const seats = result.outcomes.flatMap(({ seats }) => seats).map((seat) => state.seats[seat - 1]!);
  return {
    checksum: result.checksum,
    voided,
    hideLowRanks: state.settings.hideLowRanks,
    players: seats.map(({ id, name, bot }) => ({ seat: id, name, bot: !!bot })),
  };
}

/** For the host alone. */
export function reportOf(state: RoomState): Report {
  return {
    code: state.code,
    seats: presentSeats(state).map(({ id, name, realName, team, bot }) => ({
      id,
      name,
      realName,
      team,
      bot: !!bot,
    })),
    standings: standingsOf(state),
    lessons: reportedLessons(state),
    rounds: state.rounds.flatMap((record) => {
      const { result } = record;
      return result
        ? [{ ...summaryOfRound(record), outcomes: result.outcomes, accuracy: result.accuracy }]
        : [];
    }),
  };
}
