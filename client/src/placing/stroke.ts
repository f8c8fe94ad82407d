// Drawing deer by dragging. A stroke that starts on a deer rubs out, and any other draws.
import type { Cell } from '@deerwood/shared/life/cells';
import type { Drag } from '../board/input';

/**
 * Returns a function from a drawing and the next step of a drag to the drawing after it: the same one if nothing
 * changes. A cancelled stroke, such as the first finger of a pinch, leaves the drawing as it found it.
 */
export function createStroke(): (
  cells: readonly Cell[],
  drag: Pick<Drag, 'phase' | 'cell'>,
) => readonly Cell[] {
  let rubbing = false;
  let before: readonly Cell[] = [];
  return (cells, { phase, cell }) => {
    if (phase === 'cancel') return before;
    const others = cells.filter(([x, y]) => x !== cell[0] || y !== cell[1]);
    const there = others.length < cells.length;
    if (phase === 'start') [rubbing, before] = [there, cells];
    if (phase === 'end' || there !== rubbing) return cells;
    return rubbing ? others : [...cells, cell];
  };
}
