// The colonies' colours, and how far apart two of them look, to colour-blind eyes too.

export interface Colour {
  /** Bright: deer and text on a dark ground, and the tint of land in both themes. */
  readonly dusk: string;
  /** Deep: deer and text on a light ground. */
  readonly daylight: string;
}

/** A colour is stored as its place in this list. Lightness varies as well as hue, since every eye sees it. */
export const palette: readonly Colour[] = [
  { dusk: '#fd9706', daylight: '#8f4a00' }, // orange
  { dusk: '#4dcffd', daylight: '#016385' }, // sky
  { dusk: '#987bd5', daylight: '#5d23a4' }, // violet
  { dusk: '#c3ee4a', daylight: '#4f6a00' }, // lime
  { dusk: '#ef593e', daylight: '#9c1c03' }, // red
  { dusk: '#86fffb', daylight: '#0b6b6a' }, // ice
  { dusk: '#fe9edc', daylight: '#a3127f' }, // pink
  { dusk: '#2a9b80', daylight: '#064f40' }, // pine
  { dusk: '#fee59f', daylight: '#755c05' }, // straw
  { dusk: '#1b98fe', daylight: '#03449a' }, // blue
  { dusk: '#94c57e', daylight: '#296001' }, // sage
  { dusk: '#c27f9e', daylight: '#7a1748' }, // heather
];

type Triple = readonly [number, number, number];
type Matrix = readonly [Triple, Triple, Triple];

// biome-ignore format: one matrix a line
const dichromacies: readonly Matrix[] = [
  // Protanopia, deuteranopia and tritanopia in linear RGB, from Machado, Oliveira and Fernandes (2009).
  [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.052]],
  [[0.3673, 0.8606, -0.228], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]],
  [[1.2555, -0.0767, -0.1788], [-0.0784, 0.9308, 0.1476], [0.0047, 0.6914, 0.3039]],
];
// Björn Ottosson's Oklab, a space in which equal distances look about equally different.
// biome-ignore format: one matrix a line
const [rgbToCones, conesToOklab]: readonly [Matrix, Matrix] = [
  [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]],
  [[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]],
];

/**
 * Full colour vision is held to a higher standard: a light and a dark green can be told apart, yet look related,
 * above all as tints of land. So for it, lightness counts for much less than hue.
 */
const fullVisionWeights = [0.2, 0.75, 0.75];
const alikeBelow = 7.5;

const times = (matrix: Matrix, vector: number[]): number[] =>
  matrix.map((row) => row.reduce((sum, factor, i) => sum + factor * vector[i]!, 0));

/** Red, green and blue of `#rrggbb`, each from 0 to 255. */
export const channelsOf = (hex: string): number[] =>
  [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));

/** The colour in Oklab, as each kind of eye sees it, full vision first. */
function appearancesOf(hex: string): number[][] {
  const light = channelsOf(hex).map((c) => (c <= 10 ? c / 3294.6 : ((c / 255 + 0.055) / 1.055) ** 2.4));
  return [light, ...dichromacies.map((eye) => times(eye, light))].map((seen) => {
    const shown = seen.map((channel) => Math.min(1, Math.max(0, channel)));
    return times(conesToOklab, times(rgbToCones, shown).map(Math.cbrt));
  });
}

let distances: number[][] | undefined;

function measureDistances(): number[][] {
  const appearances = palette.map(({ dusk }) => appearancesOf(dusk));
  const between = (a: number[][], b: number[][]) =>
    a.map((seen, eye) =>
      Math.hypot(...seen.map((v, i) => (v - b[eye]![i]!) * (eye ? 1 : fullVisionWeights[i]!))),
    );
  return appearances.map((a) => appearances.map((b) => 100 * Math.min(...between(a, b))));
}

/** How different two colours look to the eye that finds them closest: 0 if equal, about 20 at most. */
export function colourDistance(a: number, b: number): number {
  distances ??= measureDistances();
  return distances[a]![b]!;
}

/** Whether some eye could mistake one for the other. */
export const areAlike = (a: number, b: number): boolean => colourDistance(a, b) < alikeBelow;
