// A place in a replay, and the smallest move onwards from it.
//
// A replay is a row of *moments*. Each kind of round says where they begin: with a forest, moment n is generation n
// with all that was placed before the next.

import type { RoundEvent } from '../rounds/events';
import { applyEvent, copyRound, type Round, reducerOf } from '../rounds/round';

export interface Playhead {
  round: Round;
  moment: number;
  /** The place of the next event. */
  next: number;
  /** How many generations of that event have been run already, if it is a step. */
  stepped: number;
}

/** Pre: the first event begins a round. */
export const startOf = (events: readonly RoundEvent[]): Playhead => ({
  round: applyEvent(null, events[0]!),
  moment: 0,
  next: 1,
  stepped: 0,
});

export const copyPlayhead = (head: Playhead): Playhead => ({ ...head, round: copyRound(head.round) });

const beginsMoment = (round: Round, event: RoundEvent): boolean =>
  reducerOf(round).beginsMoment(round, event);

/** Whether everything up to the end of this moment, or else of the replay, has been applied. */
export function hasReached(head: Playhead, events: readonly RoundEvent[], moment: number): boolean {
  const event = events[head.next];
  return !event || (head.moment >= moment && beginsMoment(head.round, event));
}

/** Pre: there is a next event. Applies it, or one generation of it. */
export function advance(head: Playhead, events: readonly RoundEvent[]): void {
  const event = events[head.next]!;
  if (beginsMoment(head.round, event)) head.moment++;
  head.round = applyEvent(head.round, event[0] === 'step' ? ['step', 1] : event);
  if (event[0] === 'step' && ++head.stepped < event[1] && head.round.phase === 'running') return;
  head.next++;
  head.stepped = 0;
}

/** Returns what has happened since the last generation was run, or the `most` latest events of that. */
export function eventsOfMoment(head: Playhead, events: readonly RoundEvent[], most: number): RoundEvent[] {
  const recent = head.stepped > 0 ? [] : events.slice(Math.max(0, head.next - most), head.next);
  return recent.slice(recent.findLastIndex(([name]) => name === 'step') + 1);
}

/** The same events with one generation in each step, so that it makes no difference how they were batched. */
export function* inSingleSteps(events: Iterable<RoundEvent>): Generator<RoundEvent> {
  for (const event of events) {
    if (event[0] !== 'step') yield event;
    else for (let i = 0; i < event[1]; i++) yield ['step', 1];
  }
}
