// The test at the end of the unit. Every student has the same words, about forests of their own.

import { type Activity, type Diagram, type Item, keepingVersions } from '../activities/activity';
import { makeDrawing } from '../activities/answers';
import { arrayOf, deerIn, isSame } from '../check/printout';
import { allSides, type Program, rightProgram, runStep } from '../check/program';
import { causeNames } from '../check/wording';
import { t } from '../i18n';
import { howMany } from '../lessons/lesson';
import { deerAt, diagramOf, endingOf, fatesAt, forestAt, type Herd, island } from '../lessons/start';
import { type Cell, moved, normalised, orientations, pictureOf } from '../life/cells';
import { countNeighbours } from '../life/forest';
import { type Grid, neighboursOf } from '../life/grid';
import { mix, mixText } from '../life/hash';
import { below, pick, type Random, seededRandom, shuffled } from '../life/random';
import { conway, createRule, type Fate, formatRule } from '../life/rule';
import { libraryPattern, type PatternId } from '../patterns/library';

type Builder = (id: string, random: Random) => Item;

const torus = (side: number): Grid => ({ width: side, height: side, edges: 'torus' });

/** So many deer in a square of this side, at the top left. */
function scattered(random: Random, side: number, count: number): Cell[] {
  const square = Array.from({ length: side * side }, (_, i): Cell => [i % side, Math.floor(i / side)]);
  return shuffled(random, square).slice(0, count);
}

function firstFit<Value>(make: () => Value, fits: (value: Value) => boolean): Value {
  for (;;) {
    const value = make();
    if (fits(value)) return value;
  }
}

const showing = (diagrams: Diagram[], item: Item): Item => ({
  ...item,
  question: { ...item.question, diagrams },
});

const whichOf = (id: string, prompt: string, choices: string[], right: number): Item => ({
  question: { kind: 'choice', id, prompt, choices },
  solve: () => String(right),
  explain: () => ({ words: choices[right]! }),
});

const countOf = (herd: Herd, fate: Fate) => fatesAt(herd, 1).filter((cell) => cell.fate === fate).length;
const nextDrawing = (herd: Herd) => makeDrawing(herd.grid, deerAt(herd, 1));
const meadow = (random: Random): Herd => ({ grid: island(5), cells: scattered(random, 5, 10) });
const middleOf = (herd: Herd) => fatesAt(herd, 1)[12]!;

const neighbours: Builder = (id, random) => {
  const herd = firstFit(
    () => meadow(random),
    (each) => !['born', 'empty'].includes(middleOf(each).fate),
  );
  const prompt = t('How many deer are neighbours of the deer in the very middle?');
  return showing(
    [diagramOf(herd)],
    howMany(id, prompt, () => middleOf(herd).neighbours),
  );
};

const fateQuestion =
  (prompt: string, choices: [Fate, string][]): Builder =>
  (id, random) => {
    const right = below(random, choices.length);
    const herd = firstFit(
      () => meadow(random),
      (each) => middleOf(each).fate === choices[right]![0],
    );
    const words = choices.map(([, words]) => words);
    return showing([diagramOf(herd)], whichOf(id, prompt, words, right));
  };

const births: Builder = (id, random) => {
  const herd = { grid: island(6), cells: moved(scattered(random, 3, 5), 1, 1) };
  return showing(
    [diagramOf(herd)],
    howMany(id, t('How many new deer are born in the next step?'), () => countOf(herd, 'born')),
  );
};

/** Every version has a birth, a survivor and a death, so that none is much easier than another. */
const nextGeneration =
  (prompt: string, make: (random: Random) => Herd, fits = (_: Herd) => true): Builder =>
  (id, random) => {
    const herd = firstFit(
      () => make(random),
      (each) => {
        const survivors = countOf(each, 'survives');
        return countOf(each, 'born') > 0 && survivors > 0 && survivors < each.cells.length && fits(each);
      },
    );
    return {
      question: { kind: 'by-hand', id, prompt, from: diagramOf(herd), generations: 1 },
      solve: () => nextDrawing(herd),
      explain: () => ({ words: '', diagrams: [diagramOf(herd, 1)] }),
    };
  };

const edgesMatter = (herd: Herd) =>
  nextDrawing({ ...herd, grid: island(6) }) !== nextDrawing({ ...herd, grid: torus(6) });

