// The one step that brings stored events to today's shape, so that reducers know no other.
// Snapshots need none: one of an older format is rebuilt from the journal.
import { assess } from '@deerwood/shared/rounds/round';
import { editTo } from './classwork';
import type { JournalEvent } from './events';
import { blankState, freeLook, type RoomState, roundsPlayed, type Seat } from './room-state';

/** How a seat was stored in database format 1. */
interface SeatOfFormat1 {
  gone: boolean;
  seatCodeHash: string | null;
}

/** A seat that had gone had lost its names and work. A seat code has no date, and so has expired. */
function upgradeSeat({ gone, seatCodeHash: _, ...fields }: Partial<Seat & SeatOfFormat1>): Partial<Seat> {
  return gone ? { ...fields, status: 'erased' } : fields;
}

const newSeatFields = { status: 'seated', seatCode: null, joinedAtMs: 0, hasResults: false } as const;

/** Format 1 stored the whole answer at every save, and did not tell a try from typing. */
type AnsweredOfFormat1 = { type: 'answered' } & Parameters<typeof editTo>[1];

/** `state` is the room just before the event. An event of today's shape comes back as it is. */
export function upgradeEvent(event: JournalEvent | AnsweredOfFormat1, state: RoomState): JournalEvent {
  if (Array.isArray(event)) return event;
  switch (event.type) {
    case 'opened':
      return { ...event, settings: { ...blankState('').settings, ...event.settings } };
    case 'seated':
      return event.seat.status
        ? event
        : { ...event, seat: { ...newSeatFields, look: freeLook(state), ...upgradeSeat(event.seat) } as Seat };
    case 'seatChanged':
      return { ...event, change: upgradeSeat(event.change) };
    case 'started':
      return {
        ...event,
        record: { ...event.record, position: event.record.position ?? roundsPlayed(state) + 1 },
      };
    case 'finished':
      // The places and points stay as they were given. What each student showed is worked out afresh.
      return event.result.formerNames
        ? event
        : { ...event, result: { ...event.result, ...assess(state.round!), formerNames: {} } };
    case 'voided':
      return { ...event, round: event.round ?? state.rounds.length };
    case 'answered':
      return editTo(state.classwork, event);
    default:
      return event;
  }
}
