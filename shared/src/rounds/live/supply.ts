// The deer that each seat may still place.
import type { Forest } from '../../life/forest';
import { type Player, playerAt, type RoundBase, teamFactors } from '../round-base';
import type { LiveSetup } from './schema';

/** Members of a small team earn fractions of a deer, so supply is counted in whole thousandths. */
const partsPerDeer = 1000;

export interface Supplied extends RoundBase {
  forest: Forest;
  rules: LiveSetup['rules'];
  /** By seat, in thousandths of a deer. */
  supplies: Record<number, number>;
}

const scaled = (deer: number, factor = 1): number => Math.round(deer * partsPerDeer * factor);

/** With its fraction of a deer. */
export const exactSupplyOf = (round: Supplied, seat: number): number =>
  (round.supplies[seat] ?? 0) / partsPerDeer;

export const supplyOf = (round: Supplied, seat: number): number => Math.floor(exactSupplyOf(round, seat));

export function supplyCapOf(round: Supplied, seat: number): number {
  const factor = teamFactors(round).get(playerAt(round, seat)?.colony ?? 0);
  return Math.floor(scaled(round.rules.supplyCap, factor) / partsPerDeer);
}

export function startSupply(round: Supplied, player: Player, deer: number): void {
  round.supplies[player.seat] = scaled(deer, teamFactors(round).get(player.colony));
}

export function spendSupply(round: Supplied, seat: number, deer: number): void {
  round.supplies[seat]! -= deer * partsPerDeer;
}

/** Call after each generation. A supply above its cap, because the teams changed, is not cut. */
export function growSupplies(round: Supplied): void {
  if (round.forest.generation % round.rules.supplyEvery !== 0) return;
  const factors = teamFactors(round);
  for (const { seat, colony } of round.players) {
    const factor = factors.get(colony);
    const supply = round.supplies[seat]!;
    const cap = scaled(round.rules.supplyCap, factor);
    if (supply < cap) round.supplies[seat] = Math.min(cap, supply + scaled(1, factor));
  }
}