const acrossTheEdge = (random: Random): Herd => ({
  grid: torus(6),
  cells: moved(scattered(random, 3, 4), 4, 1 + below(random, 2)).map(([x, y]) => [x % 6, y]),
});

const corner: Builder = (id, random) => {
  const count = (cells: Cell[], grid: Grid) => countNeighbours(forestAt({ grid, cells }), 0, 0);
  const cells = firstFit(
    () => scattered(random, 5, 11),
    (each) => count(each, torus(5)) > count(each, island(5)),
  );
  const prompt = t('This forest is a torus. How many deer are neighbours of the top left cell?');
  return showing(
    [diagramOf({ grid: torus(5), cells })],
    howMany(id, prompt, () => count(cells, torus(5))),
  );
};

const turnedAnyWay = (random: Random, ids: PatternId[]) =>
  pick(random, orientations(libraryPattern(pick(random, ids)).cells));

const standsStill = (herd: Herd) => nextDrawing(herd) === makeDrawing(herd.grid, herd.cells);

const stillLifes: Builder = (id, random) => {
  const shapes = shuffled<PatternId>(random, ['block', 'beehive', 'loaf', 'boat', 'ship', 'tub', 'pond']);
  const herds = shapes.slice(0, 4).map((shape): Herd => {
    const cells = moved(turnedAnyWay(random, [shape]), 1, 1);
    return { grid: island(6), cells: shuffled(random, cells).slice(below(random, 2)) };
  });
  return showing(
    herds.map((herd, i) => ({ ...diagramOf(herd), caption: t('Herd {number}', { number: i + 1 }) })),
    howMany(id, t('How many of these four herds are still lifes?'), () => herds.filter(standsStill).length),
  );
};

const kindOfShape: Builder = (id, random) => {
  const shapes = pick<PatternId[]>(random, [['loaf', 'barge'], ['toad', 'beacon', 'clock'], ['glider']]);
  const herd = { grid: island(7), cells: moved(turnedAnyWay(random, shapes), 2, 2) };
  const comesBack = nextDrawing(herd) === makeDrawing(herd.grid, deerAt(herd, 5));
  const keepsShape = pictureOf(normalised(deerAt(herd, 4))) === pictureOf(normalised(herd.cells));
  const right = [standsStill(herd), comesBack, keepsShape, true].indexOf(true);
  const choices = [t('A still life'), t('An oscillator'), t('A spaceship'), t('None of these')];
  return showing(
    [0, 1, 2, 3, 4].map((generation) => diagramOf(herd, generation)),
    whichOf(id, t('What kind of shape is this?'), choices, right),
  );
};

const roundTrip: Builder = (id, random) => {
  const herd = { grid: torus(7 + below(random, 5)), cells: moved(turnedAnyWay(random, ['glider']), 2, 2) };
  const prompt = t(
    'A glider moves one cell diagonally every 4 generations. On this torus, how many generations does it take to get back to where it began?',
  );
  return showing(
    [diagramOf(herd)],
    howMany(id, prompt, () => endingOf(herd).period),
  );
};

const otherRule = createRule([2], [1]);
const suspectRules = [conway, createRule([3], [1, 2]), createRule([2], [2, 3]), createRule([3], [3, 4])];

const whichRule: Builder = (id, random) => {
  const right = below(random, suspectRules.length);
  const herd = firstFit(
    () => ({ grid: island(5), cells: moved(scattered(random, 3, 5), 1, 1), rule: suspectRules[right]! }),
    (each) =>
      new Set(suspectRules.map((rule) => nextDrawing({ ...each, rule }))).size === suspectRules.length,
  );
  return showing(
    [diagramOf(herd), diagramOf(herd, 1)],
    whichOf(id, t('Which rule made this step?'), suspectRules.map(formatRule), right),
  );
};

const arrayNeighbours: Builder = (id, random) => {
  const [row, column] = [1, 4];
  const count = (herd: Herd, x: number, y: number) => countNeighbours(forestAt(herd), x, y);
  // Counting from 1, or taking the column first, gives another answer.
  const herd = firstFit(
    () => ({ grid: island(6), cells: scattered(random, 6, 14) }),
    (each) =>
      ![count(each, row, column), count(each, column - 1, row - 1)].includes(count(each, column, row)),
  );
  const prompt = t(
    'A program keeps this forest as a list of rows, and counts from 0. How many deer are neighbours of forest[{row}][{column}]?',
    { row, column },
  );
  return showing(
    [diagramOf(herd)],
    howMany(id, prompt, () => count(herd, column, row)),
  );
};

