// Drawings that are made once and then copied, since without a graphics card a copy costs far less than curves do.
import { type Collage, type Sprite, spriteOn } from './collage';
import { mostStretch } from './near-painter';
import type { PaintState } from './paint-state';
import { createSheet } from './pixels';

interface Placing {
  /** Equal for one drawing at any zoom. Two that are shown together at different sizes need different names. */
  name: string;
  /** Its middle, and how far it reaches from there, in CSS pixels. */
  x: number;
  y: number;
  reach: number;
  scale?: number;
}

/** A larger drawing is made afresh each time. Few of that size fit on a screen, and each would take megabytes. */
const largestSidePx = 720;

/** Returns a function that adds a drawing to a collage. Its `draw` works around the origin, in CSS pixels. */
export function createSprites() {
  const sprites = new Map<string, Sprite & { half: number; reach: number; density: number }>();

  return (
    collage: Collage,
    { density, moving }: PaintState,
    { name, x, y, reach, scale = 1 }: Placing,
    draw: (sheet: CanvasRenderingContext2D) => void,
  ): void => {
    const half = Math.ceil(reach * density) + 1;
    let sprite = sprites.get(name);
    const isExact = sprite?.reach === reach && sprite.density === density;
    // While the camera moves, a drawing of another size is stretched, as the forest is.
    if (!sprite || (moving ? half > mostStretch * sprite.half : !isExact)) {
      if (2 * half > largestSidePx) {
        collage.draw(x, y, reach * scale, (context) => {
          context.scale(scale, scale);
          draw(context);
        });
        return;
      }
      const sheet = sprite?.sheet ?? createSheet(1, 1);
      Object.assign(sheet.canvas, { width: 2 * half, height: 2 * half });
      sheet.setTransform(density, 0, 0, density, half, half);
      draw(sheet);
      sprite = { ...spriteOn(sheet), half, reach, density };
      sprites.set(name, sprite);
    }
    if (sprite.half === half && scale === 1) {
      collage.stick(sprite, Math.round(x * density) - half, Math.round(y * density) - half);
      return;
    }
    const [{ canvas }, shown] = [sprite.sheet, (half * scale) / density];
    collage.draw(x, y, shown, (context) => context.drawImage(canvas, -shown, -shown, 2 * shown, 2 * shown));
  };
}
