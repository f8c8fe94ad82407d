// The classic mistakes, each as the programs that make it, and the search for those that explain a printout.
import type { Cell } from '../life/cells';
import type { Edges } from '../life/grid';
import type { Rule } from '../life/rule';
import { type Printout, stepsOf } from './printout';
import {
  allSides,
  eightNeighbours,
  neighbourCounter,
  type Program,
  reproduces,
  rightProgram,
  type Side,
} from './program';

/** Scripts read these names, so they never change. */
export type Cause =
  | 'updatesInPlace'
  | 'countsItself'
  | 'skipsBorder'
  | 'missesNeighbour'
  | 'wrapsOneAxis'
  | 'wrapsOneSide'
  | 'swapsRowsAndColumns'
  | 'ignoresEdgeNeighbours'
  | 'wrongNeighbourhood'
  | 'sharesRows'
  | 'neverAdvances'
  | 'wrongEdges'
  | 'wrongRule';

export interface Bug {
  cause: Cause;
  program: Program;
  /** Those of the right program that it was meant to be. */
  edges: Edges;
  /** For `missesNeighbour`: which one. */
  missed?: Cell;
}

const without = (missed: Cell) => eightNeighbours.filter((offset) => offset !== missed);
const lowAndHigh: Side[][] = [
  ['top', 'left'],
  ['bottom', 'right'],
];
const axes: Side[][] = [
  ['top', 'bottom'],
  ['left', 'right'],
];

function bugMaker(rule: Rule, edges: Edges) {
  return (cause: Cause, changes: Partial<Program>, missed?: Cell): Bug => ({
    cause,
    program: { ...rightProgram(rule, edges), ...changes },
    edges,
    missed,
  });
}

/** The usual forms of each mistake. A good test tells every one of them from a right program. */
function commonBugs(rule: Rule, edges: Edges): Bug[] {
  const bug = bugMaker(rule, edges);
  return [
    bug('updatesInPlace', { inPlace: { from: 0, by: 'rows' } }),
    // After `grid = next`, both names mean one array, so only the first step is right.
    bug('updatesInPlace', { inPlace: { from: 1, by: 'rows' } }),
    bug('countsItself', { neighbours: [...eightNeighbours, [0, 0]] }),
    ...[true, false].map((keeps) => bug('skipsBorder', { skips: { sides: allSides, keeps } })),
    ...eightNeighbours.map((missed) => bug('missesNeighbour', { neighbours: without(missed) }, missed)),
    ...axes.map((wraps) => bug('wrapsOneAxis', { wraps })),
    // In Python, an index of -1 is the last one.
    ...lowAndHigh.map((wraps) => bug('wrapsOneSide', { wraps })),
    bug('swapsRowsAndColumns', { swaps: 'writing' }),
    ...(edges === 'island' ? lowAndHigh : []).map((blindTo) => bug('ignoresEdgeNeighbours', { blindTo })),
  ];
}

function rareBugs(rule: Rule, edges: Edges): Bug[] {
  const bug = bugMaker(rule, edges);
  const oneSide = allSides.map((side) => [side]);
  const threeSides = allSides.map((side) => allSides.filter((other) => other !== side));
  const neighbourhoods: ((offset: Cell) => boolean)[] = [
    ([dx, dy]) => dx === 0 || dy === 0,
    ([dx, dy]) => dx !== 0 && dy !== 0,
    ([dx, dy]) => dx < 1 && dy < 1,
    ([dx, dy]) => dx !== dy,
  ];
  return [
    ...[0, 1].map((from) => bug('updatesInPlace', { inPlace: { from, by: 'columns' } })),
    ...[...lowAndHigh, ...axes, ...oneSide].flatMap((sides) =>
      [true, false].map((keeps) => bug('skipsBorder', { skips: { sides, keeps } })),
    ),
    // A line that was copied and not changed counts another neighbour twice.
    ...eightNeighbours.flatMap((missed) =>
      without(missed).map((twice) =>
        bug('missesNeighbour', { neighbours: [...without(missed), twice] }, missed),
      ),
    ),
    ...[...oneSide, ...threeSides].map((wraps) => bug('wrapsOneSide', { wraps })),
    ...(['counting', 'looking'] as const).map((swaps) => bug('swapsRowsAndColumns', { swaps })),
    ...(edges === 'island' ? [allSides, ...oneSide] : []).map((blindTo) =>
      bug('ignoresEdgeNeighbours', { blindTo }),
    ),
    ...neighbourhoods.map((counts) =>
      bug('wrongNeighbourhood', { neighbours: eightNeighbours.filter(counts) }),
    ),
    ...(['cells', 'deer'] as const).map((sharesRows) => bug('sharesRows', { sharesRows })),
    ...[0, 1].map((stopsAt) => bug('neverAdvances', { stopsAt })),
  ];
}

