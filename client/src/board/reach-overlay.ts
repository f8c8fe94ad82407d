// Shows where a colony may place deer, by veiling everywhere else.
import type { Forest } from '@deerwood/shared/life/forest';
import { wrap } from '@deerwood/shared/life/grid';
import { groundOverlays, memoizeLast, type Overlay } from './paint-state';
import { rectOf } from './view';

/** Returns 1 for each cell within `distance` of the colony's land along both axes, in reading order. */
export function cellsInReach(
  { land, width, height, edges }: Forest,
  colony: number,
  distance: number,
): Uint8Array {
  // Growing by a square is growing along the rows, and then along the columns.
  function grow(
    from: Uint8Array,
    mark: number,
    lines: number,
    lineStride: number,
    length: number,
    stride: number,
  ) {
    const grown = new Uint8Array(from.length);
    for (let line = 0; line < lines; line++) {
      let doneTo = -Infinity;
      for (let i = 0; i < length; i++) {
        if (from[line * lineStride + i * stride] !== mark) continue;
        for (let near = Math.max(doneTo, i - distance); near <= i + distance; near++) {
          if (edges === 'torus' || (near >= 0 && near < length))
            grown[line * lineStride + wrap(near, length) * stride] = 1;
        }
        doneTo = i + distance + 1;
      }
    }
    return grown;
  }
  return grow(grow(land, colony, height, width, width, 1), 1, width, 1, height, width);
}

/**
 * A colony without land may place anywhere, so then nothing is shown. Keep the overlay between frames.
 * Reach is measured in the forest on show, or else in `from`.
 */
export function reach(
  colony: number,
  distance: number,
  { veil = 1, from }: { veil?: number; from?: Forest } = {},
): Overlay {
  const cellsFor = memoizeLast<Uint8Array>();
  const overlay: Overlay = (context, state) => {
    const { forest, visible, tones } = state;
    if (forest.ledger.land[colony] === 0) return;
    const cells = cellsFor(`${state.revision}`, () => cellsInReach(from ?? forest, colony, distance));
    const within = (x: number, y: number) =>
      cells[wrap(y, forest.height) * forest.width + wrap(x, forest.width)];
    const right = visible.left + visible.width;
    const line = new Path2D();
    context.fillStyle = tones.veil;
    context.globalAlpha = veil;
    for (let y = visible.top; y < visible.top + visible.height; y++) {
      for (let x = visible.left, runStart = x; x < right; x++) {
        const here = within(x, y);
        if (y > visible.top && here !== within(x, y - 1))
          line.rect(...rectOf(state, { left: x, top: y, width: 1, height: 0 }, 0.5));
        if (x + 1 < right && here === within(x + 1, y)) continue;
        if (x + 1 < right) line.rect(...rectOf(state, { left: x + 1, top: y, width: 0, height: 1 }, 0.5));
        if (!here)
          context.fillRect(...rectOf(state, { left: runStart, top: y, width: x + 1 - runStart, height: 1 }));
        runStart = x + 1;
      }
    }
    context.globalAlpha = 1;
    context.fillStyle = `${tones.ink}80`;
    context.fill(line);
  };
  groundOverlays.add(overlay);
  return overlay;
}
