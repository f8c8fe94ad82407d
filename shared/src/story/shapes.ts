// The named shapes that each colony's herd made during a round.

import { takeCensus } from '../analysis/census';
import { unwrapped } from '../analysis/isolation';
import { commonName } from '../analysis/names';
import type { Cell } from '../life/cells';
import { landAt } from '../life/forest';
import { wild } from '../life/ledger';
import { type IndexedReplay, seek } from '../replay/indexed-replay';
import { hasForest } from '../rounds/round';
import { finish } from '../work';

export const momentsLookedAt = 8;

export interface HerdShape {
  colony: number;
  /** A page words it with `commonName`. */
  apgcode: string;
  example: readonly Cell[];
  /** The most that were seen in this herd at one moment. */
  count: number;
}

/** Returns the largest shapes first. A shape counts for a colony if all its deer are that colony's. */
export function herdShapes(indexed: IndexedReplay): HerdShape[] {
  const found = new Map<string, HerdShape>();
  for (let look = 1; look <= momentsLookedAt; look++) {
    const { round } = finish(seek(indexed, Math.round((indexed.lastMoment * look) / momentsLookedAt)));
    if (!hasForest(round)) continue;
    const { forest } = round;
    for (const { apgcode, objects } of takeCensus(forest)) {
      if (!apgcode || !commonName(apgcode)) continue;
      const counts = new Map<number, number>();
      for (const cells of objects) {
        const colony = landAt(forest, ...cells[0]!);
        if (colony === wild || cells.some((cell) => landAt(forest, ...cell) !== colony)) continue;
        const [key, count] = [`${colony} ${apgcode}`, (counts.get(colony) ?? 0) + 1];
        counts.set(colony, count);
        if (count > (found.get(key)?.count ?? 0))
          found.set(key, { colony, apgcode, example: unwrapped(forest, cells), count });
      }
    }
  }
  return [...found.values()].sort((a, b) => b.example.length - a.example.length);
}
