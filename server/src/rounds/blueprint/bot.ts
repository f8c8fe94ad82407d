// How bots fill a Blueprint plot.

import { ticksPerSecond } from '@deerwood/shared/game/time';
import { type Cell, moved } from '@deerwood/shared/life/cells';
import { createForest, placeCells } from '@deerwood/shared/life/forest';
import type { Random } from '@deerwood/shared/life/random';
import { below, pick } from '@deerwood/shared/life/random';
import { type BlueprintRound, budgetOf } from '@deerwood/shared/rounds/blueprint/blueprint-round';
import type { BotLevel } from '@deerwood/shared/rounds/bot-levels';
import { runAhead } from '@deerwood/shared/rounds/live/foresight';
import type { Bot, BotIntent, BotTools } from '../../bots/bots';
import type { Search } from '../../bots/search';
import { affordable, shapeRadius, spreadingShapes, trayShapes } from '../../bots/shapes';

interface DesignTurn {
  round: BlueprintRound;
  budget: number;
  random: Random;
}

export type DesignStyle = (turn: DesignTurn) => Search;

const designTicks = 20 * ticksPerSecond;
/** A design is tried alone on a torus of this side, which is about as far as it gets before rivals stop it. */
const trialSide = 64;
/** Land is taken early, so the trial covers the first part of the round, in pieces that keep each effort short. */
const trialPieces = 4;
const generationsPerPiece = 50;

/** At most `count` of the shapes, anywhere in the plot, and within the budget. */
function scatter({ round, budget, random }: DesignTurn, shapes: readonly Cell[][], count: number): Cell[] {
  const { plotSide } = round.rules;
  const along = () => shapeRadius + below(random, Math.max(1, plotSide - 2 * shapeRadius));
  const cells: Cell[] = [];
  for (let i = 0; i < count; i++) {
    const choices = affordable(shapes, budget - cells.length);
    if (choices.length === 0) break;
    cells.push(...moved(pick(random, choices), along(), along()));
  }
  return cells.filter((cell) => Math.max(...cell) < plotSide);
}

function* untestedDesign(turn: DesignTurn, shapes: readonly Cell[][], count: number): Search {
  yield { cellSteps: turn.round.rules.plotSide ** 2, best: scatter(turn, shapes, count) };
}

function* testedDesign(turn: DesignTurn, designsTried: number): Search {
  yield* untestedDesign(turn, spreadingShapes, Infinity);
  let best = 0;
  for (let tried = 0; tried < designsTried; tried++) {
    const cells = scatter(turn, spreadingShapes, Infinity);
    const trial = createForest({ width: trialSide, height: trialSide, rule: turn.round.forest.rule });
    placeCells(trial, cells, 1);
    let landHeld = 0;
    for (let piece = 0; piece < trialPieces; piece++) {
      runAhead(trial, generationsPerPiece);
      landHeld += trial.ledger.land[1]!;
      yield { cellSteps: trialSide ** 2 * generationsPerPiece };
    }
    if (landHeld > best) yield { cellSteps: 0, best: cells };
    best = Math.max(best, landHeld);
  }
}

export const designStyles: Record<BotLevel, DesignStyle> = {
  easy: (turn) => untestedDesign(turn, trayShapes, 2),
  middle: (turn) => untestedDesign(turn, spreadingShapes, 1),
  keen: (turn) => testedDesign(turn, 2),
  clever: (turn) => testedDesign(turn, 5),
  sharp: (turn) => testedDesign(turn, 12),
  hard: (turn) => testedDesign(turn, 24),
};

export function createBlueprintBot(design: DesignStyle, { searcher, random }: BotTools): Bot<BlueprintRound> {
  let ticksLeft: number | undefined;
  let entered = false;

  return (round, { seat, ready }) => {
    if (round.phase !== 'design' || ready) {
      searcher.begin();
      return [];
    }
    const budget = budgetOf(round, seat);
    if (ticksLeft === undefined) {
      searcher.begin(design({ round, budget, random }));
      ticksLeft = designTicks - below(random, designTicks / 2);
    }
    const finished = --ticksLeft <= 0 || round.countdown <= 1;
    // Its first design is entered too, in case the host closes early.
    if (!searcher.best || (entered && !finished)) return [];
    entered = true;
    const moment = { round: round.number, turn: round.turn };
    // A budget shrinks when a teammate joins.
    const entry: BotIntent = { type: 'enter', ...moment, cells: searcher.best.slice(0, budget) };
    return finished ? [entry, { type: 'ready', ...moment, ready: true }] : [entry];
  };
}
