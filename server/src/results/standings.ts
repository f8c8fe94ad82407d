// Points by place, and their totals over a competition.

import type { Standing } from '@deerwood/shared/protocol/views';
import { withPlaces } from '@deerwood/shared/rounds/ranking';
import { presentSeats, type RoomState, type RoundResult } from '../state/room-state';

const firstPlacePoints = 100;
/** Last place earns something too, and in even steps up from there, so that every place is worth fighting for. */
const lastPlacePoints = 20;

export function pointsFor(place: number, colonies: number): number {
  const step = (firstPlacePoints - lastPlacePoints) / Math.max(1, colonies - 1);
  return Math.round(firstPlacePoints - step * (place - 1));
}

export const countedResults = (state: RoomState): RoundResult[] =>
  state.rounds.flatMap(({ counts, voided, result }) => (counts && !voided && result ? [result] : []));

/** Empty until a round has counted. */
export function standingsOf(state: RoomState): Standing[] {
  const results = countedResults(state);
  if (results.length === 0) return [];
  const { teams } = state.settings;
  const entrants =
    teams === 0
      ? presentSeats(state).map(({ id }) => ({ seat: id, team: null }))
      : Array.from({ length: teams }, (_, team) => ({ seat: null, team }));

  const totals = entrants.map(({ seat, team }) => {
    const earned = results.map(
      ({ outcomes }) =>
        outcomes.find((outcome) => (seat === null ? outcome.team === team : outcome.seats.includes(seat)))
          ?.points ?? 0,
    );
    const gained = results.at(-1) === state.rounds.at(-1)?.result ? earned.at(-1)! : 0;
    return { seat, team, points: earned.reduce((sum, points) => sum + points), gained };
  });
  return withPlaces(totals, (a, b) => b.points - a.points);
}
