// The shapes with a name that stood in a colony's herd, found by a census at a few moments of a round.
import { takeCensus } from '../analysis/census';
import { unwrapped } from '../analysis/clearing';
import { commonName } from '../analysis/names';
import type { Cell } from '../life/cells';
import { landAt } from '../life/forest';
import { hasForest } from '../rounds/round';
import { type IndexedReplay, seek } from './indexed-replay';
import { finish } from './work';

export const momentsLookedAt = 8;

export interface HerdShape {
  name: string;
  example: readonly Cell[];
  /** The most that were seen at one moment. */
  count: number;
}

/** Post: the largest shapes first, which are the rarest. A shape counts if all its deer are the colony's. */
export function herdShapes(reel: IndexedReplay, colony: number): HerdShape[] {
  const found = new Map<string, HerdShape>();
  for (let look = 1; look <= momentsLookedAt; look++) {
    const { round } = finish(seek(reel, Math.round((reel.lastMoment * look) / momentsLookedAt)));
    if (!hasForest(round) || round.forest.ledger.deer[colony] === 0) continue;
    const { forest } = round;
    for (const { name, apgcode, objects } of takeCensus(forest)) {
      if (!apgcode || commonName(apgcode) !== name) continue;
      const own = objects.filter((cells) => cells.every((cell) => landAt(forest, ...cell) === colony));
      if (own.length > (found.get(name)?.count ?? 0))
        found.set(name, { name, example: unwrapped(forest, own[0]!), count: own.length });
    }
  }
  return [...found.values()].sort((a, b) => b.example.length - a.example.length);
}
