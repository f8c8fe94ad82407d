// How much of a printout is checked. A check runs in the page, between two key presses.

export const printoutLimits = {
  bytes: 8 * 2 ** 20,
  lines: 100_000,
  side: 200,
  /** In all its generations, printed or not. */
  cells: 2_000_000,
  /** Every bug is run through the generations that are left out between two grids. */
  cellsBetweenGrids: 250_000,
} as const;
