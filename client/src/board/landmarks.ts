// What lies over the forest and can be placed on without: meadows, names, and the badges beside the names.
import type { Point } from './camera';
import { createLabelPainter } from './label-painter';
import { createMeadowPainter } from './meadow-painter';
import type { Overlay } from './paint-state';
import { createRankBadgePainter } from './rank-badges';

/** Returns them from the bottom up. */
export const createLandmarks = (
  pointer: () => Point | undefined,
  redraw: () => void,
  signal: AbortSignal,
): Overlay[] => [
  createMeadowPainter(),
  createLabelPainter(pointer, redraw, signal),
  createRankBadgePainter(),
];
