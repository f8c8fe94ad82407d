// What can happen to a room, and the reducer that applies it. A room's state is a function of these alone.

import type { PackedCells } from '@deerwood/shared/game/packed-cells';
import type { LessonId } from '@deerwood/shared/lessons/ids';
import type { Settings } from '@deerwood/shared/protocol/settings';
import type { Stage } from '@deerwood/shared/protocol/views';
import type { RoundEvent } from '@deerwood/shared/rounds/events';
import { applyEvent } from '@deerwood/shared/rounds/round';
import type { RoomState, RoundRecord, RoundResult, Seat } from './room-state';

type RoomEvent =
  | ({ type: 'opened' } & Pick<
      RoomState,
      'mode' | 'classId' | 'hostKeyHash' | 'startsItself' | 'settings' | 'ownForest'
    >)
  | { type: 'configured'; settings: Partial<Settings> }
  | { type: 'codeChanged'; code: string }
  | { type: 'seated'; seat: Seat }
  | { type: 'seatChanged'; seat: number; change: Partial<Seat> }
  | { type: 'hostChanged'; hostKeyHash: string }
  | { type: 'placed'; seat: number; id: number }
  | { type: 'entered'; seat: number; cells: PackedCells }
  | { type: 'entriesCleared' }
  | { type: 'lastCall'; ticksSkipped: number | null }
  | { type: 'started'; record: RoundRecord }
  | { type: 'finished'; result: RoundResult }
  | { type: 'voided'; round: number }
  | { type: 'shown'; stage: Stage }
  | { type: 'blanked'; blanked: boolean }
  | { type: 'sentToLesson'; lesson: LessonId | null }
  | { type: 'ended' };

/** Round events are public. Room events never leave the server. */
export type JournalEvent = RoomEvent | RoundEvent;

function noteAttendance({ seats, lesson }: RoomState): void {
  for (const seat of seats) {
    if (lesson && seat.status === 'seated') seat.attended = [...new Set(seat.attended).add(lesson)];
  }
}

export const isRoundEvent = (event: JournalEvent): event is RoundEvent => Array.isArray(event);

const noEntries = () => ({ entries: {}, ticksSkipped: null });

const seatsIn = ({ outcomes, quiz }: RoundResult): number[] => [
  ...outcomes.flatMap(({ seats }) => seats),
  ...Object.keys(quiz?.seats ?? {}).map(Number),
];

/** Copies whatever it will later change, since the event has yet to be stored. */
export function applyToRoom(state: RoomState, event: JournalEvent): void {
  if (isRoundEvent(event)) {
    state.round = applyEvent(state.round, event);
    return;
  }
  switch (event.type) {
    case 'opened': {
      const { type: _, ...opening } = event;
      Object.assign(state, opening, { creator: event.mode === 'friends' ? 1 : null });
      return;
    }
    case 'configured':
      state.settings = { ...state.settings, ...event.settings };
      return;
    case 'codeChanged':
      state.code = event.code;
      state.codesUsed++;
      return;
    case 'seated': {
      const { id } = event.seat;
      if (id <= state.seats.length && id === state.creator) state.creator = null;
      state.seats[id - 1] = { ...event.seat };
      delete state.entries[id];
      return;
    }
    case 'seatChanged':
      Object.assign(state.seats[event.seat - 1]!, event.change);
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
      Object.assign(state, noEntries());
      return;
    case 'lastCall':
      state.ticksSkipped = event.ticksSkipped;
      return;
    case 'started':
      state.rounds.push({ ...event.record });
      Object.assign(state, noEntries(), { stage: 'round', startsItself: false });
      return;
    case 'finished':
      state.rounds.at(-1)!.result = event.result;
      for (const id of seatsIn(event.result)) state.seats[id - 1]!.hasResults = true;
      Object.assign(state, noEntries(), { blanked: false });
      return;
    case 'voided':
      state.rounds[event.round - 1]!.voided = true;
      return;
    case 'shown':
      state.stage = event.stage;
      return;
    case 'blanked':
      state.blanked = event.blanked;
      return;
    case 'sentToLesson':
      noteAttendance(state);
      state.lesson = event.lesson;
      if (event.lesson && !state.lessonsGiven.includes(event.lesson)) state.lessonsGiven.push(event.lesson);
      return;
    case 'ended':
      state.ended = true;
      return;
    default:
      throw new Error(`The journal holds an unknown event: ${(event satisfies never as RoomEvent).type}`);
  }
}
