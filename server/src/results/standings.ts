// The totals of a competition.
import type { Standing } from '@deerwood/shared/protocol/views';
import { withPlaces } from '@deerwood/shared/rounds/ranking';
import { presentSeats, type RoomState, type RoundResult } from '../state/room-state';

export const countedResults = (state: RoomState): RoundResult[] =>
  state.rounds.flatMap(({ counts, voided, result }) => (counts && !voided && result ? [result] : []));

/** Lists each seat in the room, or each team with a member there, that has been in a round that counts. */
export function standingsOf(state: RoomState): Standing[] {
  const results = countedResults(state);
  const seats = presentSeats(state);
  const entrants =
    state.settings.teams === 0
      ? seats.map(({ id }) => ({ seat: id, team: null }))
      : [...new Set(seats.map(({ team }) => team!))].sort().map((team) => ({ seat: null, team }));

  // A student who has had two seats keeps the points of both, and of a round that they played in both the better.
  const seatsByStudent = new Map(seats.flatMap(({ student, id }) => (student ? [[student, id]] : [])));
  const seatNow = (id: number) => seatsByStudent.get(state.seats[id - 1]!.student ?? '') ?? id;

  const latest = state.rounds.at(-1)?.result;
  const totals = new Map<number | null, { points: number; gained: number }>();
  for (const result of results) {
    const won = new Map<number | null, number>();
    for (const { seats, team, points } of result.outcomes) {
      // Friends can switch teams on and off between rounds, and each keeps what their team won.
      for (const entrant of state.settings.teams === 0 ? seats.map(seatNow) : [team])
        won.set(entrant, Math.max(points, won.get(entrant) ?? 0));
    }
    for (const [entrant, points] of won) {
      const before = totals.get(entrant)?.points ?? 0;
      totals.set(entrant, { points: before + points, gained: result === latest ? points : 0 });
    }
  }
  const rows = entrants.flatMap((entrant) => {
    const total = totals.get(entrant.team ?? entrant.seat);
    return total ? { ...entrant, ...total } : [];
  });
  return withPlaces(rows, (a, b) => b.points - a.points);
}
