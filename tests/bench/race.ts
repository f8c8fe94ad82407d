// Races ways of running one forest against each other, and refuses a race whose runners disagree.
import type { Run } from './forests';
import { duration, figure, type Row, verdict } from './table';
import { alternate } from './timing';

export interface Runner {
  what: string;
  run(): Run;
  /** How many times as fast as the baseline it should be. */
  target?: number;
}

/** A row for each runner. Throws unless every run ends with the same population. */
export function race(
  baselineName: string,
  baseline: () => Run,
  runners: readonly Runner[],
  rounds = 5,
): Row[] {
  const populations = new Set<number>();
  const trials = [baseline, ...runners.map(({ run }) => run)].map((run) => () => {
    const { ms, population } = run();
    populations.add(population);
    return ms;
  });
  const [baselineMs, ...times] = alternate(trials, rounds) as [number, ...number[]];
  if (populations.size > 1)
    throw new Error(`${runners[0]?.what} ended with ${[...populations].join(' and ')} deer.`);
  return runners.map(({ what, target }, i) => {
    const ratio = baselineMs / times[i]!;
    return {
      what,
      measured: duration(times[i]!),
      baseline: `${baselineName} ${duration(baselineMs)}`,
      ratio: `${figure(ratio)} × as fast`,
      target: target === undefined ? '' : verdict(`${target} ×`, ratio >= target),
    };
  });
}
