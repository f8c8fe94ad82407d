// Numbers, shares, places and lengths of time, as they are written in the reader's language.
import { locale, t } from '@deerwood/shared/i18n';

const formatter = (options?: Intl.NumberFormatOptions): ((value: number) => string) =>
  new Intl.NumberFormat(locale, options).format;

export const formatNumber = formatter();
export const formatPercent = formatter({ style: 'percent', minimumFractionDigits: 1 });
export const formatWholePercent = formatter({ style: 'percent' });

/** For a place that stands alone. A sentence holds its own `selectordinal`. */
export const formatOrdinal = (place: number) =>
  t('{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}', { place });

export const formatDuration = (seconds: number) =>
  seconds % 60
    ? t('{seconds, number} s', { seconds })
    : t('{minutes, number} min', { minutes: seconds / 60 });

export const formatClock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

/** `date` is such as `2027-01-31`, and means that day wherever the reader is. */
export const formatDay = (date: string): string =>
  new Date(date).toLocaleDateString(locale, { day: 'numeric', month: 'long', timeZone: 'UTC' });
