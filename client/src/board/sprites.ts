// Drawings that are made once and then copied, since without a graphics card a copy costs far less than curves do.

interface Sprite {
  /** Equal for equal drawings of the same reach. */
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
  const sheets = new Map<string, CanvasRenderingContext2D>();

  return (
    context: CanvasRenderingContext2D,
    { name, x, y, reach, scale = 1 }: Sprite,
    draw: (sheet: CanvasRenderingContext2D) => void,
  ): void => {
    const density = context.getTransform().a;
    const half = Math.ceil(reach * density) + 1;
    if (2 * half > largestSidePx) {
      context.save();
      context.transform(scale, 0, 0, scale, x, y);
      draw(context);
      context.restore();
      return;
    }
    let sheet = sheets.get(name);
    if (sheet?.canvas.width !== 2 * half) {
      sheet ??= document.createElement('canvas').getContext('2d')!;
      sheets.set(name, sheet);
      Object.assign(sheet.canvas, { width: 2 * half, height: 2 * half });
      sheet.setTransform(density, 0, 0, density, half, half);
      draw(sheet);
    }
    // On whole device pixels, a copy is neither blurred nor slow.
    const corner = (middle: number) => (Math.round(middle * density) - half * scale) / density;
    const side = (2 * half * scale) / density;
    context.drawImage(sheet.canvas, corner(x), corner(y), side, side);
  };
}
