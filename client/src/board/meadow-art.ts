// How meadows are drawn: a sunlit bed of flowers in a rim of petals, its badge, and the ring of one that is announced.
// Each is drawn around the origin, in CSS pixels.
import { seededRandom } from '@deerwood/shared/life/random';
import { emblemOf } from '../ui/shapes';
import { clamp } from './camera';
import { fontOf } from './paint-state';

type Context = CanvasRenderingContext2D;

const turn = 2 * Math.PI;
/** The same in both themes: bright petals with a dark outline show on any land. */
const meadowTones = { petal: '#ffd45e', light: '#fff4c2', deep: '#e9a126', outline: '#2b1d02' };
/** Flowers in the bed would pass for deer where cells are smaller than this. */
const smallestFloweredCellPx = 9;

/** How far the petals reach beyond the rim. */
export const petalLength = (radius: number): number => clamp(radius * 0.2, 4, 17);

function circle(context: Context, radius: number): void {
  context.beginPath();
  context.arc(0, 0, radius, 0, turn);
}

function stroke(context: Context, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke();
}

function fill(context: Context, colour: string | CanvasGradient): void {
  context.fillStyle = colour;
  context.fill();
}

/** Traces a ring of petals, which stand on a circle. `phase` turns it by that share of a petal. */
function tracePetals(context: Context, radius: number, length: number, count: number, phase = 0): void {
  const at = (petal: number, distance: number): [number, number] => {
    const angle = (turn * (petal + phase)) / count;
    return [distance * Math.sin(angle), -distance * Math.cos(angle)];
  };
  context.beginPath();
  context.moveTo(...at(-0.5, radius));
  for (let i = 0; i < count; i++) {
    context.quadraticCurveTo(...at(i - 0.42, radius + 0.72 * length), ...at(i, radius + length));
    context.quadraticCurveTo(...at(i + 0.42, radius + 0.72 * length), ...at(i + 0.5, radius));
  }
  context.moveTo(radius * 0.98, 0);
  context.arc(0, 0, radius * 0.98, 0, turn, true);
}

/** They stand where four cells meet, so that they hide no deer. */
function drawFlowers(context: Context, radius: number, cellSize: number): void {
  const random = seededRandom(3);
  const [white, yellow, hearts] = [new Path2D(), new Path2D(), new Path2D()];
  const dot = (path: Path2D, x: number, y: number, size: number) => {
    path.moveTo(x + size, y);
    path.arc(x, y, size, 0, turn);
  };
  const cells = Math.round(radius / cellSize - 0.5);
  for (let row = -cells; row < cells; row++) {
    for (let column = -cells; column < cells; column++) {
      const [x, y] = [(column + 0.5) * cellSize, (row + 0.5) * cellSize];
      const [chance, size, tilt] = [random(), cellSize * (0.07 + 0.04 * random()), random()];
      if ((row + column) % 2 !== 0 || chance > 0.8 || Math.hypot(x, y) > radius - 0.7 * cellSize) continue;
      for (let petal = 0; petal < 5; petal++) {
        const angle = (turn * (petal + tilt)) / 5;
        dot(
          chance < 0.45 ? white : yellow,
          x + 1.4 * size * Math.cos(angle),
          y + 1.4 * size * Math.sin(angle),
          size,
        );
      }
      dot(hearts, x, y, 0.8 * size);
    }
  }
  for (const [path, colour] of [
    [white, '#fffdf2'],
    [yellow, meadowTones.petal],
    [hearts, '#c9700f'],
  ] as const) {
    context.fillStyle = colour;
    context.fill(path);
  }
}

