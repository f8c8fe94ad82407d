// One whole generation: life first, then the colony of each newborn, the land and the ledger.
import { kernel } from '#simd';
import { bookBirth, colonyOfNewborn, mixedParents, soleColony } from './births';
import { lowestBit } from './bits';
import type { Forest } from './forest';
import { turnPage } from './ledger';
import { stepLife } from './step-life';

/**
 * Land can be updated in place, and in any order: a birth reads the land only under deer that were alive,
 * and writes it only where none was.
 * Post: the generation is one higher, and land and ledger are up to date. No generation allocates memory.
 */
export function step(forest: Forest): void {
  const byKernel = stepLife(forest);
  turnPage(forest.ledger);
  if (forest.simd && kernel?.book(forest, byKernel)) return;
  forest.landEdited = true;
  const { alive, before, width, height } = forest;
  for (let y = 0, word = 0; y < height; y++) {
    for (let left = 0; left < width; left += 32, word++) {
      if (alive[word] === before[word]) continue;
      bookDeaths(forest, word, y * width + left);
      bookBirths(forest, word, left, y);
    }
  }
}

function bookDeaths({ alive, before, crowded, land, ledger }: Forest, word: number, firstCell: number): void {
  for (let deaths = before[word]! & ~alive[word]!; deaths !== 0; deaths &= deaths - 1) {
    const bit = lowestBit(deaths);
    const colony = land[firstCell + bit]!;
    // Adding 0 or 1 to both columns is quicker than an `if` whose outcome the processor cannot guess.
    const wasCrowded = (crowded[word]! >>> bit) & 1;
    ledger.overcrowded[colony]! += wasCrowded;
    ledger.lonely[colony]! += 1 - wasCrowded;
    ledger.deer[colony]!--;
  }
}

function bookBirths(forest: Forest, word: number, left: number, y: number): void {
  const { alive, before, land, width, height, wordsPerRow } = forest;
  // Away from the forest's edges and the word's two ends, these three words hold all of a cell's parents.
  const inland = y > 0 && y < height - 1;
  const above = inland ? before[word - wordsPerRow]! : 0;
  const level = before[word]!;
  const below = inland ? before[word + wordsPerRow]! : 0;
  const lastBit = Math.min(31, width - 1 - left);
  for (let births = alive[word]! & ~level; births !== 0; births &= births - 1) {
    const bit = lowestBit(births);
    const cell = y * width + left + bit;
    let colony = mixedParents;
    if (inland && bit > 0 && bit < lastBit) {
      const west = bit - 1;
      const near = ((above >>> west) & 7) | (((level >>> west) & 7) << 4) | (((below >>> west) & 7) << 8);
      colony = soleColony(land, width, cell, near);
    }
    bookBirth(forest, cell, colony === mixedParents ? colonyOfNewborn(forest, left + bit, y) : colony);
  }
}
