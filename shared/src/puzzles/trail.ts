// The forests of the trail's puzzles. Their words are in trail-words.ts, and trail.test.ts solves each.
import { type Cell, moved } from '../life/cells';
import type { Grid } from '../life/grid';
import { wild } from '../life/ledger';
import type { PatternId } from '../patterns/library';
import type { TrailId } from './chapters';
import { type Puzzle, rival, shapesOf, you } from './puzzle';

const island = (width: number, height = width): Grid => ({ width, height, edges: 'island' });
const torus = (width: number, height = width): Grid => ({ width, height, edges: 'torus' });
const box = (left: number, top: number, width: number, height = width) => ({ left, top, width, height });
const patch = (x: number, y: number, radius: number) => ({ centre: [x, y] as Cell, radius });

type Area = Puzzle['land'][number]['area'];
const landOf = (colony: number, ...areas: Area[]) => areas.map((area) => ({ colony, area }));

/** A pattern with its corner on a cell. `turn` counts quarter turns clockwise, and 4 to 7 are their mirror images. */
type Planted = readonly [id: PatternId, x: number, y: number, turn?: number];

const planted = ([id, x, y, turn = 0]: Planted): Cell[] => moved(shapesOf(id)[turn]!, x, y);

const deerOf = (colony: number, ...patterns: Planted[]) => ({ colony, cells: patterns.flatMap(planted) });

/** So many of a pattern, each a step on from the last. */
const rowOf = (count: number, [id, x, y, turn]: Planted, dx: number, dy: number): Planted[] =>
  Array.from({ length: count }, (_, i) => [id, x + i * dx, y + i * dy, turn]);

export const drawingCornerOf = ({ width, height }: Grid): Cell => [(width - 9) >> 1, (height - 9) >> 1];

/** The player draws on 9 × 9 cells in the middle of an empty forest. */
const drawing = (grid: Grid) => ({
  grid,
  land: landOf(you, box(...drawingCornerOf(grid), 9)),
  deer: [],
  reach: 0,
  stamps: [],
});

