// The work that is too slow for the page's own thread. Each job yields its results one at a time.
import { densityTrials, thinningOut } from '@deerwood/shared/lab/experiments/density';
import { fireTrials } from '@deerwood/shared/lab/experiments/fire';

export const jobs = { densityTrials, thinningOut, fireTrials };

export type JobName = keyof typeof jobs;
export type InputOf<Name extends JobName> = Parameters<(typeof jobs)[Name]>;
export type ResultOf<Name extends JobName> =
  ReturnType<(typeof jobs)[Name]> extends Generator<infer Result> ? Result : never;

export interface Delivery<Result> {
  results: Result[];
  done: boolean;
}
