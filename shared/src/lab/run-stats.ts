// The numbers of a run, in bounded memory, for the graph and for spreadsheets.
//
// The early generations are kept one by one. The whole run is also kept in stretches, which double in length
// as it grows. A stretch has its lowest and highest counts and its totals, so no peak and no death is lost.

const measures = ['deer', 'born', 'lonely', 'overcrowded', 'originals'] as const;
export type Measure = (typeof measures)[number];
export const statsColumns = ['generation', ...measures] as const;
type StatsColumn = (typeof statsColumns)[number];

/** Births and deaths are those that led to this generation. `originals` have stood since the run began. */
export type GenerationStats = Record<StatsColumn, number>;
/** A row's births and deaths are all those since the row before, however many generations lie between. */
export type StatsTable = Record<StatsColumn, number[]>;
type Series = Record<Measure, number[]>;

/** Each point stands for the generations from its `first` to its `last`. */
export interface GraphData {
  first: number[];
  last: number[];
  low: Series;
  high: Series;
}

/** Both are powers of two, so that the generations kept singly end where a stretch does. */
export const statsLimits = { exactGenerations: 2 ** 18, stretches: 2 ** 14 };

const emptySeries = (): Series => ({ deer: [], born: [], lonely: [], overcrowded: [], originals: [] });

type Merge = (earlier: number, later: number) => number;
const sum: Merge = (earlier, later) => earlier + later;
const latest: Merge = (_earlier, later) => later;
const rowMerges = { deer: latest, born: sum, lonely: sum, overcrowded: sum, originals: latest };

export function createRunStats(start: GenerationStats, limits = statsLimits) {
  /** Entry `i` of these is generation `i + 1` of the run, or the stretch that begins at `i * stride + 1`. */
  const exact = emptySeries();
  const stretches = { low: emptySeries(), high: emptySeries(), rows: emptySeries() };
  const columns = measures.flatMap((measure) => [
    { measure, values: stretches.low[measure], merge: Math.min as Merge },
    { measure, values: stretches.high[measure], merge: Math.max as Merge },
    { measure, values: stretches.rows[measure], merge: rowMerges[measure] },
  ]);
  let stride = 1;
  let length = 0;

  function doubleStride(): void {
    stride *= 2;
    for (const { values, merge } of columns) {
      for (let i = 0; 2 * i < values.length; i++) values[i] = merge(values[2 * i]!, values[2 * i + 1]!);
      values.length /= 2;
    }
  }

  /** Pre: generations come in order, with none left out. */
  function add(stats: GenerationStats): void {
    if (length < limits.exactGenerations) for (const measure of measures) exact[measure].push(stats[measure]);
    if (length === limits.stretches * stride) doubleStride();
    const at = Math.floor(length++ / stride);
    for (const { measure, values, merge } of columns)
      values[at] = at < values.length ? merge(values[at]!, stats[measure]) : stats[measure];
  }

  /** Returns about `mostPoints` points at most, which between them cover every generation in the range. */
  function graph(from: number, to: number, mostPoints: number): GraphData {
    const [begin, end] = [Math.max(0, from - start.generation - 1), Math.min(length, to - start.generation)];
    // A power of two, so that a growing graph keeps its points and does not shimmer.
    const wanted = 2 ** Math.max(0, Math.ceil(Math.log2(Math.max(1, end - begin) / mostPoints)));
    const singly = wanted < stride && end <= limits.exactGenerations;
    const [source, unit] = singly ? [{ low: exact, high: exact }, 1] : [stretches, stride];
    const span = Math.max(wanted, unit);
    const data: GraphData = { first: [], last: [], low: emptySeries(), high: emptySeries() };

    if (from <= start.generation) {
      data.first.push(start.generation);
      data.last.push(start.generation);
      for (const measure of measures)
        for (const side of [data.low, data.high]) side[measure].push(start[measure]);
    }
    // A point stops at the ends of the range, so that a peak just outside it is not shown.
    const stop = Math.ceil(end / unit) * unit;
    for (let at = begin - (begin % unit); at < end; ) {
      const next = Math.min(stop, at - (at % span) + span);
      data.first.push(start.generation + at + 1);
      data.last.push(start.generation + Math.min(next, length));
      for (const measure of measures) {
        data.low[measure].push(Math.min(...source.low[measure].slice(at / unit, next / unit)));
        data.high[measure].push(Math.max(...source.high[measure].slice(at / unit, next / unit)));
      }
      at = next;
    }
    return data;
  }

  /** Returns a row for each generation that is kept singly, and then one for each stretch, as far as `to`. */
  function table(to: number): StatsTable {
    const end = Math.min(length, to - start.generation);
    const singly = Math.min(end, limits.exactGenerations);
    const [firstStretch, endStretch] = end > singly ? [singly / stride, Math.ceil(end / stride)] : [0, 0];
    const offsets = Array.from({ length: singly + 1 }, (_, offset) => offset);
    for (let i = firstStretch; i < endStretch; i++) offsets.push(Math.min(length, (i + 1) * stride));
    const result = { generation: offsets.map((offset) => start.generation + offset), ...emptySeries() };
    for (const measure of measures) {
      result[measure] = [start[measure]].concat(
        exact[measure].slice(0, singly),
        stretches.rows[measure].slice(firstStretch, endStretch),
      );
    }
    return result;
  }

  return {
    add,
    graph,
    table,
    /** Returns the most that its numbers can take, at eight bytes each. */
    bytes: (): number =>
      8 * (measures.length * exact.deer.length + columns.length * stretches.rows.deer.length),
  };
}

export const rowsOf = (table: StatsTable): number[][] =>
  table.generation.map((_, i) => statsColumns.map((column) => table[column][i]!));
