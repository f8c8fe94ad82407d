// Brings a room's seats into line with its class, where the teacher has merged or erased students, or replaced a card.
import { studentOf } from '../state/room-state';
import type { TickContext } from '../state/tick-context';
import { changeSeat, giveUp, unseat } from './seating';

/** `merges` gives, for a student who was merged into another, that other. */
export function followClass(context: TickContext, merges: ReadonlyMap<string, string>): void {
  const { state, connected } = context;
  for (const seat of state.seats) {
    if (!seat.student || seat.status === 'erased') continue;
    const into = merges.get(seat.student);
    if (into) {
      // A student has one seat. The one that is in use stays.
      const twin = state.seats.find(({ student, status }) => student === into && status === 'seated');
      if (twin && seat.status === 'seated') giveUp(context, connected.has(seat.id) ? twin : seat);
      const team = state.classCopy.students.get(into)?.team ?? Infinity;
      context.record({
        type: 'seatChanged',
        seat: seat.id,
        change: { student: into, ...(team < state.settings.teams && { team }) },
      });
    }
    const student = studentOf(state, seat);
    if (!student) unseat(context, seat, 'erased');
    else if (seat.cardHash && seat.cardHash !== student.cardHash)
      changeSeat(context, seat, { tokenHash: null, cardHash: null });
  }
}
