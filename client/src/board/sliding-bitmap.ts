// A bitmap whose picture can be moved without copying it.
//
// Pixels lie in reading order, so moving a picture right by 2 and down by 1 moves every pixel `width + 2` places on.
// It comes to the same if the bitmap begins that many places earlier. So it is a window on a longer array.
import type { Bitmap } from './pixels';

/** The room above and below. Only when the window has used it up is the picture copied back to the middle. */
const spareRows = 128;

export interface SlidingBitmap extends Bitmap {
  /** Replaces `pixels`. What comes into sight is left over from elsewhere, and must be painted. */
  slide(dx: number, dy: number): void;
}

export function createSlidingBitmap(width: number, height: number): SlidingBitmap {
  const [length, middle] = [width * height, width * spareRows];
  const store = new Int32Array(length + 2 * middle);
  let start = middle;
  return {
    width,
    height,
    pixels: store.subarray(start, start + length),
    slide(dx, dy) {
      const shift = dy * width + dx;
      if (Math.abs(shift) >= length) return;
      if (Math.abs(start - shift - middle) <= middle) start -= shift;
      else {
        const kept = start + Math.max(0, -shift);
        store.copyWithin(middle + Math.max(0, shift), kept, kept + length - Math.abs(shift));
        start = middle;
      }
      this.pixels = store.subarray(start, start + length);
    },
  };
}
