// Finds places where a colony may put deer, as a player does at a glance.
import { type Cell, moved } from '@deerwood/shared/life/cells';
import { type Forest, isAlive, landAt } from '@deerwood/shared/life/forest';
import { cellAt, offsetBetween, wrap } from '@deerwood/shared/life/grid';
import { below, pick, type Random } from '@deerwood/shared/life/random';
import type { LiveRound } from '@deerwood/shared/rounds/live/live-round';
import { holderOf, meadowsOf, nextMeadowMove, type Patch } from '@deerwood/shared/rounds/live/meadows';
import type { Search } from '../../bots/search';
import { affordable, shapeRadius } from '../../bots/shapes';

export interface PlacingTurn {
  round: LiveRound;
  colony: number;
  supply: number;
  /** The generation at which the deer will be placed. */
  generation: number;
  random: Random;
}

/** Looking at one cell out of order costs about as much as running this many. */
const cellStepsPerLook = 30;
const triesForFrontier = 24;
const spotsForOpenGround = 6;
/** About as far as a stamp spreads before something stops it. */
const openGroundRadius = 8;
/** A rival's deer spoils this many cells of open ground. */
const cellsPerRivalDeer = 4;
/** Enough cells of a colony's land to tell which meadow it is nearest. */
const landSamples = 64;

export const near = (random: Random, [x, y]: Cell, radius: number): Cell => [
  x + below(random, 2 * radius + 1) - radius,
  y + below(random, 2 * radius + 1) - radius,
];

const fits = (forest: Forest, cells: readonly Cell[]): boolean =>
  cells.every((cell) => cellAt(forest, ...cell));

/** The land that there is to take around a spot, less what rival deer will contest. */
function opennessAt(forest: Forest, colony: number, [x, y]: Cell): number {
  let openness = 0;
  for (let nearY = y - openGroundRadius; nearY <= y + openGroundRadius; nearY++) {
    const row = wrap(nearY, forest.height);
    for (let nearX = x - openGroundRadius; nearX <= x + openGroundRadius; nearX++) {
      const column = wrap(nearX, forest.width);
      const offIsland = forest.edges === 'island' && (row !== nearY || column !== nearX);
      if (offIsland || landAt(forest, column, row) === colony) continue;
      openness += isAlive(forest, column, row) ? -cellsPerRivalDeer : 1;
    }
  }
  return openness;
}

export type Aim = 'atHome' | 'inReach' | 'atFrontier' | 'inOpenGround' | 'forMeadow';

/** One look at the forest, from which spots are then drawn. Around each, a whole shape is within reach. */
export class Survey implements Record<Aim, () => Cell> {
  private readonly turn: PlacingTurn;
  private readonly held: number[] = [];
  private looks: number;
  private target: { meadow: Patch; from: Cell } | null | undefined;

  constructor(turn: PlacingTurn) {
    this.turn = turn;
    const { land } = turn.round.forest;
    for (let cell = land.indexOf(turn.colony); cell >= 0; cell = land.indexOf(turn.colony, cell + 1))
      this.held.push(cell);
    this.looks = land.length / cellStepsPerLook + this.held.length;
  }

  /** The meadow that `forMeadow` has aimed at. */
  get meadow(): Patch | undefined {
    return this.target?.meadow;
  }

  /** Returns the work done since it was last asked, in cell-steps. */
  takeCost(): number {
    const cost = Math.ceil(this.looks * cellStepsPerLook);
    this.looks = 0;
    return cost;
  }

  /** A cell of the colony's land, or any cell if it has none. */
  atHome(): Cell {
    const { round, random } = this.turn;
    if (this.held.length === 0) return this.anywhere();
    const cell = pick(random, this.held);
    return [cell % round.forest.width, Math.floor(cell / round.forest.width)];
  }

  inReach(): Cell {
    return this.stride === Infinity ? this.anywhere() : near(this.turn.random, this.atHome(), this.stride);
  }

  /** On land that is still to be won, if there is any. */
  atFrontier(): Cell {
    const { round, colony } = this.turn;
    for (let tries = 0; tries < triesForFrontier; tries++) {
      this.looks++;
      const spot = cellAt(round.forest, ...this.inReach());
      if (spot && landAt(round.forest, ...spot) !== colony) return spot;
    }
    return this.atHome();
  }

  inOpenGround(): Cell {
    const { round, colony } = this.turn;
    this.looks += spotsForOpenGround * (2 * openGroundRadius + 1) ** 2;
    const spots = Array.from({ length: spotsForOpenGround }, () => this.atFrontier());
    const openness = spots.map((spot) => opennessAt(round.forest, colony, spot));
    return spots[openness.indexOf(Math.max(...openness))]!;
  }

  /** In the nearest meadow that is still to be won, or as far towards it as reach allows. With none, at the frontier. */
  forMeadow(): Cell {
    if (this.target === undefined) this.target = this.nearestMeadow();
    if (!this.target) return this.atFrontier();
    const { meadow, from } = this.target;
    const { round, random } = this.turn;
    const [dx, dy] = offsetBetween(round.forest, from, near(random, meadow.centre, meadow.radius >> 1));
    const part = Math.min(1, this.stride / Math.max(1, Math.abs(dx), Math.abs(dy)));
    return [from[0] + Math.round(dx * part), from[1] + Math.round(dy * part)];
  }

  /** How far from the colony's land a shape's middle may be. */
  private get stride(): number {
    const { reach } = this.turn.round.rules;
    return reach === null || this.held.length === 0 ? Infinity : Math.max(0, reach - shapeRadius);
  }

  private anywhere(): Cell {
    const { round, random } = this.turn;
    return [below(random, round.forest.width), below(random, round.forest.height)];
  }

  /** Once the next are announced, the open ones have too little left to pay. */
  private nearestMeadow() {
    const { round, colony } = this.turn;
    const { forest } = round;
    const announced = nextMeadowMove(round)?.announced ?? [];
    const meadows = announced.length > 0 ? announced : meadowsOf(round);
    const land = Array.from({ length: landSamples }, () => this.atHome());
    this.looks += meadows.length * landSamples;
    const ways = meadows.map((meadow) => {
      const gaps = land.map((cell) => {
        const [dx, dy] = offsetBetween(forest, cell, meadow.centre);
        return dx * dx + dy * dy;
      });
      const gap = Math.min(...gaps);
      return { meadow, gap, from: land[gaps.indexOf(gap)]! };
    });
    ways.sort((a, b) => a.gap - b.gap);
    const isOthers = ({ meadow }: { meadow: Patch }) => {
      this.looks += (2 * meadow.radius + 1) ** 2;
      return holderOf(forest, meadow) !== colony;
    };
    return ways.find(isOthers) ?? null;
  }
}

/** Puts any one of the shapes at a spot, with no thought of what will come of it. */
export function* stamp(turn: PlacingTurn, shapes: readonly Cell[][], aim: Aim): Search {
  const choices = affordable(shapes, turn.supply);
  if (choices.length === 0) return;
  const spots = new Survey(turn);
  let best: Cell[] | undefined;
  for (let tries = 0; tries < 4 && !best; tries++) {
    const cells = moved(pick(turn.random, choices), ...spots[aim]());
    if (fits(turn.round.forest, cells)) best = cells;
  }
  yield { cellSteps: spots.takeCost(), best };
}
