// Colours as 32-bit numbers, and pictures made of them, for painting without a canvas call per cell.
import { channelsOf } from '@deerwood/shared/game/palette';

/** Red is the lowest byte, then green, blue and opacity: an image's order, on a little-endian machine. */
export type Pixel = number;

export interface Bitmap {
  width: number;
  height: number;
  pixels: Int32Array<ArrayBuffer>;
}

const opaque = 0xff << 24;

export const pixelOf = (hex: string): Pixel =>
  channelsOf(hex).reduce((pixel, channel, i) => pixel | (channel << (8 * i)), opaque);

/**
 * Red and blue lie two bytes apart, so one multiplication scales both and neither spills into the other.
 * `amount` is a whole number from 0 (all `under`) to 256 (all `over`).
 */
export function blend(under: Pixel, over: Pixel, amount: number): Pixel {
  // `under` × 256, and then `amount` times the way from there to `over`.
  const redBlue = ((under & 0xff00ff) << 8) + Math.imul((over & 0xff00ff) - (under & 0xff00ff), amount);
  const green = ((under & 0xff00) << 8) + Math.imul((over & 0xff00) - (under & 0xff00), amount);
  return opaque | ((redBlue >> 8) & 0xff00ff) | ((green >> 8) & 0xff00);
}

export const createBitmap = (width: number, height: number): Bitmap => ({
  width,
  height,
  pixels: new Int32Array(width * height),
});

/** Returns an image that shares the picture's memory. */
export const imageOf = ({ pixels, width }: Bitmap): ImageData =>
  new ImageData(new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, pixels.byteLength), width);

/** Returns the context of a new canvas that is not on the page, and is kept where it is quick to read. */
export function createSheet(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true })!;
}

let scratch: CanvasRenderingContext2D | undefined;

/** Returns a blank sheet, which is good until the next call. Safari is slow to free canvases, and allows only so many. */
export function scratchSheet(width: number, height: number): CanvasRenderingContext2D {
  scratch ??= createSheet(width, height);
  Object.assign(scratch.canvas, { width, height });
  return scratch;
}

/** Copies the top left part of a picture to that of a sheet. A sheet that is too small grows, with room to spare. */
export function putOnSheet(
  sheet: CanvasRenderingContext2D,
  picture: Bitmap,
  width = picture.width,
  height = picture.height,
): void {
  const roomFor = (side: number) => 256 * Math.ceil(side / 256);
  if (sheet.canvas.width < picture.width) sheet.canvas.width = roomFor(picture.width);
  if (sheet.canvas.height < picture.height) sheet.canvas.height = roomFor(picture.height);
  sheet.putImageData(imageOf(picture), 0, 0, 0, 0, Math.ceil(width), Math.ceil(height));
}

export function bitmapOf(sheet: CanvasRenderingContext2D): Bitmap {
  const { width, height, data } = sheet.getImageData(0, 0, sheet.canvas.width, sheet.canvas.height);
  return { width, height, pixels: new Int32Array(data.buffer) };
}

/** Returns one byte of each pixel of a sheet: channel 0 is red, and 3 is opacity. */
export function readChannel(sheet: CanvasRenderingContext2D, channel: number): Uint8Array {
  const { data } = sheet.getImageData(0, 0, sheet.canvas.width, sheet.canvas.height);
  const bytes = new Uint8Array(data.length / 4);
  for (let i = 0; i < bytes.length; i++) bytes[i] = data[4 * i + channel]!;
  return bytes;
}