/** `band` is the holder's colour. */
export function drawMeadow(context: Context, radius: number, cellSize: number, band?: string): void {
  const { petal, light, deep, outline } = meadowTones;
  const sunlight = context.createRadialGradient(0, 0, 0, 0, 0, radius);
  sunlight.addColorStop(0, `${light}24`);
  sunlight.addColorStop(0.6, `${petal}30`);
  sunlight.addColorStop(1, `${petal}78`);
  circle(context, radius);
  fill(context, sunlight);
  if (cellSize >= smallestFloweredCellPx) drawFlowers(context, radius, cellSize);

  const length = petalLength(radius);
  const count = Math.round((turn * radius) / (1.45 * length));
  context.lineJoin = 'round';
  for (const [phase, colour] of [
    [0.5, deep],
    [0, petal],
  ] as const) {
    tracePetals(context, radius, length * (phase ? 0.85 : 1), count, phase);
    stroke(context, `${outline}b0`, clamp(length / 5, 1.2, 2));
    fill(context, colour);
  }
  const width = clamp(radius * 0.07, 1.5, 5) * (band ? 1.6 : 0.8);
  circle(context, radius - width / 2);
  stroke(context, `${outline}d0`, width + 2);
  stroke(context, band ?? light, width);
}

/** The holder's emblem on their colour, or for a meadow that is free, a daisy. */
export function drawBadge(context: Context, radius: number, holder?: { emblem: number; fill: string }): void {
  const { light, deep, outline } = meadowTones;
  if (!holder) {
    tracePetals(context, 0.3 * radius, 0.7 * radius, 7);
    context.lineJoin = 'round';
    stroke(context, outline, 2.5);
    fill(context, light);
    circle(context, 0.32 * radius);
    fill(context, deep);
    return;
  }
  circle(context, radius - 1);
  fill(context, holder.fill);
  stroke(context, outline, 1.5);
  context.scale(radius / 18, radius / 18);
  context.translate(-12, -12);
  context.fillStyle = outline;
  context.fill(new Path2D(emblemOf(holder.emblem).shape));
}

/** A ring of buds. */
export function drawAnnounced(context: Context, radius: number): void {
  const bud = clamp(radius * 0.11, 3, 8);
  const gap = (turn * radius) / Math.round((turn * radius) / (2.1 * bud));
  circle(context, radius);
  fill(context, `${meadowTones.light}26`);
  context.lineCap = 'round';
  context.setLineDash([0, gap]);
  stroke(context, `${meadowTones.outline}d0`, bud + 2.5);
  stroke(context, meadowTones.light, bud);
}

export function drawCountdown(context: Context, radius: number, seconds: string): void {
  circle(context, radius - 1);
  fill(context, `${meadowTones.outline}e6`);
  stroke(context, meadowTones.petal, 1.5);
  context.font = fontOf(1.15 * radius);
  context.textAlign = 'center';
  context.fillStyle = meadowTones.light;
  context.fillText(seconds, 0, 0.4 * radius);
}

const burstLength = (radius: number): number => clamp(0.7 * radius, 16, 70);

/** No part of a capture lies further from the middle. */
export const captureReach = (radius: number): number =>
  radius + 1.3 * burstLength(radius) + petalLength(radius);

/** A flash, a wave and a burst of petals, as `age` goes from 0 to 1. */
export function drawCapture(context: Context, radius: number, colour: string, age: number): void {
  const spread = 1 - (1 - age) ** 3;
  const reach = burstLength(radius);
  context.globalAlpha = 0.7 * (1 - spread);
  circle(context, radius);
  fill(context, colour);
  context.globalAlpha = 1 - age ** 2;
  circle(context, radius + 0.7 * reach * spread);
  stroke(context, colour, 1 + 6 * (1 - age));
  const size = 0.45 * petalLength(radius) * (1.2 - age);
  context.beginPath();
  for (let i = 0; i < 14; i++) {
    const angle = (turn * i) / 14 + 0.25 * spread;
    const distance = radius + reach * spread * (i % 2 ? 1.3 : 0.95);
    const [x, y] = [distance * Math.cos(angle), distance * Math.sin(angle)];
    context.moveTo(x, y);
    context.ellipse(x, y, 1.8 * size, size, angle + 2 * age, 0, turn);
  }
  fill(context, meadowTones.petal);
}

/** What stands for `drawCapture` where motion is unwanted: a bold ring that keeps still. */
export function drawStillCapture(context: Context, radius: number, colour: string): void {
  circle(context, radius + petalLength(radius) + 5);
  stroke(context, meadowTones.outline, 7);
  stroke(context, colour, 4);
}
