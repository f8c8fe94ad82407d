// Which colony a newborn joins.
import { stir } from './hash';

/** Post: 32 bits that look random, yet are the same on every machine for this birth. */
export const tieBits = (seed: number, generation: number, x: number, y: number): number =>
  stir(stir(stir(seed, generation), x), y);

/** Post: those bits as a number without a sign. */
export const tieBreak = (seed: number, generation: number, x: number, y: number): number =>
  tieBits(seed, generation, x, y) >>> 0;

/**
 * Pre: the first `count` (1 to 8) of `parents` are the parents' colonies, in reading order.
 * Post: the colony with most parents. Where several tie, one of their parents is drawn by `chance`. Tied
 * colonies have equally many parents, so the draw favours no colony number and no direction.
 */
export function inherit(parents: Uint8Array, count: number, chance: number): number {
  let most = 0;
  let leaders = 0;
  for (let i = 0; i < count; i++) {
    const kin = countKin(parents, count, parents[i]!);
    if (kin > most) {
      most = kin;
      leaders = 0;
    }
    if (kin === most) leaders++;
  }
  let drawn = (chance >>> 0) % leaders;
  for (let i = 0; ; i++) {
    if (countKin(parents, count, parents[i]!) === most && drawn-- === 0) return parents[i]!;
  }
}

function countKin(parents: Uint8Array, count: number, colony: number): number {
  let kin = 0;
  for (let i = 0; i < count; i++) if (parents[i] === colony) kin++;
  return kin;
}