/** Returns the assigned rule, changed wherever the printout shows a cell doing something else. */
function ruleSeenIn(printout: Printout, assigned: Rule, edges: Edges): Rule {
  const countAt = neighbourCounter(rightProgram(assigned, edges), printout);
  const rule = { ...assigned };
  for (const { before, after } of stepsOf(printout)) {
    if (after.number > before.number + 1) continue;
    before.cells.forEach((alive, i) => {
      const count = countAt(before.cells, i % printout.width, Math.floor(i / printout.width));
      const part = alive ? 'survival' : 'birth';
      rule[part] = (rule[part] & ~(1 << count)) | (after.cells[i]! << count);
    });
  }
  // A birth with no neighbours is no slip in the numbers. It is what swapped marks would look like.
  return { ...rule, birth: rule.birth & ~1 };
}

/** Returns the first bug of each cause that would have printed all of this. */
function thatReproduce(bugs: readonly Bug[], printout: Printout, likeliestMiss?: number): Bug[] {
  const found = new Map<Cause, Bug>();
  for (const bug of bugs) {
    if (!found.has(bug.cause) && reproduces(bug.program, printout, likeliestMiss)) found.set(bug.cause, bug);
  }
  return [...found.values()];
}

/**
 * Pre: the printout is wrong under each of `edges`, first at the step with this index.
 * Returns the most specific bugs that reproduce it: one if the printout tells them apart, and none if none fits.
 */
export function bugsThatFit(
  printout: Printout,
  rule: Rule,
  edges: readonly Edges[],
  wrongStep: number,
): Bug[] {
  const otherEdges = edges[0] === 'torus' ? 'island' : 'torus';
  // Many rules fit a tame forest, and counting the cell itself is always the same as one of them.
  const fromMostSpecific = [
    () => [bugMaker(rule, edges[0]!)('wrongEdges', rightProgram(rule, otherEdges))],
    () => edges.flatMap((each) => [...commonBugs(rule, each), ...rareBugs(rule, each)]),
    () => edges.map((each) => bugMaker(rule, each)('wrongRule', { rule: ruleSeenIn(printout, rule, each) })),
  ];
  for (const bugs of fromMostSpecific) {
    const fitting = thatReproduce(bugs(), printout, wrongStep);
    if (fitting.length > 0) return fitting;
  }
  return [];
}

/** Pre: the printout is right. Returns the common mistakes with which a program would have printed the same. */
export function hiddenBugs(printout: Printout, rule: Rule, edges: Edges): Cause[] {
  const bug = bugMaker(rule, edges);
  const offByOne = [1, 2, 3, 4].flatMap((count) => [
    bug('wrongRule', { rule: { ...rule, birth: rule.birth ^ (1 << count) } }),
    bug('wrongRule', { rule: { ...rule, survival: rule.survival ^ (1 << count) } }),
  ]);
  return thatReproduce([...commonBugs(rule, edges), ...offByOne], printout).map(({ cause }) => cause);
}
