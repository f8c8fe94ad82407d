// A replay that has been checked by playing it once. Checkpoints kept on the way make any moment quick to reach.

import { limits } from '../limits';
import { fail, ok, type Result } from '../result';
import type { RoundEvent, RoundSetup } from '../rounds/events';
import { generationOf, type Round, reducerOf, roundChecksum } from '../rounds/round';
import { playerAt } from '../rounds/round-base';
import { stage, type Work } from '../work';
import { type Replay, type ReplayRefusal, unpackReplay } from './file';
import { advance, copyPlayhead, hasReached, type Playhead, startOf } from './playhead';

export interface IndexedReplay {
  replay: Replay;
  lastMoment: number;
  /** Of every `spacing`-th moment, from 0. Nothing ever changes them. */
  checkpoints: Playhead[];
  spacing: number;
}

const closestSpacing = 16;
/** A copy of the largest forest takes 400 KB. */
const mostCheckpoints = 128;
/** For progress: running a generation takes about as long as applying this many other events. */
const eventsPerGeneration = 200;

function* playThrough(replay: Replay): Work<IndexedReplay | undefined> {
  const { events } = replay;
  if (!events[0] || !isPlausible(null, events[0])) return undefined;
  const head = startOf(events);
  let checkpoints: Playhead[] = [];
  let spacing = closestSpacing;
  const generations = events.reduce((sum, event) => sum + (event[0] === 'step' ? event[1] : 0), 0);
  const effort = (moments: number, applied: number) => moments * eventsPerGeneration + applied;
  for (;;) {
    if (head.moment === checkpoints.length * spacing && hasReached(head, events, head.moment)) {
      checkpoints.push(copyPlayhead(head));
      if (checkpoints.length > mostCheckpoints)
        [checkpoints, spacing] = [checkpoints.filter((_, i) => i % 2 === 0), 2 * spacing];
    }
    const event = events[head.next];
    if (!event) break;
    if (!isPlausible(head.round, event)) return undefined;
    advance(head, events);
    yield effort(Math.min(head.moment, generations), head.next) / effort(generations, events.length);
  }
  const endsTrue = head.round.phase === 'results' && roundChecksum(head.round) === replay.checksum;
  return endsTrue ? { replay, lastMoment: head.moment, checkpoints, spacing } : undefined;
}

export function* indexReplay(file: Uint8Array): Work<Result<IndexedReplay, ReplayRefusal>> {
  const replay = yield* stage(unpackReplay(file), 0, 0.1);
  if (!replay.ok) return replay;
  try {
    const indexed = yield* stage(playThrough(replay.value), 0.1, 1);
    return indexed ? ok(indexed) : fail('altered');
  } catch {
    return fail('altered');
  }
}

/** Pre: the replay has this moment. Returns a playhead there. It is `from`, moved on, if that was the shortest way. */
export function* seek(
  { replay, checkpoints, spacing }: IndexedReplay,
  moment: number,
  from?: Playhead,
): Work<Playhead> {
  const copy = checkpoints[Math.floor(moment / spacing)]!;
  const near = from && from.moment <= moment && from.moment > copy.moment - closestSpacing;
  const head = near ? from : copyPlayhead(copy);
  while (!hasReached(head, replay.events, moment)) {
    advance(head, replay.events);
    yield head.moment / Math.max(1, moment);
  }
  return head;
}

// The reducer trusts its events, and anyone can write a file. What follows keeps out those that would cost unbounded
// work, or leave a round that cannot be shown. An event about a seat or colony that is not there throws instead.

const allDiffer = (numbers: number[]): boolean => new Set(numbers).size === numbers.length;

function isPlausibleSetup(setup: RoundSetup): boolean {
  const { lineUp } = setup;
  return (
    lineUp.length > 0 &&
    lineUp.every(({ seats }) => seats.length > 0) &&
    allDiffer(lineUp.map(({ id }) => id)) &&
    allDiffer(lineUp.flatMap(({ seats }) => seats))
  );
}

function isPlausible(round: Round | null, event: RoundEvent): boolean {
  if (!round) return event[0] === 'begin' && isPlausibleSetup(event[1]);
  switch (event[0]) {
    case 'begin':
      return false;
    case 'step':
      return round.phase !== 'running' || generationOf(round) < limits.roundGenerations;
    case 'join':
      return !playerAt(round, event[1])?.present;
    case 'end':
      return round.phase !== 'results';
    case 'wait':
    case 'leave':
    case 'recolour':
    case 'pause':
    case 'speed':
    case 'extend':
    case 'ready':
      return true;
    default:
      return reducerOf(round).allows(round, event);
  }
}
