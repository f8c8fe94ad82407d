import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsOf } from '../life/cells';
import { createSetUp, randomSetUp } from '../set-up/set-up';
import { createRunStats, rowsOf, statsLimits } from './run-stats';
import { createTimeline } from './timeline';

const measures = ['deer', 'born', 'lonely', 'overcrowded', 'originals'];
const unbalanced = (rows) =>
  rows.filter(
    ([, deer, born, lonely, crowded], i) => i > 0 && deer !== rows[i - 1][1] + born - lonely - crowded,
  );

/** A made-up run that starts at generation 5, and outgrows its small limits several times. */
const runs = fc
  .array(fc.tuple(fc.nat(99), fc.nat(49), fc.nat(49)), { maxLength: 250, size: 'max' })
  .map((changes) => {
    const run = [{ generation: 5, deer: 30_000, born: 0, lonely: 0, overcrowded: 0, originals: 30_000 }];
    const stats = createRunStats(run[0], { exactGenerations: 32, stretches: 16 });
    for (const [born, lonely, overcrowded] of changes) {
      const { generation, deer, originals } = run.at(-1);
      const now = { deer: deer + born - lonely - overcrowded, originals: originals - lonely };
      run.push({ generation: generation + 1, born, lonely, overcrowded, ...now });
      stats.add(run.at(-1));
    }
    return { run, stats };
  });

test('every row is the one before plus births minus deaths, from the first generation to the last', () => {
  const property = fc.property(runs, ({ run, stats }) => {
    const rows = rowsOf(stats.table(Infinity));
    expect(unbalanced(rows)).toEqual([]);
    expect(rows.slice(0, 33).map(([generation]) => generation - 5)).toEqual([...run.slice(0, 33).keys()]);
    expect(rows.at(-1)[0]).toBe(run.at(-1).generation);
    for (const [generation, deer, , , , originals] of rows)
      expect(run[generation - 5]).toMatchObject({ deer, originals });
  });
  fc.assert(property);
});

test('the points of any range leave no gap, and hold the lowest and highest counts of their generations', () => {
  const property = fc.property(runs, fc.nat(), fc.nat(), ({ run, stats }, one, other) => {
    const [from, to] = [one, other].map((n) => 5 + (n % run.length)).sort((a, b) => a - b);
    const { first, last, low, high } = stats.graph(from, to, 4);
    expect(first.length).toBeLessThanOrEqual(6);
    expect([first[0] <= from, last.at(-1) >= to]).toEqual([true, true]);
    expect(first.slice(1)).toEqual(last.slice(0, -1).map((generation) => generation + 1));
    for (const measure of measures) {
      const counts = first.map((at, i) => run.slice(at - 5, last[i] - 4).map((row) => row[measure]));
      expect(low[measure]).toEqual(counts.map((each) => Math.min(...each)));
      expect(high[measure]).toEqual(counts.map((each) => Math.max(...each)));
    }
  });
  fc.assert(property);
});

test('the graph of a crowded forest shows its first deaths, and any part generation by generation', () => {
  const timeline = createTimeline(randomSetUp({ width: 64, height: 64, seed: 1 }, 80));
  timeline.seek({ to: 700 });
  expect(Math.max(...timeline.graph(0, 700).high.overcrowded)).toBe(3192);
  const part = timeline.graph(300, 340);
  expect(part.first).toEqual(part.last);
  expect(part.high.deer).toEqual(timeline.table(700).deer.slice(300, 341));
});

test('a run past the limit keeps its early generations, adds up, and stays within its memory', () => {
  const timeline = createTimeline(createSetUp({ width: 12, height: 12 }, cellsOf('.O. ..O OOO')), 10_000);
  timeline.seek({ to: 300_001 });
  const rows = rowsOf(timeline.table(300_001));
  expect(unbalanced(rows)).toEqual([]);
  expect(rows.at(-2)[2]).toBeGreaterThan(0);
  expect(rows[statsLimits.exactGenerations][0]).toBe(statsLimits.exactGenerations);
  expect(rows.at(-1)[0]).toBe(300_001);
  expect(timeline.bytes()).toBeLessThan(12 * 2 ** 20);
});
