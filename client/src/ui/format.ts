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
