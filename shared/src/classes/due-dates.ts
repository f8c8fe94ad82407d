// Due dates, which are times on a class's own clocks and so stay put when those go forward or back.

/** Returns a function that gives the minute in that zone, as `2026-09-01T16:30`. Such texts sort by time. */
export function localMinuteIn(timeZone: string): (dateMs: number) => string {
  // Swedish dates are written in the international order.
  const format = new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'short' });
  return (dateMs) => format.format(dateMs).replace(' ', 'T');
}

/** As `2026-09-01`. */
export const localDayIn = (timeZone: string, dateMs: number): string =>
  localMinuteIn(timeZone)(dateMs).slice(0, 10);
