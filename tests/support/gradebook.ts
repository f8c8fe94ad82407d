// The gradebook that a bare room's results would make, for tests of its rows that need no database.
import { entryOf, studentRows } from '@deerwood/shared/classes/gradebook';

/** Its students' ids are their seats' numbers. */
export function rowsOf({ seats, rounds }) {
  const entriesOf = (round) => Object.fromEntries(seats.map(({ id }) => [id, entryOf(round, id)]));
  return studentRows({
    timeZone: 'UTC',
    dateMs: 0,
    students: seats.map((seat) => ({ ...seat, onRoster: true })),
    assignments: [],
    grades: [],
    rounds: rounds.map((round) => ({ ...round, entries: entriesOf(round) })),
  });
}
