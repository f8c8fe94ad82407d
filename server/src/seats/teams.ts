// Keeps teams even.
import { shuffled } from '@deerwood/shared/life/random';
import { presentSeats, type RoomState, type Seat } from '../state/room-state';
import type { TickContext } from '../state/tick-context';

/** Null in a solo room. */
export function smallestTeam(state: RoomState): number | null {
  if (state.settings.teams === 0) return null;
  const seats = presentSeats(state);
  const sizes = Array.from(
    { length: state.settings.teams },
    (_, team) => seats.filter((seat) => seat.team === team).length,
  );
  return sizes.indexOf(Math.min(...sizes));
}

/** Deals the seats out like cards. Those who are away come last, so that those who are here are shared evenly. */
export function dealTeams(context: TickContext): void {
  const { state, random, connected } = context;
  const { teams } = state.settings;
  const away = (seat: { id: number; bot: unknown }) => Number(!seat.bot && !connected.has(seat.id));
  const seats = shuffled(random, presentSeats(state)).sort((a, b) => away(a) - away(b));
  for (const [i, seat] of seats.entries()) setTeam(context, seat, teams === 0 ? null : i % teams);
}

/** A class remembers it for its next period. */
export function setTeam(
  { record, updateClass }: TickContext,
  { id, student }: Seat,
  team: number | null,
): void {
  record({ type: 'seatChanged', seat: id, change: { team } });
  if (student) updateClass({ type: 'changed', id: student, details: { team } });
}
