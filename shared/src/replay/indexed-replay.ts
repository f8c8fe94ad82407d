// A replay that has been played through once and found true. Copies kept on the way make any moment quick to reach.

import { fail, ok, type Result } from '../result';
import { roundChecksum } from '../rounds/round';
import { type Replay, type ReplayRefusal, unpackReplay } from './file';
import { isPlausible } from './plausible';
import { copyPlayhead, hasReached, inch, type Playhead, startOf } from './playhead';
import { half, type Work } from './work';

export interface IndexedReplay {
  replay: Replay;
  lastMoment: number;
  /** Of every `spacing`-th moment, from 0. Nothing ever changes them. */
  copies: Playhead[];
  spacing: number;
}

const closestSpacing = 16;
/** A copy of the largest forest takes 400 KB. */
const mostCopies = 128;

function* wind(replay: Replay): Work<IndexedReplay | undefined> {
  const { events } = replay;
  if (!events[0] || !isPlausible(null, events[0])) return undefined;
  const head = startOf(events);
  let copies: Playhead[] = [];
  let spacing = closestSpacing;
  for (;;) {
    if (head.moment === copies.length * spacing && hasReached(head, events, head.moment)) {
      copies.push(copyPlayhead(head));
      if (copies.length > mostCopies) [copies, spacing] = [copies.filter((_, i) => i % 2 === 0), 2 * spacing];
    }
    const event = events[head.next];
    if (!event) break;
    if (!isPlausible(head.round, event)) return undefined;
    inch(head, events);
    yield head.next / events.length;
  }
  const endsTrue = head.round.phase === 'results' && roundChecksum(head.round) === replay.checksum;
  return endsTrue ? { replay, lastMoment: head.moment, copies, spacing } : undefined;
}

export function* indexReplay(file: Uint8Array): Work<Result<IndexedReplay, ReplayRefusal>> {
  const replay = yield* half(unpackReplay(file), 0);
  if (!replay.ok) return replay;
  try {
    const reel = yield* half(wind(replay.value), 0.5);
    return reel ? ok(reel) : fail('altered');
  } catch {
    return fail('altered');
  }
}

/** Pre: the moment is on the reel. Post: a playhead there. It is `from`, moved on, if that was the shortest way. */
export function* seek(
  { replay, copies, spacing }: IndexedReplay,
  moment: number,
  from?: Playhead,
): Work<Playhead> {
  const copy = copies[Math.floor(moment / spacing)]!;
  const near = from && from.moment <= moment && from.moment > copy.moment - closestSpacing;
  const head = near ? from : copyPlayhead(copy);
  while (!hasReached(head, replay.events, moment)) {
    inch(head, replay.events);
    yield head.moment / Math.max(1, moment);
  }
  return head;
}
