// What a graph shows: its lines, their colours and its axes.
import { locale } from '@deerwood/shared/i18n';

import type { Spread } from '@deerwood/shared/lab/experiments/trials';
import { type Theme, theme } from '../../ui/theme';

const lineColours = {
  gold: { dusk: '#f4bb4f', daylight: '#946200' },
  green: { dusk: '#7fe08f', daylight: '#1a7a35' },
  blue: { dusk: '#6fc3ff', daylight: '#1565b8' },
  red: { dusk: '#ff8672', daylight: '#c22d16' },
  violet: { dusk: '#c5a3ff', daylight: '#7239c4' },
  grey: { dusk: '#aebdad', daylight: '#5b6a5c' },
};

export type LineColour = keyof typeof lineColours;
export const inkOf = (colour: LineColour, under: Theme = theme.value): string => lineColours[colour][under];

/** One for each x. A null leaves a gap. */
export type Values = ArrayLike<number | null>;

export interface Line {
  label: string;
  colour: LineColour;
  values: Values;
  band?: { low: Values; high: Values };
  dashed?: boolean;
  /** Marks each value with a dot. */
  points?: boolean;
}

export interface Chart {
  /** What the graph shows, for those who cannot see it. */
  label: string;
  xLabel: string;
  yLabel?: string;
  /** Ascending. */
  x: ArrayLike<number>;
  /** Where a point stands for a stretch of x, the end of each. Its lines' bands then give their ranges. */
  xEnd?: ArrayLike<number>;
  lines: readonly Line[];
  height?: number;
  /** Without these, x spans its values, and y runs from 0 to the highest. */
  xRange?: readonly [number, number];
  yRange?: readonly [number, number];
  /** An upright line at this x. */
  marker?: number;
  /** Called with the nearest x to a click. */
  onPick?: (x: number) => void;
}

export const usualHeightPx = 200;
export const inFull = new Intl.NumberFormat(locale, { maximumFractionDigits: 2 });

export const spreadLine = (spreads: readonly Spread[]): Pick<Line, 'values' | 'band' | 'points'> => ({
  values: spreads.map(({ median }) => median),
  band: { low: spreads.map(({ least }) => least), high: spreads.map(({ most }) => most) },
  points: true,
});
