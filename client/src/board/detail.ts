// How much detail a device can afford. One that cannot keep up loses some, a step at a time, and one that has time
// to spare gets it back. Only painting is affected: every input is heard, and every generation is worked out.

export interface Detail {
  /** Whether deer grow and shrink, taken land glows and a zoom keeps its trees, or all change at once and zoom plainly. */
  eased: boolean;
  /** The most device pixels to a CSS pixel that are painted. */
  mostDensity: number;
}

/**
 * Each step is left when paints take longer than `mostMs`. A frame lasts under 17 ms, and the browser needs some of
 * that, the more so the more pixels there are. Easing and a third pixel, which the eye hardly sees, are given up as soon
 * as frames might be late. Sharpness goes only when they must be.
 */
const steps: readonly (Detail & { mostMs: number })[] = [
  { eased: true, mostDensity: Infinity, mostMs: 10 },
  { eased: false, mostDensity: 2, mostMs: 16 },
  { eased: false, mostDensity: 1.5, mostMs: 16 },
  { eased: false, mostDensity: 1, mostMs: Infinity },
];

/** A step up can more than double the time, and must not lead straight back down. */
const shareToStepUp = 0.35;
/** Paints are judged so many at a time by their median, which a stray slow one does not move. */
const paintsJudged = 15;

export function createDetail() {
  const timesMs: number[] = [];
  let step = 0;
  return {
    current: (): Detail => steps[step]!,

    notePaint(tookMs: number, screenDensity: number): void {
      if (timesMs.push(tookMs) < paintsJudged) return;
      const typicalMs = timesMs.splice(0).sort((a, b) => a - b)[paintsJudged >> 1]!;
      if (step > 0 && typicalMs < shareToStepUp * steps[step - 1]!.mostMs) step--;
      if (typicalMs <= steps[step]!.mostMs) return;
      const density = Math.min(screenDensity, steps[step]!.mostDensity);
      const next = step === 0 ? 1 : steps.findIndex(({ mostDensity }) => mostDensity < density);
      step = Math.max(step, next);
    },
  };
}
