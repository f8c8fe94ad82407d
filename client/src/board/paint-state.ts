// Everything a painter may know about what it is painting, and a way to reuse work from the last paint.
import type { Theme } from '../ui/theme';
import type { Tones } from './inks';
import type { Label } from './label-layout';
import type { Scene } from './scene';
import type { View } from './view';

export interface PaintState extends Scene, View {
  theme: Theme;
  tones: Tones;
  /** Rises each time the board is shown a scene or a new reach, so work on the forest can be kept until it does. */
  revision: number;
  nowMs: number;
  reducedMotion: boolean;
  /** While the camera moves, painters make do with what they have. The board paints again when it rests. */
  moving: boolean;
  /** False on a device that has no time for easing. */
  eased: boolean;
  /** On such a device a zoom under way shows each cell in one colour. */
  plain: boolean;
  reach?: Reach;
  /** Where the names are. It is set once they are laid out, for whatever lies above them. */
  labels?: readonly Label[];
}

/** Paints over the forest, in CSS pixels. It returns true to be painted again in the next state. */
// biome-ignore lint/suspicious/noConfusingVoidType: most overlays are still, and return nothing
export type Overlay = (context: CanvasRenderingContext2D, state: PaintState) => boolean | void;

/** Where a player may place deer. Unlike an overlay it is painted into the cells, so it costs nothing while it stays. */
export interface Reach {
  /** How strongly everywhere else is veiled, from 0 to 1. */
  veil: number;
  /** Returns 1 for each cell in reach, in reading order; undefined if all are. */
  cellsIn(state: PaintState): Uint8Array | undefined;
}

/** Of 256. */
export const veilAmountOf = ({ tones, reach }: PaintState): number =>
  Math.round(tones.veilAmount * (reach?.veil ?? 0));

export const fontOf = (sizePx: number): string => `700 ${sizePx}px "Figtree Variable", system-ui, sans-serif`;

/** Returns a function that runs `make` only when its key differs from the last one. */
export function memoizeLast<T>(): (key: string, make: (last?: T) => T) => T {
  let last: { key: string; value: T } | undefined;
  return (key, make) => {
    if (last?.key !== key) last = { key, value: make(last?.value) };
    return last.value;
  };
}
