// What a replay shows of one player's round: the placement that won most land, and the shapes in their herd.

import { takeCensus } from '../analysis/census';
import { unwrapped } from '../analysis/isolation';
import { commonName } from '../analysis/names';
import { unpackCells } from '../game/packed-cells';
import type { Cell } from '../life/cells';
import { landAt } from '../life/forest';
import type { RoundEvent } from '../rounds/events';
import { applyEvent, type ForestRound, hasForest } from '../rounds/round';
import { playerAt } from '../rounds/round-base';
import { finish } from '../work';
import { type IndexedReplay, seek } from './indexed-replay';
import { advance, copyPlayhead, hasReached, type Playhead, startOf } from './playhead';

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

/** Returns the seat's deer in this event, if it has any, and the event as it would be without them. */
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

/** In the order in which they were made. A Blueprint design is one placement, followed to the end. */
export function weighPlacements(events: readonly RoundEvent[], seat: number): WeighedPlacement[] {
  const count = events.filter((event) => event[0] === 'place' && event[1] === seat).length;
  const weighed: WeighedPlacement[] = [];
  for (const head = startOf(events); head.next < events.length; advance(head, events)) {
    const { round, moment: generation } = head;
    if (!hasForest(round)) break;
    const [cells, instead] = takeApart(round, events[head.next]!, seat);
    if (cells.length === 0) continue;
    const affordable = Math.max(horizons.shortest, Math.floor(effort / count / round.forest.land.length));
    const horizon = instead ? Infinity : Math.min(horizons.usual, affordable);
    const landLater = (branch: Playhead) => {
      while (!hasReached(branch, events, generation + horizon)) advance(branch, events);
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

export const momentsLookedAt = 8;

export interface HerdShape {
  /** In English if it was found in a worker. A page words it with `commonName`. */
  name: string;
  apgcode: string;
  example: readonly Cell[];
  /** The most that were seen at one moment. */
  count: number;
}

/** Returns the largest shapes first, which are the rarest. A shape counts if all its deer are the colony's. */
export function herdShapes(indexed: IndexedReplay, colony: number): HerdShape[] {
  const found = new Map<string, HerdShape>();
  for (let look = 1; look <= momentsLookedAt; look++) {
    const { round } = finish(seek(indexed, Math.round((indexed.lastMoment * look) / momentsLookedAt)));
    if (!hasForest(round) || round.forest.ledger.deer[colony] === 0) continue;
    const { forest } = round;
    for (const { name, apgcode, objects } of takeCensus(forest)) {
      if (!apgcode || !commonName(apgcode)) continue;
      const own = objects.filter((cells) => cells.every((cell) => landAt(forest, ...cell) === colony));
      if (own.length > (found.get(name)?.count ?? 0))
        found.set(name, { name, apgcode, example: unwrapped(forest, own[0]!), count: own.length });
    }
  }
  return [...found.values()].sort((a, b) => b.example.length - a.example.length);
}
