// A forest as plain data, for snapshots. The form is fixed, whatever the engine's layout.
import { deflateSync, inflateSync } from 'fflate';
import { fromBase64Url, toBase64Url } from './base64url';
import { claimLand, createForest, type Forest, forEachDeer, placeDeer } from './forest';
import type { Grid } from './grid';
import type { Rule } from './rule';

const accountColumns = ['placing', 'placed', 'born', 'lonely', 'overcrowded'] as const;

export interface SavedForest extends Grid {
  rule: Rule;
  seed: number;
  generation: number;
  /** Deflated, in base64url: a byte of land for each cell in reading order, then a bit of life for each. */
  cells: string;
  /** The ledger's columns that cannot be recounted from the cells, without their trailing zeros. */
  accounts: Record<(typeof accountColumns)[number], number[]>;
}

const byteCount = (area: number): number => area + Math.ceil(area / 8);

/** Post: JSON-safe data that shares nothing with the forest. */
export function saveForest(forest: Forest): SavedForest {
  const { width, height, edges, rule, seed, generation, land, ledger } = forest;
  const bytes = new Uint8Array(byteCount(land.length));
  bytes.set(land);
  forEachDeer(forest, (x, y) => {
    const cell = y * width + x;
    bytes[land.length + (cell >> 3)]! |= 1 << (cell & 7);
  });
  const trimmed = (column: Int32Array) => [...column.subarray(0, column.findLastIndex(Boolean) + 1)];
  return {
    width,
    height,
    edges,
    rule,
    seed,
    generation,
    cells: toBase64Url(deflateSync(bytes, { level: 3 })),
    accounts: Object.fromEntries(
      accountColumns.map((column) => [column, trimmed(ledger[column])]),
    ) as SavedForest['accounts'],
  };
}

/** Pre: `saved` came from `saveForest`; damaged cells throw. Post: a forest equal to the one that was saved. */
export function loadForest(saved: SavedForest): Forest {
  const forest = createForest(saved);
  const area = forest.land.length;
  const bytes = inflateSync(fromBase64Url(saved.cells), { out: new Uint8Array(byteCount(area) + 1) });
  if (bytes.length !== byteCount(area)) throw new Error('The saved cells do not fit the forest.');
  for (let y = 0, cell = 0; y < forest.height; y++) {
    for (let x = 0; x < forest.width; x++, cell++) {
      const alive = (bytes[area + (cell >> 3)]! >> (cell & 7)) & 1;
      (alive ? placeDeer : claimLand)(forest, x, y, bytes[cell]!);
    }
  }
  for (const column of accountColumns) forest.ledger[column].fill(0).set(saved.accounts[column]);
  forest.generation = saved.generation;
  return forest;
}
