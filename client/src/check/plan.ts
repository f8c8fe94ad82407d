// A student's plan: their own forest, and the two generations that they worked out from it. The browser keeps it.
import { makeDrawing, parseDrawing } from '@deerwood/shared/activities/answers';
import { type WrongCell, wrongCellsIn } from '@deerwood/shared/check/check';
import { arrayOf, type Printout, stepsOf } from '@deerwood/shared/check/printout';
import type { Cell } from '@deerwood/shared/life/cells';
import type { Edges, Grid } from '@deerwood/shared/life/grid';
import { conway } from '@deerwood/shared/life/rule';
import { stored } from '../browser/storage';

export const planSides = [6, 8, 10, 12];

export interface Plan {
  side: number;
  edges: Edges;
  /** Of generations 0, 1 and 2. */
  drawings: string[];
}

export const blankDrawings = ['', '', ''];

export const storedPlan = stored<Plan>({
  key: 'check.plan',
  version: 1,
  initial: { side: 8, edges: 'island', drawings: blankDrawings },
  parse(value) {
    const { side, edges, drawings } = Object(value);
    const isDrawn =
      Array.isArray(drawings) && drawings.length === 3 && drawings.every((each) => typeof each === 'string');
    return isDrawn && planSides.includes(side) && ['island', 'torus'].includes(edges)
      ? { side, edges, drawings }
      : undefined;
  },
});

export const gridOf = ({ side, edges }: Plan): Grid => ({ width: side, height: side, edges });

export const deerOf = (plan: Plan, generation: number): Cell[] =>
  parseDrawing(gridOf(plan), plan.drawings[generation]!);

export function toggled(plan: Plan, generation: number, [x, y]: Cell): Plan {
  const deer = deerOf(plan, generation);
  const others = deer.filter((cell) => cell[0] !== x || cell[1] !== y);
  const drawing = makeDrawing(gridOf(plan), others.length < deer.length ? others : [...deer, [x, y]]);
  return { ...plan, drawings: plan.drawings.map((each, i) => (i === generation ? drawing : each)) };
}

export function printoutOf(plan: Plan): Printout {
  const grid = gridOf(plan);
  return {
    ...grid,
    generations: plan.drawings.map((_, number) => ({ number, cells: arrayOf(grid, deerOf(plan, number)) })),
  };
}

/** Returns the wrong cells of the first generation that has any. */
export function mistakesIn(plan: Plan): WrongCell[] {
  const printout = printoutOf(plan);
  const wrong = stepsOf(printout).map((step) => wrongCellsIn(printout, step, conway, plan.edges));
  return wrong.find((cells) => cells.length > 0) ?? [];
}
