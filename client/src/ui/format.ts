// Numbers, shares, places and lengths of time, as they are written on screen.

const numbers = new Intl.NumberFormat('en-GB');
const ordinals = new Intl.PluralRules('en-GB', { type: 'ordinal' });
const endings: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };

export const formatNumber = (value: number) => numbers.format(value);
export const formatPercent = (share: number) => `${(100 * share).toFixed(1)}%`;
export const formatWholePercent = (share: number) => `${Math.round(100 * share)}%`;
export const formatOrdinal = (place: number) => `${place}${endings[ordinals.select(place)] ?? 'th'}`;
export const formatDuration = (seconds: number) => (seconds % 60 ? `${seconds} s` : `${seconds / 60} min`);
