// Drawings that are made once and then copied, since without a graphics card a copy costs far less than curves do.
import { mostStretch } from './near-painter';
import type { PaintState } from './paint-state';

interface Sprite {
  /** Equal for drawings that differ only in size. */
  name: string;
  /** Its middle, and how far it reaches from there, in CSS pixels. */
  x: number;
  y: number;
  reach: number;
  scale?: number;
}

/** A larger drawing is made afresh each time. Few of that size fit on a screen, and each would take megabytes. */
const largestSidePx = 720;

/** Returns a function that paints a sprite. Its `draw` works around the origin, in CSS pixels. */
export function createSprites() {
  const sheets = new Map<string, { sheet: CanvasRenderingContext2D; half: number }>();

  return (
    context: CanvasRenderingContext2D,
    { density, moving }: PaintState,
    { name, x, y, reach, scale = 1 }: Sprite,
    draw: (sheet: CanvasRenderingContext2D) => void,
  ): void => {
    const half = Math.ceil(reach * density) + 1;
    let drawn = sheets.get(name);
    // While the camera moves, a drawing of another size is stretched, as the forest is.
    if (!drawn || (drawn.half !== half && (!moving || half > mostStretch * drawn.half))) {
      if (2 * half > largestSidePx) {
        context.save();
        context.transform(scale, 0, 0, scale, x, y);
        draw(context);
        context.restore();
        return;
      }
      drawn = { sheet: drawn?.sheet ?? document.createElement('canvas').getContext('2d')!, half };
      sheets.set(name, drawn);
      Object.assign(drawn.sheet.canvas, { width: 2 * half, height: 2 * half });
      drawn.sheet.setTransform(density, 0, 0, density, half, half);
      draw(drawn.sheet);
    }
    // On whole device pixels, a copy is neither blurred nor slow.
    const corner = (middle: number) => (Math.round(middle * density) - half * scale) / density;
    const side = (2 * half * scale) / density;
    context.imageSmoothingEnabled = !moving;
    context.drawImage(drawn.sheet.canvas, corner(x), corner(y), side, side);
  };
}
