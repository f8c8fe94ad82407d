// What a placement won: the land that its colony would have lacked if it had not been made. The player's screen,
// the results and the awards all get it from here, so they give the same number.

import { unwrapped } from '../analysis/isolation';
import { unpackCells } from '../game/packed-cells';
import type { Cell } from '../life/cells';
import { inSingleSteps } from '../replay/playhead';
import type { RoundEvent } from '../rounds/events';
import { weighedAfterGenerations } from '../rounds/live/foresight';
import { applyEvent, copyRound, type ForestRound } from '../rounds/round';
import { playerAt } from '../rounds/round-base';

export interface WeighedPlacement {
  seat: number;
  generation: number;
  /** Side by side, even if that puts some beyond a torus's edge. */
  cells: readonly Cell[];
  /** How many generations later the land was counted. */
  after: number;
  /** The cells of land that the colony then had, less those that it would have had. At 0 or less, it fizzled. */
  gain: number;
}

/**
 * Follows a round from any moment. Beside its own copy it runs one without each chosen placement, in which all else
 * happens as it did. A Blueprint design is one placement, followed to the end.
 */
export class PlacementWeigher {
  private readonly round: ForestRound;
  private readonly isChosen: (seat: number, event: RoundEvent) => boolean;
  private trials: { seat: number; generation: number; cells: Cell[]; until: number; without: ForestRound }[] =
    [];

  constructor(round: ForestRound, isChosen: (seat: number, event: RoundEvent) => boolean) {
    this.round = copyRound(round);
    this.isChosen = isChosen;
  }

  /** Pre: they are the round's next events. Returns the placements whose time has come, in the order they were made. */
  hear(events: readonly RoundEvent[]): WeighedPlacement[] {
    const weighed: WeighedPlacement[] = [];
    for (const event of inSingleSteps(events)) {
      if (this.round.phase === 'results') break;
      for (const { without } of this.trials) applyEvent(without, event);
      this.beginTrials(event);
      applyEvent(this.round, event);
      weighed.push(...this.endTrials());
    }
    return weighed;
  }

  private beginTrials(event: RoundEvent): void {
    const { forest } = this.round;
    const { generation, width } = forest;
    if (event[0] === 'place' && this.isChosen(event[1], event)) {
      const cells = [...unwrapped(forest, unpackCells(event[2], width))];
      const until = generation + weighedAfterGenerations;
      this.trials.push({ seat: event[1], generation, cells, until, without: copyRound(this.round) });
    }
    if (event[0] !== 'reveal') return;
    const [, grid, designs] = event;
    for (const { seat, cells } of designs) {
      if (cells.length === 0 || !this.isChosen(seat, event)) continue;
      const without = copyRound(this.round);
      applyEvent(without, ['reveal', grid, designs.filter((other) => other.seat !== seat)]);
      // Until the reveal, the round's forest is one empty plot.
      this.trials.push({ seat, generation, cells: unpackCells(cells, width), until: Infinity, without });
    }
  }

  private endTrials(): WeighedPlacement[] {
    const { forest, phase } = this.round;
    const due = this.trials.filter(({ until }) => phase === 'results' || until <= forest.generation);
    this.trials = this.trials.slice(due.length);
    return due.map(({ seat, generation, cells, without }) => {
      const { colony } = playerAt(this.round, seat)!;
      const gain = forest.ledger.land[colony]! - without.forest.ledger.land[colony]!;
      return { seat, generation, cells, after: forest.generation - generation, gain };
    });
  }
}

/** Pre: the events are those of one whole round that has a forest. */
export const weighPlacements = (
  [first, ...rest]: readonly RoundEvent[],
  isChosen: (seat: number, event: RoundEvent) => boolean,
): WeighedPlacement[] => new PlacementWeigher(applyEvent(null, first!) as ForestRound, isChosen).hear(rest);

export const bestOf = (placements: readonly WeighedPlacement[]): WeighedPlacement | undefined =>
  [...placements].sort((a, b) => b.gain - a.gain)[0];
