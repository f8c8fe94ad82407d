// Lesson 6: from the four rules to a program, ending in the assignment to write one.

import type { Diagram, Item } from '../activities/activity';
import { makePrintoutAnswer } from '../check/answer';
import { arrayOf, deerIn, rightPrintout } from '../check/printout';
import { rightProgram, runStep } from '../check/program';
import { testForest, testSize, testSteps } from '../check/test-forest';
import { t } from '../i18n';
import { cellsOf } from '../life/cells';
import { countNeighbours } from '../life/forest';
import { neighboursOf, wrap } from '../life/grid';
import { conway } from '../life/rule';
import { defineLesson, howMany, inWords, seeded } from './lesson';
import { diagramOf, forestAt, island } from './start';

const herd = { grid: island(8, 6), cells: cellsOf('. ....O .....O ...OOO') };
const line = { grid: island(5), cells: cellsOf('. . .OOO') };
const shore = { grid: island(8, 6), cells: cellsOf('. O O O') };
const [row, column] = [2, 4];

function lineInPlace(): Diagram {
  const program = { ...rightProgram(conway, 'island'), inPlace: { from: 0, by: 'rows' } } as const;
  const cells = deerIn(line.grid, runStep(program, line.grid, arrayOf(line.grid, line.cells), 0));
  return { caption: t('With only one grid'), grid: line.grid, cells };
}

const inPlace: Item = {
  question: {
    kind: 'words',
    id: 'one-grid',
    prompt: t(
      'A program with only one grid works along row 1, and puts a new deer in column 2 at once. What goes wrong when it counts for the next cell, in column 3?',
    ),
  },
  explain: () => ({
    words: t(
      'It counts the new deer too, finds 3 neighbours in place of 2, and adds a deer that should not be born. Every count must come from the old generation.',
    ),
    diagrams: [diagramOf(line, 1), lineInPlace()],
  }),
};

function ownProgram(seed: number): Item {
  const start = { grid: island(testSize.width, testSize.height), cells: testForest(seed) };
  return {
    question: {
      kind: 'printout',
      id: 'printout',
      prompt: t('Test your program on this island. Print it, and the {steps} generations after it.', {
        steps: testSteps,
      }),
      from: { caption: t('Your forest'), ...start },
      generations: testSteps,
    },
    solve: () => makePrintoutAnswer(rightPrintout(start.grid, conway, start.cells, testSteps)),
    explain: () => ({
      words: t(
        'A right program prints these grids for this forest. In a class, each student has a forest of their own.',
      ),
      diagrams: Array.from({ length: testSteps + 1 }, (_, generation) => diagramOf(start, generation)),
    }),
  };
}

export const rulesToCode = defineLesson({
  id: 'rules-to-code',
  summary: t('Turn the four rules into a program of your own, and show that it works.'),
  minutes: 25,
  steps: [
    {
      title: t('A grid is an array'),
      says: t(
        'A program keeps the forest as a list of rows. Each row is a list of cells, with 1 for a deer and 0 for none. Both count from 0, so forest[0][0] is the top left cell, and forest[2][5] is in the third row and the sixth column.',
      ),
      beside: herd,
      diagram: diagramOf(herd),
      showsIndexes: true,
      items: [
        howMany(
          'array-column',
          t('Row 1 of this forest has one deer. Counting from 0, which column is it in?'),
          () => herd.cells.find(([, y]) => y === 1)![0],
        ),
        howMany(
          'last-column',
          t('The forest has {width} columns. What is the number of the last one?', {
            width: herd.grid.width,
          }),
          () => herd.grid.width - 1,
        ),
      ],
    },
    {
      title: t('Counting neighbours'),
      says: t(
        'A neighbour’s row is one less, the same or one more, and so is its column. Two small loops can visit all those places and add up the 1s. Give this job a function of its own.',
      ),
      beside: herd,
      diagram: diagramOf(herd),
      showsIndexes: true,
      items: [
        howMany(
          'neighbour-count',
          t('How many deer are neighbours of forest[{row}][{column}]?', { row, column }),
          () => countNeighbours(forestAt(herd), column, row),
        ),
        inWords(
          'ninth-cell',
          t(
            'Three rows and three columns make nine places. Which one must be left out, and what happens if it is not?',
          ),
          () =>
            t(
              'The cell itself. Otherwise each deer counts one too many, so it survives with 1 neighbour and dies with 3. Births are not changed, since an empty cell adds nothing.',
            ),
        ),
      ],
    },
    {
      title: t('Why you need a second grid'),
      says: t(
        'In Life all the cells change at the same moment, but a program can only do one at a time. So it reads from the old grid and writes into a new one. When every cell is done, the new grid becomes the old one.',
      ),
      beside: line,
      diagram: diagramOf(line),
      showsIndexes: true,
      items: [inPlace],
    },
    {
      title: t('The edges'),
      says: t(
        'A cell on the edge has neighbours that are not in the array, and asking for one can stop your program with an error. You must decide what is out there. On an island it is empty. On a torus it is the other side of the forest.',
      ),
      beside: shore,
      diagram: diagramOf(shore),
      showsIndexes: true,
      items: [
        howMany(
          'corner-cells',
          t('On an island, how many of the eight places around forest[0][0] are in the array?'),
          () => neighboursOf(shore.grid, 0, 0).length,
        ),
        howMany(
          'wrapped-column',
          t('On a torus with {width} columns, which column is to the left of column 0?', {
            width: shore.grid.width,
          }),
          () => wrap(-1, shore.grid.width),
        ),
      ],
    },
    {
      title: t('The assignment'),
      says: t(
        'Write Life as deer in the woods, in any language. Plan a pattern by hand first, then show that your program agrees with you. Good work has all six of these.',
      ),
      rubric: [
        { name: t('Plan'), says: t('Your own pattern, and its next two generations worked out by hand.') },
        { name: t('Rules'), says: t('All four rules, for every cell at once, right up to the edges.') },
        {
          name: t('Screens'),
          says: t(
            'An opening screen that explains the game, each generation with its number, and a closing screen.',
          ),
        },
        {
          name: t('Starting patterns'),
          says: t('A choice of forests: your own pattern, a random one, and at least one more.'),
        },
        {
          name: t('Comments'),
          says: t(
            'Each function says what must be true before it runs (its precondition), and what is true after (its postcondition).',
          ),
        },
        {
          name: t('Evidence of testing'),
          says: t('A printout that matches your plan, and a right printout for the forest below.'),
        },
      ],
      links: [
        { path: '/check/plan', label: t('Plan a pattern') },
        { path: '/check', label: t('Check my Life') },
      ],
      beside: herd,
      items: [
        seeded(ownProgram),
        inWords(
          'testing',
          t('Describe one bug that you had. How did you find it, and what did you change?'),
          () =>
            t(
              'Look for a test that showed the bug, a cause, and a test after the change. Someone who had no bug can say which tests convinced them.',
            ),
        ),
      ],
    },
  ],
});
