// What travels over a socket. The protocol only grows: a client ignores what it does not know.

import type { Cell } from '../life/cells';
import type { RoundEvent } from '../rounds/events';
import type { SavedRound } from '../rounds/round';
import type { RoomView, YouView } from './views';

/** Rises when a replica built for the version before could not follow a round. Such a page reloads itself. */
export const rulesVersion = 2;
/** A program of this version can still follow the forest and place deer, though it knows nothing of meadows. */
export const oldestPlayableRules = 1;

/** The events of one tick. The epoch rises each time the room is loaded, and frames are numbered within it. */
export type Frame = [epoch: number, number: number, events: RoundEvent[], checksum?: number];

/** The round as it stood after frame `number`. */
export interface Snapshot {
  epoch: number;
  number: number;
  round: SavedRound | null;
}

export interface Pointer {
  seat: number;
  cells: Cell[];
  ping: boolean;
}

/** Why the server is closing a connection that should not be opened again. */
export type Farewell = 'replaced' | 'left' | 'removed' | 'codeChanged' | 'roomEnded';

interface ServerMessages {
  room: RoomView;
  you: YouView;
  snapshot: Snapshot;
  frame: Frame;
  pointer: Pointer;
  /** True while the room is paused because it cannot save. */
  stalled: boolean;
  farewell: Farewell;
}

export type ServerMessage = {
  [Name in keyof ServerMessages]: [Name, ServerMessages[Name]];
}[keyof ServerMessages];
