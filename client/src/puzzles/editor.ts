// The deer that a player is trying in a puzzle, and what each tap, stroke and button does to them.
import { boundsOf, type Cell, flipped, moved, normalised, turned } from '@deerwood/shared/life/cells';
import { cellAt } from '@deerwood/shared/life/grid';
import type { PatternId } from '@deerwood/shared/patterns/library';
import type { Attempt } from '@deerwood/shared/puzzles/attempt';
import {
  type Fault,
  faultOf,
  gathered,
  type Puzzle,
  shapesOf,
  stampOf,
} from '@deerwood/shared/puzzles/puzzle';
import { batch, computed, signal } from '@preact/signals';
import type { Drag } from '../board/input';
import { createStroke } from '../placing/stroke';

export type PuzzleEditor = ReturnType<typeof createPuzzleEditor>;

function middleOf(cells: readonly Cell[]): Cell {
  const { left, top, width, height } = boundsOf(cells);
  return [left + (width >> 1), top + (height >> 1)];
}

function centredOn(shape: readonly Cell[], [x, y]: Cell): Cell[] {
  const [middleX, middleY] = middleOf(shape);
  return moved(shape, x - middleX, y - middleY);
}

/** `refuse` is told why a stroke drew no deer. */
export function createPuzzleEditor(puzzle: Puzzle, saved: Attempt, refuse: (fault: Fault) => void) {
  const { grid, budget, stamps } = puzzle;
  const draws = stamps.length === 0;
  const wrapped = (cells: readonly Cell[]) => cells.map((cell) => cellAt(grid, ...cell) ?? cell);

  /** Each in one piece, even over a torus's seam. The last is the one that the buttons act on. */
  const placed = signal<Attempt>(saved.map((cells) => moved(gathered(grid, cells), ...cells[0]!)));
  const shape = signal<readonly Cell[]>(
    draws ? [] : normalised(placed.peek().at(-1) ?? shapesOf(stamps[0]!)[0]!),
  );
  const stroke = createStroke();

  const attempt = computed((): Attempt => placed.value.map(wrapped));
  /** A stamp may rest where it is not allowed, on its way to where it is. */
  const faults = computed(() => {
    const allowed: Cell[][] = [];
    return placed.value.map((cells) => {
      const fault = faultOf(puzzle, [...allowed, wrapped(cells)]);
      if (!fault) allowed.push(wrapped(cells));
      return fault;
    });
  });

  function changeLast(change: (cells: readonly Cell[]) => readonly Cell[]): void {
    const last = placed.value.at(-1);
    if (last) placed.value = [...placed.value.slice(0, -1), change(last)];
  }

  const reshape = (change: (cells: readonly Cell[]) => Cell[]) =>
    batch(() => {
      const isHeld = `${normalised(placed.value.at(-1) ?? [])}` === `${normalised(shape.value)}`;
      shape.value = change(shape.value);
      if (isHeld) changeLast((cells) => centredOn(shape.value, middleOf(cells)));
    });

  const touches = (cells: readonly Cell[], [x, y]: Cell) =>
    wrapped(cells).some((cell) => Math.abs(cell[0] - x) <= 1 && Math.abs(cell[1] - y) <= 1);

  return {
    draws,
    placed,
    shape,
    attempt,
    faults,
    stamp: computed(() => stampOf(puzzle, shape.value)),
    left: computed(() => budget - placed.value.flat().length),
    ghostAt: (cell: Cell): Cell[] => centredOn(shape.value, cell),
    choose(stamp: PatternId): void {
      shape.value = shapesOf(stamp)[0]!;
    },
    /** Picks up an earlier stamp that is there. Otherwise puts one down, in place of the latest if need be. */
    tap(cell: Cell): void {
      const earlier = placed.value.slice(0, -1).find((cells) => touches(cells, cell));
      const kept = placed.value.filter((cells) => cells !== earlier && (earlier || !touches(cells, cell)));
      while (!earlier && kept.flat().length + shape.value.length > budget) kept.pop();
      batch(() => {
        if (earlier) shape.value = normalised(earlier);
        placed.value = [...kept, earlier ?? centredOn(shape.value, cell)];
      });
    },
    drag(drag: Drag): void {
      const before = placed.value.flat();
      let cells = stroke(before, drag);
      if (cells === before) return;
      // A single deer is moved, which spares a tap on each try.
      if (budget === 1) cells = cells.slice(-1);
      const fault = cells.length >= before.length ? faultOf(puzzle, [cells]) : undefined;
      if (!fault) placed.value = cells.length > 0 ? [cells] : [];
      else if (drag.phase === 'start') refuse(fault);
    },
    turn: () => reshape(turned),
    flip: () => reshape(flipped),
    nudge: (dx: number, dy: number) => changeLast((cells) => moved(cells, dx, dy)),
    /** Takes back the latest stamp, or a whole drawing. */
    remove(): void {
      placed.value = placed.value.slice(0, -1);
    },
  };
}
