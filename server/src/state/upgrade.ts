// The one step that brings stored events to today's shape, so that reducers know no other.
// Snapshots need none: one of an older format is rebuilt from the journal.
import { assess } from '@deerwood/shared/rounds/round';
import type { JournalEvent } from './events';
import { blankState, freeLook, type RoomState, roundsPlayed, type Seat } from './room-state';

/** How a seat was stored in database format 1. */
interface SeatOfFormat1 {
  gone: boolean;
  realName: string | null;
  seatCodeHash: string | null;
}

/** A seat that had gone had lost its names and work. A seat code that was never used is no card, and is dropped. */
function upgradeSeat({
  gone,
  realName: _,
  seatCodeHash: __,
  ...fields
}: Partial<Seat & SeatOfFormat1>): Partial<Seat> {
  return gone ? { ...fields, status: 'erased' } : fields;
}

const newSeatFields = {
  status: 'seated',
  student: null,
  cardHash: null,
  joinedAtMs: 0,
  hasResults: false,
} as const;

/**
 * `state` is the room just before the event. An event of today's shape comes back as it is. Format 1's answers are
 * passed over: classes/released-rooms.ts moves them to the class.
 */
export function upgradeEvent(
  event: JournalEvent | { type: 'answered' },
  state: RoomState,
): JournalEvent | undefined {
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
      return undefined;
    default:
      return event;
  }
}
