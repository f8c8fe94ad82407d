// The story of a finished round, for the room and for one player. It depends on the replay alone, so every screen
// tells the same one.

import type { IndexedReplay } from '../replay/indexed-replay';
import { playerAt } from '../rounds/round-base';
import { awardsOf } from './awards';
import { chronicleOf } from './chronicle';
import { winningDesigns } from './designs';
import { bestOf, weighPlacements } from './placements';
import { herdShapes } from './shapes';
import { supplyUseOf, tipFor } from './tips';

/** Pre: the round has a forest. */
export function roomStoryOf(indexed: IndexedReplay) {
  const { replay } = indexed;
  const chronicle = chronicleOf(replay.events);
  return {
    awards: awardsOf(replay, chronicle, herdShapes(indexed)),
    designs: winningDesigns(chronicle.round, replay.events),
  };
}

/** Pre: the round has a forest, and the seat played in it. */
export function ownStoryOf(indexed: IndexedReplay, seat: number) {
  const { events } = indexed.replay;
  const chronicle = chronicleOf(events);
  const weighed = weighPlacements(events, (each) => each === seat);
  const { colony } = playerAt(chronicle.round, seat)!;
  return {
    shapes: herdShapes(indexed).filter((shape) => shape.colony === colony),
    tip: tipFor(chronicle, seat, weighed),
    best: bestOf(weighed),
    supply: supplyUseOf(chronicle, seat),
    leads: chronicle.leads,
    seconds: chronicle.seconds,
  };
}
