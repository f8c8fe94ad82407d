// Many tries as one line of a graph: the middle result, in a band from the least to the most.
import type { Spread } from '@deerwood/shared/lab/experiments/spread';
import type { Line } from '../graph/chart';

export const spreadLine = (spreads: readonly Spread[]): Pick<Line, 'values' | 'band' | 'points'> => ({
  values: spreads.map(({ median }) => median),
  band: { low: spreads.map(({ least }) => least), high: spreads.map(({ most }) => most) },
  points: true,
});
