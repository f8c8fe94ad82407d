// Looking ahead: a small part of the forest is copied and run on its own. Previews and bots both do it.
import { boundsOf, type Cell, moved } from '../../life/cells';
import {
  claimLand,
  copyForest,
  createForest,
  type Forest,
  isAlive,
  placeCells,
  placeDeer,
} from '../../life/forest';
import { offsetBetween, smallestSide, wrap } from '../../life/grid';
import { wild } from '../../life/ledger';
import { step } from '../../life/step';

/**
 * A forecast made in a window is very good but not certain: nothing comes in from beyond its margin, and a birth
 * that is tied between colonies may fall another way.
 */
export interface ForestWindow {
  /** Where the copy's cell (0, 0) lies in the real forest. */
  left: number;
  top: number;
  copy: Forest;
}

/** Long enough for a stamp to spread, and soon enough for its player to remember it: five seconds at the usual speed. */
export const weighedAfterGenerations = 40;

/** The start and length of the window along one side. It stops at a shore, and laps a torus only once. */
function spanAlong(side: number, island: boolean, start: number, length: number): [number, number] {
  const taken = Math.min(Math.max(length, smallestSide), side);
  if (island) return [Math.min(Math.max(start, 0), side - taken), taken];
  return [taken === side ? 0 : wrap(start, side), taken];
}

/** Pre: there is at least one cell. Cells may lie beyond a torus's edge, or on both sides of it. */
export function windowAround(forest: Forest, cells: readonly Cell[], margin: number): ForestWindow {
  const first = cells[0]!;
  const bounds = boundsOf(
    moved(
      cells.map((cell) => offsetBetween(forest, first, cell)),
      ...first,
    ),
  );
  const island = forest.edges === 'island';
  const [left, width] = spanAlong(forest.width, island, bounds.left - margin, bounds.width + 2 * margin);
  const [top, height] = spanAlong(forest.height, island, bounds.top - margin, bounds.height + 2 * margin);

  // It keeps the forest's kind of edges, so that it is right wherever it reaches a shore or goes all the way round.
  const copy = createForest({ ...forest, width, height });
  copy.generation = forest.generation;
  for (let y = 0; y < height; y++) {
    const row = (top + y) % forest.height;
    for (let x = 0; x < width; x++) {
      const column = (left + x) % forest.width;
      const colony = forest.land[row * forest.width + column]!;
      if (isAlive(forest, column, row)) placeDeer(copy, x, y, colony);
      else if (colony !== wild) claimLand(copy, x, y, colony);
    }
  }
  return { left, top, copy };
}

/** Copies a window that was cut around these cells, and puts the colony's deer on them. */
export function withDeer(
  forest: Forest,
  { left, top, copy }: ForestWindow,
  colony: number,
  cells: readonly Cell[],
): Forest {
  const changed = copyForest(copy);
  const inside = moved(cells, -left, -top);
  const torus = forest.edges === 'torus';
  placeCells(
    changed,
    torus ? inside.map(([x, y]) => [wrap(x, forest.width), wrap(y, forest.height)]) : inside,
    colony,
  );
  return changed;
}

export function runAhead(copy: Forest, generations: number): void {
  for (let i = 0; i < generations; i++) step(copy);
}

/**
 * The cells of the forest that the colony would hold after so many generations if it placed these deer now,
 * and would not hold otherwise. The forest is unchanged.
 */
export function previewSpread(
  forest: Forest,
  colony: number,
  cells: readonly Cell[],
  generations: number,
): Cell[] {
  if (cells.length === 0) return [];
  // Herds advance at most half a cell a generation for long. This covers the deer, and what comes to meet them.
  const view = windowAround(forest, cells, Math.ceil(1.5 * generations));
  const placed = withDeer(forest, view, colony, cells);
  runAhead(placed, generations);
  runAhead(view.copy, generations);

  const { left, top, copy } = view;
  const won: Cell[] = [];
  for (let cell = 0; cell < copy.land.length; cell++) {
    if (placed.land[cell] !== colony || copy.land[cell] === colony) continue;
    won.push([
      (left + (cell % copy.width)) % forest.width,
      (top + Math.floor(cell / copy.width)) % forest.height,
    ]);
  }
  return won;
}
