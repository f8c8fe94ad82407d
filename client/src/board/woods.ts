// The woods under the deer: a seeded tile of trees and ferns, in shades that each ink turns into colours.
import { type Random, seededRandom } from '@deerwood/shared/life/random';
import { readChannel, scratchSheet } from './pixels';

/** Shades run from 0 (shadow) through open ground to 127 (the lit side of a tree). */
export const openShade = 64;
const tileCells = 48;

export interface Woods {
  pixelsPerCell: number;
  side: number;
  shades: Uint8Array;
}

type Pen = (shade: number, path: string) => void;

// Each plant stands at the origin, ten units to a cell.
function fir(pen: Pen): void {
  pen(38, 'M-7 0a9 2 0 1 0 0-.1z');
  pen(84, 'M-1 0v-5h2v5z');
  pen(92, 'M0-30l5.5 9-2.5-.5 5.5 9-3-.5 5.5 9q-11 2.5-22 0l5.5-9-3 .5 5.5-9-2.5.5z');
  pen(116, 'M0-30V-2.8Q-6-2.8-11-4l5.5-9-3 .5 5.5-9-2.5.5z');
}

function oak(pen: Pen): void {
  pen(38, 'M-8 0a10 2 0 1 0 0-.1z');
  pen(84, 'M-1.5 0l.5-9h2l.5 9z');
  pen(92, 'M-6-7a5.5 5.5 0 0 1-2-10.5 8 8 0 0 1 16 0A5.5 5.5 0 0 1 6-7q-6 2-12 0z');
  pen(112, 'M-9-10.5A5 5 0 0 1-8-17.5 8 8 0 0 1 4-24c2 8-4 15-13 13.5z');
}

function fern(pen: Pen): void {
  pen(100, 'M0 0Q-1-4-5-4-3-1 0 0Q-2-4 0-7 2-4 0 0Q1-4 5-4 3-1 0 0z');
}

function grass(pen: Pen): void {
  pen(92, 'M-2 0l-1-3 2 3 .8-4 .8 4 2-3-1 3z');
}

/** Returns plants from back to front. Trees gather in groves, with ferns and grass in the clearings. */
function plantWoods(random: Random) {
  const plants: { x: number; y: number; size: number; draw: (pen: Pen) => void }[] = [];
  const wave = (turns: number) => Math.sin((2 * Math.PI * turns) / tileCells);
  for (let row = 0; row < tileCells; row += 2) {
    for (let column = 0; column < tileCells; column += 2.4) {
      const [x, y] = [column + 1.7 * random() + (row % 4) * 0.6, row + 1.5 * random()];
      const grove =
        wave(2 * x + y) + wave(x - 2 * y + 9) + 0.7 * wave(3 * y + 2 * x + 20) + 1.6 * (random() - 0.5);
      const kind = random();
      const draw =
        grove > 0.15 ? (kind < 0.78 ? fir : oak) : kind < 0.2 ? fern : kind < 0.5 ? grass : undefined;
      if (draw) plants.push({ x, y, size: 0.75 + 0.4 * random(), draw });
    }
  }
  return plants.sort((a, b) => a.y - b.y);
}

function drawWoods(pixelsPerCell: number): Woods {
  const side = tileCells * pixelsPerCell;
  const sheet = scratchSheet(side, side);
  const paths: Record<string, Path2D> = {};
  const pen: Pen = (shade, path) => {
    paths[path] ??= new Path2D(path);
    sheet.fillStyle = `rgb(${shade},0,0)`;
    sheet.fill(paths[path]);
  };
  pen(openShade, `M0 0H${side}V${side}H0z`);
  const plants = plantWoods(seededRandom(7));
  // A plant that crosses an edge of the tile is drawn at the opposite edge too.
  for (const dy of [-tileCells, 0, tileCells]) {
    for (const { x, y, size, draw } of plants) {
      for (const dx of [-tileCells, 0, tileCells]) {
        if ([x + dx, y + dy].some((at) => at < -2 || at > tileCells + 4)) continue;
        const scale = (size * pixelsPerCell) / 10;
        sheet.setTransform(scale, 0, 0, scale, (x + dx) * pixelsPerCell, (y + dy) * pixelsPerCell);
        draw(pen);
      }
    }
  }
  return { pixelsPerCell, side, shades: readChannel(sheet, 0) };
}

const tiles: Record<number, Woods> = {};

/** Returns the tile nearest in detail to cells of this many device pixels. Each is drawn only once. */
export function woodsFor(scale: number): Woods {
  const pixelsPerCell = [4, 6, 8, 12, 16, 24].find((size) => size >= scale * 0.85) ?? 32;
  tiles[pixelsPerCell] ??= drawWoods(pixelsPerCell);
  return tiles[pixelsPerCell];
}
