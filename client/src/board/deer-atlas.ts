// A deer at each stage of appearing: a stag's head when there is room for one, and a dot when there is not.
import { deerShape } from '../ui/shapes';
import { readChannel, scratchSheet } from './pixels';

/** A deer grows through stages 1 to 4 when it is born, and shrinks back through them when it dies. */
export const fullGrown = 4;
const smallestHeadPx = 11;
const smallestFacePx = 26;

let paths: Record<'antlers' | 'head' | 'headWithFace', Path2D> | undefined;

/** Draws one deer in the fill colour. `side` is in the context's units, each `density` device pixels. */
export function drawDeer(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  side: number,
  density: number,
): void {
  paths ??= {
    antlers: new Path2D(deerShape.antlers),
    head: new Path2D(deerShape.head),
    headWithFace: new Path2D(deerShape.head + deerShape.face),
  };
  const pixels = side * density;
  context.save();
  context.translate(x, y);
  context.scale(side / 24, side / 24);
  if (pixels < smallestHeadPx * Math.sqrt(density)) {
    context.beginPath();
    context.arc(12, 12, pixels < 5 ? 12.5 : 11, 0, 2 * Math.PI);
    context.fill();
  } else {
    context.strokeStyle = context.fillStyle;
    context.lineWidth = Math.max(1.5, 28 / pixels);
    context.lineCap = 'round';
    context.setLineDash([]);
    context.stroke(paths.antlers);
    // A small deer gets a larger head, or it would be all antlers.
    if (pixels < smallestFacePx) context.transform(1.14, 0, 0, 1.12, -1.7, -2.2);
    context.fill(pixels < smallestFacePx ? paths.head : paths.headWithFace, 'evenodd');
  }
  context.restore();
}

export interface DeerAtlas {
  side: number;
  /** Opacities of one square of device pixels for each stage, stage 1 first. */
  masks: Uint8Array;
}

export function drawDeerAtlas(side: number, density: number): DeerAtlas {
  const sheet = scratchSheet(side, side * fullGrown);
  for (let stage = 1; stage <= fullGrown; stage++) {
    const grown = stage / fullGrown;
    const scale = (0.55 + 0.45 * grown) * (side > 20 ? 0.94 : 1);
    sheet.globalAlpha = grown;
    sheet.setTransform(scale * density, 0, 0, scale * density, side / 2, (stage - 0.5) * side);
    drawDeer(sheet, -side / density / 2, -side / density / 2, side / density, density);
  }
  return { side, masks: readChannel(sheet, 3) };
}
