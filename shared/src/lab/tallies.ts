// The numbers of each generation of a run, in bounded memory, for the graph and for spreadsheets.
import type { Table } from '../csv';

const tallyColumns = ['generation', 'deer', 'born', 'lonely', 'overcrowded', 'originals'] as const;
export type TallyColumn = (typeof tallyColumns)[number];
/** Births and deaths are those that led to this generation. `originals` have stood since the run began. */
export type Tally = Record<TallyColumn, number>;
export type TallyTable = Record<TallyColumn, Int32Array>;

interface Tallies {
  /** Pre: generations come in order, with none left out. */
  add(tally: Tally): void;
  /** Post: at most this many rows, evenly spaced, and the latest too. */
  table(mostRows: number): TallyTable;
  bytes(): number;
}

export const mostTallies = 2 ** 17;
const across = tallyColumns.length;

/** Once `capacity` rows are full, every second one is dropped. Pre: it is a power of two. */
export function createTallies(first: Tally, capacity = mostTallies): Tallies {
  let rows = new Int32Array(across);
  let count = 0;
  let stride = 1;
  let latest = first;

  function makeRoom(): void {
    if (count < capacity) {
      const larger = new Int32Array(2 * rows.length);
      larger.set(rows);
      rows = larger;
      return;
    }
    [count, stride] = [count / 2, stride * 2];
    for (let row = 1; row < count; row++)
      rows.copyWithin(row * across, 2 * row * across, (2 * row + 1) * across);
  }

  function add(tally: Tally): void {
    latest = tally;
    if ((tally.generation - first.generation) % stride !== 0) return;
    if (count * across === rows.length) makeRoom();
    for (let nth = 0; nth < across; nth++) rows[count * across + nth] = tally[tallyColumns[nth]!];
    count++;
  }

  function table(mostRows: number): TallyTable {
    // A power of two, so that a growing graph keeps its points and does not shimmer.
    const skip = 2 ** Math.max(0, Math.ceil(Math.log2(count / mostRows)));
    const earlier = Math.ceil((latest.generation - first.generation) / (stride * skip));
    const column = (name: TallyColumn, nth: number) =>
      new Int32Array(earlier + 1).map((_, i) =>
        i < earlier ? rows[i * skip * across + nth]! : latest[name],
      );
    return Object.fromEntries(tallyColumns.map((name, nth) => [name, column(name, nth)])) as TallyTable;
  }

  add(first);
  return { add, table, bytes: () => rows.byteLength };
}

export const sheetOfTallies = (table: TallyTable, headings: Record<TallyColumn, string>): Table => [
  tallyColumns.map((name) => headings[name]),
  ...Array.from(table.generation, (_, i) => tallyColumns.map((name) => table[name][i])),
];
