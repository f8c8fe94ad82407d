// Which of a player's placements won most land. The round is played on from each one twice, with it and without,
// while everything else happens as it did. The whole forest is run, so the difference is exact.
import { unwrapped } from '../analysis/clearing';
import { unpackCells } from '../game/packed-cells';
import type { Cell } from '../life/cells';
import type { RoundEvent } from '../rounds/events';
import { applyEvent, type ForestRound, hasForest } from '../rounds/round';
import { playerAt } from '../rounds/round-base';
import { copyPlayhead, hasReached, inch, type Playhead, startOf } from './playhead';

export interface WeighedPlacement {
  generation: number;
  cells: readonly Cell[];
  /** How many generations later the land was counted. */
  after: number;
  /** The cells of land that the colony then had, less those that it would have had. */
  gain: number;
}

/** Long enough for a stamp to spread. Much later, any change at all has stirred up the whole forest. */
const horizons = { usual: 80, shortest: 8 };
/** In cell-generations. Hundreds of placements in a huge forest are each followed for a shorter time. */
const effort = 1e9;

/** Post: the seat's deer in this event, if it has any, and the event as it would be without them. */
function takeApart(round: ForestRound, event: RoundEvent, seat: number): [readonly Cell[], RoundEvent?] {
  if (event[0] === 'place' && event[1] === seat)
    return [unwrapped(round.forest, unpackCells(event[2], round.forest.width))];
  if (event[0] !== 'reveal') return [[]];
  const [, grid, entries] = event;
  const design = entries.find((entry) => entry.seat === seat);
  const others = entries.filter((entry) => entry !== design);
  // Until the reveal, the round's forest is one empty plot.
  return [unpackCells(design?.cells ?? [], round.forest.width), ['reveal', grid, others]];
}

/** Post: in the order in which they were made. A Blueprint design is one placement, followed to the end. */
export function weighPlacements(events: readonly RoundEvent[], seat: number): WeighedPlacement[] {
  const count = events.filter((event) => event[0] === 'place' && event[1] === seat).length;
  const weighed: WeighedPlacement[] = [];
  for (const head = startOf(events); head.next < events.length; inch(head, events)) {
    const { round, moment: generation } = head;
    if (!hasForest(round)) break;
    const [cells, instead] = takeApart(round, events[head.next]!, seat);
    if (cells.length === 0) continue;
    const affordable = Math.max(horizons.shortest, Math.floor(effort / count / round.forest.land.length));
    const horizon = instead ? Infinity : Math.min(horizons.usual, affordable);
    const landLater = (branch: Playhead) => {
      while (!hasReached(branch, events, generation + horizon)) inch(branch, events);
      return (branch.round as ForestRound).forest.ledger.land[playerAt(round, seat)!.colony]!;
    };

    const [placed, without] = [copyPlayhead(head), copyPlayhead(head)];
    if (instead) applyEvent(without.round, instead);
    without.next++;
    const gain = landLater(placed) - landLater(without);
    weighed.push({ generation, cells, after: placed.moment - generation, gain });
  }
  return weighed;
}

export const bestPlacement = (events: readonly RoundEvent[], seat: number): WeighedPlacement | undefined =>
  weighPlacements(events, seat).sort((a, b) => b.gain - a.gain)[0];
