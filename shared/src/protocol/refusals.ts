// Every reason for which the server says no. Pages put them into words.
import type { PlacementRefusal } from '../rounds/live/placement';

export type ServerRefusal =
  | PlacementRefusal
  // The message itself
  | 'malformed'
  | 'tooLarge'
  | 'tooFast'
  | 'outdated'
  // Finding a room
  | 'unknownRoom'
  | 'roomEnded'
  | 'roomDamaged'
  | 'unknownReplay'
  | 'serverFull'
  | 'roomTooLarge'
  | 'unavailable'
  // Getting in
  | 'roomFull'
  | 'roomLocked'
  | 'unknownSeat'
  | 'wrongSeatCode'
  | 'takenOut'
  | 'nameEmpty'
  | 'nameTooLong'
  | 'nameRude'
  | 'namesAreGenerated'
  // Permission
  | 'passwordNeeded'
  | 'notHost'
  | 'notSeated'
  | 'movedOn'
  // Classes
  | 'unknownKey'
  | 'unknownCard'
  | 'unknownClass'
  | 'unknownStudent'
  | 'unknownAssignment'
  | 'unknownSet'
  | 'tooMany'
  | 'changedElsewhere'
  | 'returned'
  // Playing
  | 'repeated'
  | 'stale'
  | 'overBudget'
  | 'noPlayers'
  | 'tooManyRounds'
  | 'longEnough'
  | 'teamsAreSet';

/** The answer to an intent. */
export type Ack = { ok: true; seatCode?: string; code?: string } | { ok: false; error: ServerRefusal };

/** Whether the same request may succeed in a moment. */
export const isPassing = (refusal: ServerRefusal | undefined): boolean =>
  refusal === 'unavailable' || refusal === 'tooFast';
