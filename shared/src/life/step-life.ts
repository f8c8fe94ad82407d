// Who lives in the next generation, worked out for 32 cells at once.
//
// A word holds 32 cells. Shift it by one, and each cell lines up with its neighbour. Eight such words
// hold the eight neighbours of 32 cells, and they are added the way a circuit adds: XOR gives the digit
// and AND the carry. The 32 counts come out as words of binary digits: ones, twos, fours and eights.
import { kernel } from '#simd';
import type { Forest } from './forest';
import { isConway, type Rule } from './rule';
import { mostChangesWhileQuiet, tileHeight, wakeAll, wakeAround } from './tiles';

/**
 * One generation of life alone, for a forest whose colonies do not matter.
 * Post: the generation is one higher. Land and ledger are not kept up. No generation allocates memory.
 * The result says whether the kernel did the work.
 */
export function stepLife(forest: Forest): boolean {
  const { alive, crowded } = forest;
  forest.alive = forest.before;
  forest.before = alive;
  forest.crowded = forest.crowdedBefore;
  forest.crowdedBefore = crowded;
  if (forest.rule !== forest.lastRule) wakeAll(forest);
  forest.lastRule = forest.rule;

  const byKernel = forest.simd && forest.busy && kernel?.life(forest) === true;
  // The kernel does not note which tiles changed, so after it they are all awake.
  if (byKernel) wakeAll(forest);
  else stepAwakeTiles(forest);
  forest.generation++;
  return byKernel;
}

function stepAwakeTiles(forest: Forest): void {
  const { awake, wordsPerRow } = forest;
  let changedTiles = 0;
  for (let tile = 0; tile < awake.length; tile++) {
    // `indexOf` crosses a stretch of sleeping tiles faster than this loop can.
    if (awake[tile] === 0) tile = awake.indexOf(1, tile);
    if (tile === -1) break;
    if (stepTile(forest, tile % wordsPerRow, (tile / wordsPerRow) | 0)) changedTiles++;
  }
  forest.busy = changedTiles > mostChangesWhileQuiet(forest);
  forest.awake = forest.awakeNext;
  forest.awakeNext = awake.fill(0);
}

/** Post: the tile in `alive` follows from `before`. The result says if it changed: then the tiles that it touches wake. */
function stepTile(forest: Forest, column: number, band: number): boolean {
  const { width, height, wordsPerRow, alive, before, crowded, rule } = forest;
  const torus = forest.edges === 'torus' ? 1 : 0;
  const plainLife = isConway(rule);
  const top = band * tileHeight;
  const bottom = Math.min(top + tileHeight, height);

  // Where the cells just west and east of this column of words are found. At an edge they are on the
  // far side of a torus, and on an island a mask of 0 blanks them.
  const lastColumn = wordsPerRow - 1;
  const lastBit = (width - 1) & 31;
  const first = column === 0;
  const last = column === lastColumn;
  const westWord = first ? lastColumn : column - 1;
  const westBit = first ? lastBit : 31;
  const westMask = first ? torus : 1;
  const eastWord = last ? 0 : column + 1;
  const eastBit = last ? lastBit : 31;
  const eastMask = last ? torus : 1;
  const inside = (-1 >>> (31 - eastBit)) | 0;

  // Walking down the tile, each row is added up once, and serves as the row below, the row itself
  // and the row above in turn.
  let aboveOnes = 0;
  let aboveTwos = 0;
  let self = 0;
  let sideOnes = 0;
  let sideTwos = 0;
  let changed = 0;
  let changedAtTop = 0;
  let changedInRow = 0;
  for (let y = top - 1; y <= bottom; y++) {
    const beyond = y === -1 || y === height;
    const row = (y === -1 ? height - 1 : y === height ? 0 : y) * wordsPerRow;
    const keep = beyond ? 0 - torus : -1;
    const centre = before[row + column]! & keep;
    const west = ((centre << 1) | ((before[row + westWord]! >>> westBit) & westMask)) & keep;
    const east = ((centre >>> 1) | ((before[row + eastWord]! & eastMask) << eastBit)) & keep;
    const pairOnes = west ^ east;
    const pairTwos = west & east;

    if (y > top) {
      const belowOnes = pairOnes ^ centre;
      const belowTwos = pairTwos | (pairOnes & centre);
      const ones = aboveOnes ^ sideOnes ^ belowOnes;
      const carry = (aboveOnes & sideOnes) | (belowOnes & (aboveOnes ^ sideOnes));
      const rowTwos = aboveTwos ^ sideTwos ^ belowTwos;
      const rowFours = (aboveTwos & sideTwos) | (belowTwos & (aboveTwos ^ sideTwos));
      const twos = rowTwos ^ carry;
      const fours = rowFours ^ (rowTwos & carry);
      const eights = rowFours & rowTwos & carry;
      // Life's own rule: the count is 2 or 3, and either it is 3 or a deer is here already.
      const lives =
        inside &
        (plainLife ? twos & ~fours & (ones | self) : applyRule(rule, self, ones, twos, fours, eights));
      const at = (y - 1) * wordsPerRow + column;
      changedInRow = lives ^ alive[at]!;
      changed |= changedInRow;
      if (y === top + 1) changedAtTop = changedInRow;
      alive[at] = lives;
      crowded[at] = (ones & twos) | fours | eights;
    }

    aboveOnes = sideOnes ^ self;
    aboveTwos = sideTwos | (sideOnes & self);
    self = centre;
    sideOnes = pairOnes;
    sideTwos = pairTwos;
  }
  if (changed === 0) return false;
  wakeAround(forest, forest.awakeNext, column, band, changed, changedAtTop !== 0, changedInRow !== 0);
  return true;
}

/** For each count from 0 to 8, finds the cells whose digits spell that count, and asks the rule about them. */
function applyRule(
  rule: Rule,
  self: number,
  ones: number,
  twos: number,
  fours: number,
  eights: number,
): number {
  let lives = 0;
  for (let count = 0; count <= 8; count++) {
    const allowed = (-((rule.birth >> count) & 1) & ~self) | (-((rule.survival >> count) & 1) & self);
    const matches =
      (count & 1 ? ones : ~ones) &
      (count & 2 ? twos : ~twos) &
      (count & 4 ? fours : ~fours) &
      (count & 8 ? eights : ~eights);
    lives |= allowed & matches;
  }
  return lives;
}
