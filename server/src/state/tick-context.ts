// What a decision works with during one tick. Decisions do no I/O: they read the state and record events.

import type { Random } from '@deerwood/shared/life/random';
import type { Ack } from '@deerwood/shared/protocol/refusals';
import type { Clock } from '../clock';
import { applyToCopy, type ClassUpdate } from './class-copy';
import { applyToRoom, type JournalEvent } from './events';
import type { RoomState } from './room-state';

export interface TickContext {
  readonly state: RoomState;
  /** Secret: nothing that it gives can be worked out from the round. */
  readonly random: Random;
  /** The seats that have a connection. */
  readonly connected: ReadonlySet<number>;
  /** The journal batch that this tick's events will be in. */
  readonly batch: number;
  /** The clock and the date when the tick began. */
  readonly nowMs: number;
  readonly dateMs: number;
  readonly recorded: JournalEvent[];
  /** Applies the event at once, so that the next decision sees it. */
  record(event: JournalEvent): void;
  readonly classUpdates: ClassUpdate[];
  /** The same for what belongs in the class's tables. In a friends' room it does nothing. */
  updateClass(update: ClassUpdate): void;
}

export function createTickContext(
  state: RoomState,
  { random, clock }: { random: Random; clock: Omit<Clock, 'sleep'> },
  connected: ReadonlySet<number>,
  batch: number,
): TickContext {
  const recorded: JournalEvent[] = [];
  const record = (event: JournalEvent) => {
    applyToRoom(state, event);
    recorded.push(event);
  };
  const classUpdates: ClassUpdate[] = [];
  const updateClass = (update: ClassUpdate) => {
    if (!state.classId) return;
    applyToCopy(state.classCopy, update);
    classUpdates.push(update);
  };
  const [nowMs, dateMs] = [clock.nowMs(), clock.dateMs()];
  return { state, random, connected, batch, nowMs, dateMs, recorded, record, classUpdates, updateClass };
}

export const accepted: Ack = { ok: true };
