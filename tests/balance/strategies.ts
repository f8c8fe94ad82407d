// Scripted stand-ins for people: players of each skill, and mindless habits.

import { shapesOf } from '@deerwood/server/bots/shapes';
import { type Aim, near, Survey, stamp } from '@deerwood/server/rounds/live/spots';
import { type Cell, moved } from '@deerwood/shared/life/cells';
import { wrap } from '@deerwood/shared/life/grid';
import { pick } from '@deerwood/shared/life/random';
import type { PatternId } from '@deerwood/shared/patterns/library';
import { previewSpread, weighedAfterGenerations } from '@deerwood/shared/rounds/live/foresight';
import type { Style } from './styles';
import { levels } from './styles';

/** As quick as the hard bot, so that supply is the limit and no strategy loses for being slow. */
const briskSeconds = levels.hard.paceSeconds;

export function always(id: PatternId, paceSeconds = briskSeconds): Style {
  const shapes = shapesOf(id);
  return { ...levels.middle, paceSeconds, place: (turn) => stamp(turn, shapes, 'atFrontier') };
}

/** Puts one stamp at the frontier, and takes long enough over it to leave some supply unspent. */
export const newcomer = (id: PatternId): Style => always(id, [6, 10]);

/** The middle bot's choices, made as fast as supply allows. */
export const brisk: Style = { ...levels.middle, paceSeconds: [2, 4] };

const bursts = shapesOf('r-pentomino');

/** About as fast as someone can choose a spot, and as supply allows. */
const personsPace = [4, 6] as const;

const person = (place: Style['place']): Style => ({ ...levels.middle, paceSeconds: personsPace, place });
const aiming = (aim: Aim): Style => person((turn) => stamp(turn, bursts, aim));

/** All place R-pentominoes at a person's pace, and differ only in where. */
export const people = {
  blind: aiming('inReach'),
  border: aiming('atFrontier'),
  'open ground': aiming('inOpenGround'),
  'best of three previews': person(function* (turn) {
    const { round, colony, supply, random } = turn;
    if (supply < bursts[0]!.length) return;
    const spots = new Survey(turn);
    const ideas = Array.from({ length: 3 }, () => moved(pick(random, bursts), ...spots.atFrontier()));
    const gains = ideas.map(
      (cells) => previewSpread(round.forest, colony, cells, weighedAfterGenerations).length,
    );
    yield { cellSteps: spots.takeCost(), best: ideas[gains.indexOf(Math.max(...gains))] };
  }),
  meadows: aiming('forMeadow'),
};

/** Waits until supply is full, then spends it all at once along the frontier. */
export const hoarder: Style = {
  ...levels.middle,
  paceSeconds: briskSeconds,
  *place(turn) {
    if (turn.supply < turn.round.rules.supplyCap) return;
    const spots = new Survey(turn);
    const best = Array.from({ length: Math.floor(turn.supply / 5) }, () =>
      moved(pick(turn.random, bursts), ...spots.atFrontier()),
    ).flat();
    yield { cellSteps: spots.takeCost(), best };
  },
};

/** Each deer dies at once, but claims its cell and carries reach further. */
export const trail: Style = {
  ...levels.middle,
  paceSeconds: [1.25, 1.5],
  *place(turn) {
    const spots = new Survey(turn);
    yield { cellSteps: spots.takeCost(), best: [spots.atFrontier()] };
  },
};

/** Spends a Blueprint's whole budget on a wandering line, as a finger does. */
export const scribbler: Style = {
  ...levels.middle,
  *design({ round: { rules }, budget, random }) {
    const drawn = new Map<string, Cell>();
    let pen: Cell = [rules.plotSide >> 1, rules.plotSide >> 1];
    while (drawn.size < budget) {
      drawn.set(String(pen), pen);
      const [x, y] = near(random, pen, 1);
      pen = [wrap(x, rules.plotSide), wrap(y, rules.plotSide)];
    }
    yield { cellSteps: 0, best: [...drawn.values()] };
  },
};