const rightOnIsland = rightProgram(conway, 'island');
const suspectBugs: [string, Partial<Program>][] = [
  [causeNames.countsItself, { neighbours: [...rightOnIsland.neighbours, [0, 0]] }],
  [causeNames.updatesInPlace, { inPlace: { from: 0, by: 'rows' } }],
  [causeNames.skipsBorder, { skips: { sides: allSides, keeps: true } }],
  [causeNames.wrongEdges, { wraps: allSides }],
];

const whichBug: Builder = (id, random) => {
  const [grid, right] = [island(5), below(random, suspectBugs.length)];
  const printed = (cells: Cell[], changes: Partial<Program>) =>
    runStep({ ...rightOnIsland, ...changes }, grid, arrayOf(grid, cells), 0);
  const bug = suspectBugs[right]![1];
  const others = [{}, ...suspectBugs.map(([, changes]) => changes).filter((each) => each !== bug)];
  // A border can be skipped in many ways, but none of them changes an inner cell or makes a birth.
  function clearsTheBorder(cells: Cell[]): boolean {
    const [before, after] = [arrayOf(grid, cells), printed(cells, {})];
    const isInner = (i: number) => neighboursOf(grid, i % 5, Math.floor(i / 5)).length === 8;
    return printed(cells, bug).some((cell, i) => cell !== after[i] && (isInner(i) || cell > before[i]!));
  }
  const cells = firstFit(
    () => scattered(random, 5, 7),
    (each) =>
      others.every((other) => !isSame(printed(each, other), printed(each, bug))) &&
      (!!bug.skips || clearsTheBorder(each)),
  );
  const prompt = t('A program was meant to run Life on this island. Which mistake does it make?');
  const names = suspectBugs.map(([name]) => name);
  return showing(
    [
      diagramOf({ grid, cells }),
      diagramOf({ grid, cells }, 1),
      { caption: t('What it printed instead'), grid, cells: deerIn(grid, printed(cells, bug)) },
    ],
    whichOf(id, prompt, names, right),
  );
};

/** Answers are stored by id and a version is made afresh from its seed, so neither an id nor its forests may ever change. */
const builders: Record<string, Builder> = {
  neighbours,
  'deer-fate': fateQuestion(t('What happens next to the deer in the very middle?'), [
    ['survives', t('It survives')],
    ['lonely', t('It dies of loneliness')],
    ['overcrowded', t('It dies of overcrowding')],
  ]),
  'empty-fate': fateQuestion(t('What happens next to the empty cell in the very middle?'), [
    ['born', t('A deer is born there')],
    ['empty', t('It stays empty')],
  ]),
  births,
  'next-generation': nextGeneration(t('Mark every cell that has a deer in generation 1.'), (random) => ({
    grid: island(6),
    cells: moved(scattered(random, 3, 5), 1, 1),
  })),
  shore: nextGeneration(
    t('This forest is an island. Mark every cell that has a deer in generation 1.'),
    (random) => ({ ...acrossTheEdge(random), grid: island(6) }),
    edgesMatter,
  ),
  corner,
  'wrapped-generation': nextGeneration(
    t('This forest is a torus. Mark every cell that has a deer in generation 1.'),
    acrossTheEdge,
    edgesMatter,
  ),
  'still-lifes': stillLifes,
  'kind-of-shape': kindOfShape,
  'round-trip': roundTrip,
  'other-rule': nextGeneration(
    t('For this question only, the rule is {rule}. Mark every cell that has a deer in generation 1.', {
      rule: formatRule(otherRule),
    }),
    (random) => ({ grid: island(5), cells: moved(scattered(random, 3, 3), 1, 1), rule: otherRule }),
  ),
  'which-rule': whichRule,
  'array-neighbours': arrayNeighbours,
  'which-bug': whichBug,
};

export const finalTestIds = Object.keys(builders);

const versionFor = keepingVersions((seed) =>
  Object.entries(builders).map(([id, build]) => build(id, seededRandom(mixText(seed, id)))),
);

/** `draw` is chosen by chance for each assignment. So a student who makes a class of their own gets the key to another test. */
export const finalTest = (draw: number): Activity => ({ items: (seed) => versionFor(mix(draw, seed)) });
