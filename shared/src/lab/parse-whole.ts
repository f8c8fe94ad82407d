// Reads a whole number as people type one.

/** Returns the number, with or without a mark between its thousands, if it is within the bounds. */
export function parseWhole(typed: string, least = 0, most = Infinity): number | undefined {
  const digits = typed.trim().replace(/[ ,.](?=\d{3}\b)/g, '');
  return /^\d+$/.test(digits) && Number(digits) >= least && Number(digits) <= most
    ? Number(digits)
    : undefined;
}