const forests: Record<TrailId, Omit<Puzzle, 'id'>> = {
  'keep-three-alive': { ...drawing(island(13)), budget: 3, generations: 8, goal: 'herd', marks: [1, 3, 4] },
  'wake-the-herd': {
    grid: island(33),
    land: landOf(you, patch(16, 16, 4)),
    deer: [deerOf(you, ['snake', 15, 15])],
    reach: 0,
    budget: 1,
    stamps: [],
    generations: 40,
    goal: 'land',
    marks: [50, 80, 160],
  },
  'six-stand-still': { ...drawing(island(33)), budget: 6, generations: 8, goal: 'still', marks: [6, 6, 6] },
  'not-a-blinker': {
    ...drawing(island(33)),
    budget: 20,
    generations: 32,
    goal: 'oscillator',
    marks: [20, 8, 6],
  },

  'open-ground': {
    grid: island(40, 32),
    land: landOf(you, patch(6, 8, 7), patch(6, 22, 7), patch(12, 15, 6)),
    deer: [],
    reach: 6,
    budget: 5,
    stamps: ['r-pentomino'],
    generations: 64,
    goal: 'land',
    marks: [100, 200, 270],
  },
  'vanishing-act': {
    ...drawing(island(33)),
    budget: 10,
    generations: 160,
    goal: 'vanish',
    marks: [10, 8, 6],
  },
  'long-life': { ...drawing(island(96)), budget: 5, generations: 520, goal: 'lasting', marks: [8, 50, 500] },
  'spread-out': {
    grid: island(40, 36),
    land: landOf(you, patch(20, 18, 6)),
    deer: [],
    reach: 5,
    budget: 15,
    stamps: ['r-pentomino'],
    generations: 48,
    goal: 'land',
    marks: [250, 380, 480],
  },

  'fly-north-west': {
    ...drawing(torus(33)),
    budget: 20,
    generations: 40,
    goal: 'flight',
    marks: [20, 10, 5],
  },
  'soft-spot': {
    grid: island(40, 36),
    land: [...landOf(rival, box(0, 0, 40, 36)), ...landOf(you, patch(19, 17, 6))],
    deer: [
      deerOf(
        rival,
        ...rowOf(5, ['block', 8, 6], 5, 0),
        ...rowOf(4, ['beehive', 7, 11, 1], 0, 6),
        ...rowOf(2, ['block', 29, 11], 0, 5),
        ...rowOf(2, ['block', 13, 27], 5, 0),
        ['boat', 34, 8],
        ['loaf', 1, 16],
        ['blinker', 19, 2],
        ['beehive', 13, 32],
      ),
    ],
    reach: 3,
    budget: 7,
    stamps: ['pi-heptomino'],
    generations: 48,
    goal: 'raid',
    marks: [80, 140, 200],
  },
  'across-the-wrap': {
    grid: torus(40, 32),
    land: [...landOf(you, box(2, 2, 9, 28)), ...landOf(rival, box(20, 0, 18, 32))],
    deer: [
      deerOf(wild, ...rowOf(8, ['block', 14, 1], 0, 4)),
      deerOf(rival, ...rowOf(2, ['block', 35, 1], 0, 3), ...rowOf(2, ['block', 35, 15], 0, 3), [
        'block',
        35,
        30,
      ]),
    ],
    reach: 0,
    budget: 18,
    stamps: ['lightweight-spaceship'],
    generations: 48,
    goal: 'raid',
    marks: [30, 85, 130],
  },

  'stop-the-glider': {
    grid: torus(33),
    land: landOf(you, box(17, 12, 4, 9), box(12, 17, 9, 4)),
    deer: [deerOf(rival, ['glider', 12, 12])],
    reach: 0,
    budget: 7,
    stamps: [],
    generations: 120,
    goal: 'calm',
    marks: [100, 20, 7],
  },
  'glider-stream': {
    grid: island(44, 36),
    land: [...landOf(rival, patch(4, 2, 12), patch(18, 0, 11)), ...landOf(you, box(16, 19, 28, 17))],
    deer: [
      deerOf(rival, ...rowOf(4, ['glider', 1, 1], 5, 5), ...rowOf(4, ['glider', 13, 1], 5, 5)),
      deerOf(you, ['eater', 32, 20]),
    ],
    reach: 0,
    budget: 7,
    stamps: ['eater'],
    generations: 96,
    goal: 'guard',
    marks: [40, 20, 4],
  },
  'silence-the-gun': {
    grid: island(48, 38),
    land: [...landOf(rival, box(0, 0, 48, 12)), ...landOf(you, box(0, 23, 48, 15))],
    deer: [deerOf(rival, ['gosper-glider-gun', 2, 1])],
    reach: 0,
    budget: 9,
    stamps: ['lightweight-spaceship'],
    generations: 180,
    goal: 'guard',
    marks: [30, 15, 0],
  },

  'first-meadow': {
    grid: island(36, 32),
    land: [...landOf(you, patch(8, 20, 5)), ...landOf(rival, patch(30, 7, 7))],
    deer: [deerOf(rival, ['beehive', 31, 3], ['blinker', 32, 11])],
    meadows: [patch(22, 13, 5)],
    reach: 5,
    budget: 5,
    stamps: ['r-pentomino'],
    generations: 56,
    goal: 'meadow',
    marks: [20, 55, 80],
  },
  'long-shot': {
    grid: island(40, 36),
    land: landOf(you, patch(8, 27, 5)),
    deer: [deerOf(wild, ['pond', 11, 11], ['loaf', 26, 26], ['beehive', 19, 29])],
    meadows: [patch(31, 8, 3)],
    reach: 2,
    budget: 9,
    stamps: ['r-pentomino', 'glider', 'lightweight-spaceship'],
    generations: 100,
    goal: 'meadow',
    marks: [1, 12, 18],
  },
  'behind-the-wall': {
    grid: island(40, 32),
    land: [...landOf(you, patch(6, 16, 5)), ...landOf(rival, box(27, 0, 13, 32))],
    deer: [deerOf(rival, ...rowOf(11, ['block', 13, 0], 0, 3))],
    meadows: [patch(26, 13, 5)],
    reach: 8,
    budget: 7,
    stamps: ['pi-heptomino'],
    generations: 40,
    goal: 'meadow',
    marks: [30, 45, 55],
  },
  'three-meadows': {
    grid: torus(44, 36),
    land: [...landOf(you, patch(10, 23, 5)), ...landOf(rival, patch(20, 32, 3))],
    deer: [deerOf(wild, ...rowOf(3, ['block', 24, 19], 0, 3))],
    meadows: [patch(17, 31, 4), patch(26, 6, 3), patch(33, 21, 3)],
    reach: 3,
    budget: 19,
    stamps: ['r-pentomino', 'glider', 'lightweight-spaceship'],
    generations: 56,
    goal: 'meadows',
    marks: [1, 2, 3],
  },
};

export const trailPuzzles = Object.fromEntries(
  Object.entries(forests).map(([id, forest]) => [id, { id, ...forest }]),
) as Record<TrailId, Puzzle>;
