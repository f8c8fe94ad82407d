// What can happen to a room, and the reducer that applies it. A room's state is a function of these alone.

import type { PackedCells } from '@deerwood/shared/game/packed-cells';
import type { Settings } from '@deerwood/shared/protocol/settings';
import type { Stage } from '@deerwood/shared/protocol/views';
import type { RoundEvent } from '@deerwood/shared/rounds/events';
import { applyEvent } from '@deerwood/shared/rounds/round';
import { applyToClasswork, type ClassworkEvent } from './classwork';
import type { RoomState, RoundRecord, RoundResult, Seat } from './room-state';

type RoomEvent =
  | ({ type: 'opened' } & Pick<RoomState, 'mode' | 'hostKeyHash' | 'startsItself' | 'settings' | 'ownForest'>)
  | { type: 'configured'; settings: Partial<Settings> }
  | { type: 'seated'; seat: Seat }
  | { type: 'seatChanged'; seat: number; change: Partial<Seat> }
  | { type: 'hostChanged'; hostKeyHash: string }
  | { type: 'placed'; seat: number; id: number }
  | { type: 'entered'; seat: number; cells: PackedCells }
  | { type: 'entriesCleared' }
  | { type: 'started'; record: RoundRecord }
  | { type: 'finished'; result: RoundResult }
  | { type: 'voided' }
  | { type: 'shown'; stage: Stage }
  | { type: 'blanked'; blanked: boolean }
  | ClassworkEvent
  | { type: 'ended' };

/** Round events are public. Room events never leave the server. */
export type JournalEvent = RoomEvent | RoundEvent;

export const isRoundEvent = (event: JournalEvent): event is RoundEvent => Array.isArray(event);

/** Post: the state shares no object with the event that it will later change. */
export function applyToRoom(state: RoomState, event: JournalEvent): void {
  if (isRoundEvent(event)) {
    state.round = applyEvent(state.round, event);
    return;
  }
  switch (event.type) {
    case 'opened': {
      const { type: _, ...opening } = event;
      Object.assign(state, opening);
      return;
    }
    case 'configured':
      state.settings = { ...state.settings, ...event.settings };
      return;
    case 'seated':
      state.seats.push({ ...event.seat });
      return;
    case 'seatChanged':
      Object.assign(state.seats[event.seat - 1]!, event.change);
      if (event.change.gone) delete state.classwork.seats[event.seat];
      return;
    case 'hostChanged':
      state.hostKeyHash = event.hostKeyHash;
      return;
    case 'placed':
      state.seats[event.seat - 1]!.lastPlacement = event.id;
      return;
    case 'entered':
      state.entries[event.seat] = event.cells;
      return;
    case 'entriesCleared':
      state.entries = {};
      return;
    case 'started':
      state.rounds.push({ ...event.record });
      Object.assign(state, { stage: 'round', entries: {}, startsItself: false });
      return;
    case 'finished':
      state.rounds.at(-1)!.result = event.result;
      Object.assign(state, { blanked: false, entries: {} });
      return;
    case 'voided':
      state.rounds.at(-1)!.voided = true;
      return;
    case 'shown':
      state.stage = event.stage;
      return;
    case 'blanked':
      state.blanked = event.blanked;
      return;
    case 'sentToLesson':
    case 'answered':
      applyToClasswork(state.classwork, event);
      return;
    case 'ended':
      state.ended = true;
      return;
    default:
      throw new Error(`The journal holds an unknown event: ${(event satisfies never as RoomEvent).type}`);
  }
}
