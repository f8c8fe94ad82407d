// The textures of colonies' ground, as small tiles of marks. They tell land apart without colour.

export const markShift = 7;
/** Added to a shade of the woods where a texture has a mark. */
export const markBit = 1 << markShift;

/** How far a place is from the nearest whole number. */
const off = (value: number): number => Math.abs(value - Math.round(value));

/** Whether a place in the tile is marked. Both `x` and `y` run from 0 to 1. Looks store places in this list. */
const patterns: readonly ((x: number, y: number) => boolean)[] = [
  (x, y) => off(x + y) < 0.16, // rising stripes
  (x, y) => Math.hypot(x - 0.5, y - 0.5) < 0.27, // dots
  (_, y) => off(y) < 0.14, // furrows
  (x, y) => x < 0.5 !== y < 0.5, // checks
  (x, y) => off(x - y) < 0.16, // falling stripes
  (x, y) => Math.min(off(x), off(y)) < 0.07, // net
  (x) => off(x) < 0.14, // posts
  (x, y) => off(y + off(x)) < 0.15, // zigzags
  () => false,
];

/** No look has it. It is for ground on which cells are counted. */
export const plainTexture = patterns.length - 1;

export interface Textures {
  /** In device pixels. */
  side: number;
  /** For each texture and each pixel in reading order, a bit for whether it is marked, and for the 31 to its right. */
  tiles: Int32Array[];
}

const drawn: Record<number, Textures> = {};

/** For cells of `scale` device pixels. A tile is fine enough to show on a patch of a few cells. */
export function texturesFor(scale: number, density: number): Textures {
  const side = 2 * Math.round(Math.min(10 * density, Math.max(5 * density, 0.5 * scale)));
  const middleOf = (pixel: number) => (pixel + 0.5) / side;
  drawn[side] ??= {
    side,
    tiles: patterns.map((isMarked) => {
      const marks = Uint8Array.from(
        { length: side * side },
        (_, at) => +isMarked(middleOf(at % side), middleOf(Math.floor(at / side))),
      );
      return new Int32Array(side * side).map((run, at) => {
        for (let bit = 0; bit < 32; bit++) run |= marks[at - (at % side) + ((at + bit) % side)]! << bit;
        return run;
      });
    }),
  };
  return drawn[side];
}
