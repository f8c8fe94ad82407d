// The board's colours in each theme, and those of each colony's land, border and deer.
import { palette } from '@deerwood/shared/game/palette';
import type { Theme } from '../ui/theme';
import { blend, type Pixel, pixelOf } from './pixels';
import type { Scene } from './scene';
import { markBit } from './textures';
import { openShade } from './woods';

const dusk = {
  ground: '#13241b',
  tree: '#2f5a3e',
  shadow: '#040a08',
  /** What a colony's colour is mixed with to make its land, and how much of 256 the colour gets. */
  landBase: '#0d1218',
  tint: 116,
  /** How much of 256 the colony's deep colour has in that tint. It keeps pale colours from turning grey. */
  depth: 84,
  /** How much of 256 the colony's colour has in the marks of its texture. */
  marks: 58,
  wildDeer: '#b5b2a2',
  /** The strongest contrast with any land: your border, the ghost, the cursor. */
  ink: '#fff8e4',
  /** Its opposite, behind text and under lines. */
  paper: '#101a15',
  gold: '#f4bb4f',
  onGold: '#231902',
  refused: '#ff7b6b',
  /** What lies over land that is out of reach, and how much of 256 it gets. */
  veil: '#030705',
  veilAmount: 115,
  water: '#0c2230',
  shallows: '#143648',
  sand: '#8a7c55',
};

export type Tones = typeof dusk;

export const tonesOf: Record<Theme, Tones> = {
  dusk,
  daylight: {
    ...dusk,
    ground: '#dde6c4',
    tree: '#8fb482',
    shadow: '#fbfbe9',
    landBase: '#fbf6e2',
    tint: 140,
    depth: 26,
    marks: 44,
    wildDeer: '#66604f',
    ink: '#17231b',
    paper: '#fffdf4',
    refused: '#c01f0c',
    veil: '#3a463e',
    veilAmount: 77,
    water: '#a9d3e0',
    shallows: '#c9e7ea',
    sand: '#d2b878',
  },
};

/** Land glows for a moment when it changes hands, in so many steps, the first being no glow. */
export const glowSteps = 4;

export interface Ink {
  /** The colour of the ground, at `glow * 256 + shade` for each shade of the woods, with `markBit` or without. */
  ground: Int32Array;
  texture: number;
  /** The ground as one colour, for views too small for borders. The viewer's own land is the strongest. */
  flat: Pixel;
  /** 0 for none. */
  deer: Pixel;
  border: Pixel;
  yours: boolean;
}

function groundOf(open: Pixel, tree: Pixel, shadow: Pixel, strength: number, marked = 0): Int32Array {
  return new Int32Array(glowSteps * 256).map((_, at) => {
    const lift = (at % markBit) - openShade;
    const wooded = blend(open, lift > 0 ? tree : shadow, Math.round(Math.abs(lift) * strength));
    return blend(wooded, tree, (at & markBit ? marked : 0) + (at >> 8) * 22);
  });
}

/** Returns an ink for each colony by id, or for each style of a colouring. The first stands in for any gap. */
export function mixInks({ colonies = [], you, colouring }: Omit<Scene, 'forest'>, theme: Theme): Ink[] {
  const tones = tonesOf[theme];
  const [strongest, shadow] = [pixelOf(tones.ink), pixelOf(tones.shadow)];
  const woods: Ink = {
    ground: groundOf(pixelOf(tones.ground), pixelOf(tones.tree), shadow, 3),
    texture: 0,
    flat: pixelOf(tones.ground),
    // With no colonies to stand back from, wild deer are the whole show.
    deer: blend(pixelOf(tones.wildDeer), strongest, colonies.length > 0 ? 0 : 190),
    border: 0,
    yours: false,
  };
  if (colouring) {
    return colouring.styles.map(({ deer, ground }) => ({
      ...woods,
      deer: deer ? pixelOf(deer) : 0,
      ...(ground && { flat: pixelOf(ground), ground: new Int32Array(256).fill(pixelOf(ground)) }),
    }));
  }

  const inks = [woods];
  for (const { id, colour, texture } of colonies) {
    const shades = palette[colour % palette.length]!;
    const own = pixelOf(shades[theme]);
    const yours = id === you;
    const tint = blend(pixelOf(shades.dusk), pixelOf(shades.daylight), tones.depth);
    const flat = blend(pixelOf(tones.landBase), tint, tones.tint);
    inks[id] = {
      ground: groundOf(flat, own, shadow, 0.35, tones.marks),
      texture,
      flat: blend(flat, own, yours ? 170 : 40),
      deer: blend(own, strongest, yours ? 120 : 56),
      // Two tints can look the same to a colour-blind eye, so the line between them is at full strength.
      border: yours ? strongest : own,
      yours,
    };
  }
  return inks;
}

/** Returns a key that is equal for scenes that are painted with the same inks. */
export const inksKeyOf = ({ colonies = [], you, colouring }: Scene, theme: Theme): string =>
  JSON.stringify([
    theme,
    you,
    colouring?.styles,
    colonies.map(({ id, colour, texture }) => [id, colour, texture]),
  ]);
