// How much detail a device can afford. One that cannot keep up loses some, a step at a time, and one that has time
// to spare gets it back. Only painting is affected: every input is heard, and every generation is worked out.

export interface Detail {
  /** Whether deer grow and shrink, and land that is taken glows, or all change at once. */
  eased: boolean;
  /** The most device pixels to a CSS pixel that are painted. */
  mostDensity: number;
}

const steps: readonly Detail[] = [
  { eased: true, mostDensity: Infinity },
  { eased: false, mostDensity: Infinity },
  { eased: false, mostDensity: 2 },
  { eased: false, mostDensity: 1.5 },
  { eased: false, mostDensity: 1 },
];

/** The browser needs about half as long again to show a paint, and a frame lasts under 17 ms. */
const slowPaintMs = 10;
/** A step up can more than double the time, and must not lead straight back down. */
const quickPaintMs = 3.5;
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
      if (typicalMs < quickPaintMs) step = Math.max(0, step - 1);
      if (typicalMs <= slowPaintMs) return;
      const density = Math.min(screenDensity, steps[step]!.mostDensity);
      const next = step === 0 ? 1 : steps.findIndex(({ mostDensity }) => mostDensity < density);
      step = Math.max(step, next);
    },
  };
}
