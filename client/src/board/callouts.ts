// Passing things that draw the eye to a place: words that rise from it, and a ring around it.
import type { Cell } from '@deerwood/shared/life/cells';
import type { Patch } from '@deerwood/shared/rounds/live/meadows';
import { clamp } from './camera';
import { fontOf, type Overlay, type PaintState } from './paint-state';
import { discsOf, nearestPointOf } from './view';

const wordsMs = 2400;
const pulseMs = 1300;

/** `paint` is given the time since the first paint. Its result says whether it moves. */
function lasting(
  ms: number,
  paint: (context: CanvasRenderingContext2D, state: PaintState, ageMs: number) => void,
): Overlay {
  let startMs: number | undefined;
  return (context, state) => {
    startMs ??= state.nowMs;
    const ageMs = state.nowMs - startMs;
    if (ageMs < ms) paint(context, state, ageMs);
    return ageMs < ms;
  };
}

/** `weight` runs from 0, for small quiet words, to 1. Words about a place that is out of sight stand at the edge. */
export const risingWords = (cell: Cell, words: string, weight: number): Overlay =>
  lasting(wordsMs, (context, state, ageMs) => {
    const { tones, clearArea: area, reducedMotion } = state;
    const age = ageMs / wordsMs;
    const pop = reducedMotion ? 1 : 1 + 0.35 * weight * Math.sin(Math.PI * Math.min(1, age * 6));
    const size = (16 + 18 * weight) * pop;
    context.font = fontOf(size);
    const half = context.measureText(words).width / 2 + 8;
    const [spotX, spotY] = nearestPointOf(state, cell);
    const x = clamp(spotX, area.left + half, area.left + area.width - half);
    const y = clamp(spotY, area.top + 90, area.top + area.height - 16) - (reducedMotion ? 0 : 34 * age);
    context.globalAlpha = reducedMotion ? 1 : Math.min(1, 4 * (1 - age));
    context.textAlign = 'center';
    context.lineJoin = 'round';
    context.lineWidth = size / 3.5;
    context.strokeStyle = weight > 0 ? tones.onGold : tones.paper;
    context.strokeText(words, x, y);
    context.fillStyle = weight > 0 ? tones.gold : tones.ink;
    context.fillText(words, x, y);
  });

/** Closes in on a patch three times, or where motion is unwanted stands still. */
export const spotlight = (patch: Patch): Overlay =>
  lasting(3 * pulseMs, (context, state, ageMs) => {
    const closing = state.reducedMotion ? 0 : (1 - (ageMs % pulseMs) / pulseMs) ** 3;
    context.globalAlpha = 1 - closing;
    for (const [x, y, radius] of discsOf(state, patch)) {
      context.beginPath();
      context.arc(x, y, (radius + 16) * (1 + 1.2 * closing), 0, 2 * Math.PI);
      for (const [colour, width] of [
        [state.tones.paper, 11],
        [state.tones.ink, 6],
      ] as const) {
        context.strokeStyle = colour;
        context.lineWidth = width;
        context.stroke();
      }
    }
  });
