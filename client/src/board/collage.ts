// One frame's meadows, names and badges, from the bottom up. Those that keep their place in the forest become decals.
// The others are loose, and are painted over the picture.
import type { Bounds } from '@deerwood/shared/life/cells';
import type { Decal } from './decals';
import { overlap } from './label-layout';
import type { PaintState } from './paint-state';
import { type Bitmap, bitmapOf } from './pixels';
import { contains, rectOf } from './view';

type Context = CanvasRenderingContext2D;

/** A drawing that is made once and then copied. A sheet that is drawn on again makes a new sprite. */
export interface Sprite {
  id: number;
  sheet: Context;
  width: number;
  height: number;
  bitmap?: Bitmap;
}

let spritesMade = 0;
export const spriteOn = (sheet: Context): Sprite => ({
  id: spritesMade++,
  sheet,
  width: sheet.canvas.width,
  height: sheet.canvas.height,
});

export interface Collage {
  /** `left` and `top` are whole device pixels. */
  stick(sprite: Sprite, left: number, top: number, opacity?: number): void;
  /** Adds what is always loose. It is painted in CSS pixels, no further than `reach` from its origin at `x` and `y`. */
  draw(x: number, y: number, reach: number, paint: (context: Context) => void): void;
}

/** Returns whether anything that it added is still being animated. */
export type CollagePainter = (collage: Collage, state: PaintState) => boolean;

/** `earlier` holds the keys of the last frame's sprites. Without it everything is loose. */
export function createCollage(state: PaintState, earlier?: ReadonlySet<string>) {
  const { density, origin, forest, moving } = state;
  const decals: Decal[] = [];
  const keys = new Set<string>();
  const loose: { box: Bounds; paint: (context: Context) => void }[] = [];
  const [x, y, across, down] = rectOf(state, state.visible);
  const land = { left: x * density, top: y * density, width: across * density, height: down * density };
  /** What reaches past a shore must stay loose, since the sea has no cells and the beach is painted afterwards. */
  const isOnLand = ({ left, top, width, height }: Bounds) =>
    forest.edges === 'torus' || (contains(land, [left, top]) && contains(land, [left + width, top + height]));

  return {
    decals,
    keys,
    stick(sprite: Sprite, left: number, top: number, opacity = 1): void {
      const box = { left, top, width: sprite.width, height: sprite.height };
      const key = `${sprite.id} ${left - origin[0]} ${top - origin[1]}`;
      keys.add(key);
      // A moving camera pushes along whatever is at the edge, and moving a decal costs more than copying a sprite.
      const stays = earlier && opacity === 1 && (!moving || earlier.has(key));
      if (stays && isOnLand(box) && !loose.some((under) => overlap(box, under.box))) {
        sprite.bitmap ??= bitmapOf(sprite.sheet);
        decals.push({ key, bitmap: sprite.bitmap, left, top });
        return;
      }
      loose.push({
        box,
        paint(context) {
          context.globalAlpha = opacity;
          context.drawImage(sprite.sheet.canvas, left, top);
        },
      });
    },
    draw(x: number, y: number, reach: number, paint: (context: Context) => void): void {
      const side = 2 * reach * density;
      loose.push({
        box: { left: (x - reach) * density, top: (y - reach) * density, width: side, height: side },
        paint(context) {
          context.save();
          context.globalAlpha = 1;
          context.transform(density, 0, 0, density, x * density, y * density);
          paint(context);
          context.restore();
        },
      });
    },
    /** `stretch` is that of the picture on which the collage lies. */
    paintLoose(context: Context, stretch = 1): void {
      context.setTransform(stretch, 0, 0, stretch, 0, 0);
      context.imageSmoothingEnabled = !moving;
      for (const { paint } of loose) paint(context);
    },
  };
}
