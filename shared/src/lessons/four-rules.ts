// Lesson 1: working Life out by hand, guessing ahead, and why some shapes stand still.

import type { Item } from '../activities/activity';
import { makeDrawing } from '../activities/answers';
import { t } from '../i18n';
import { cellsOf, moved } from '../life/cells';
import type { Fate } from '../life/rule';
import { libraryPattern, type PatternId } from '../patterns/library';
import { defineLesson, howMany, inWords, recalling } from './lesson';
import { deerAt, diagramOf, endingOf, fatesAt, island, outcomeOf, tallyOf } from './start';

const herd = { grid: island(9), cells: cellsOf('. .O . . ...OOO ....O') };

const byHand = (id: string, generations: number, prompt: string): Item => ({
  question: { kind: 'by-hand', id, prompt, from: diagramOf(herd, 0), generations },
  solve: () => makeDrawing(herd.grid, deerAt(herd, generations)),
  explain() {
    const count = (fate: Fate) => fatesAt(herd, generations).filter((cell) => cell.fate === fate).length;
    return {
      words: t(
        'Born: {born}. Survived: {survived}. Lonely: {lonely}. Overcrowded: {overcrowded}. Watch for a newborn being counted as a neighbour too soon.',
        {
          born: count('born'),
          survived: count('survives'),
          lonely: count('lonely'),
          overcrowded: count('overcrowded'),
        },
      ),
      diagrams: [diagramOf(herd, generations)],
    };
  },
});

const describing = (id: string, generation: number, prompt: string): Item => ({
  question: { kind: 'words', id, prompt },
  explain: () => ({
    words: t(
      '{deer, plural, one {There is # deer.} other {There are # deer.}} Look for a word about symmetry.',
      { deer: deerAt(herd, generation).length },
    ),
    diagrams: [diagramOf(herd, generation)],
  }),
});

const guess: Item = {
  question: {
    kind: 'drawing',
    id: 'guess-20',
    prompt: t('Make a guess: mark where you think the deer will be after 20 steps.'),
    grid: herd.grid,
  },
  explain() {
    const { generation, period } = outcomeOf(herd);
    return {
      words: t(
        'Any honest guess is good. From generation {generation, number} the forest repeats {period, plural, one {every step} other {every # steps}}, so it can be worked out.',
        { generation, period },
      ),
      diagrams: [diagramOf(herd, 20)],
    };
  },
};

const named = (id: PatternId) => libraryPattern(id).cells;
const shapes = [
  named('block'),
  cellsOf('OOOO'),
  named('boat'),
  named('blinker'),
  named('beehive'),
  cellsOf('OO O.'),
];
const shapesInRows = {
  grid: island(22, 14),
  cells: shapes.flatMap((cells, i) => moved(cells, 2 + 7 * (i % 3), 2 + 7 * Math.floor(i / 3))),
};

function stableShapes(): number {
  const endings = shapes.map((cells) => endingOf({ grid: island(12), cells: moved(cells, 4, 4) }));
  return endings.filter(({ kind, generation }) => kind === 'still' && generation === 0).length;
}

export const fourRules = defineLesson({
  id: 'four-rules',
  summary: t('Be the computer: work out what happens to five deer, then guess what comes next.'),
  minutes: 20,
  steps: [
    {
      title: t('Be the computer'),
      says: t(
        'A cell has eight neighbours: the cells that touch its sides and corners. Count the deer among them, and the four rules say what happens. All cells change at the same moment. Leave the forest paused for now.',
      ),
      showsRules: true,
      beside: herd,
      diagram: diagramOf(herd, 0),
      items: [
        byHand('generation-1', 1, t('Mark every cell that has a deer in generation 1.')),
        recalling(
          'generation-1',
          byHand('generation-2', 2, t('Now use the rules on generation 1, and mark generation 2.')),
        ),
      ],
    },
    {
      title: t('Let the computer count'),
      says: t(
        'Step the forest forward, one generation at a time. Stop at generation 5, and again at generation 10. Go no further yet!',
      ),
      beside: herd,
      items: [
        describing('after-5', 5, t('What does the forest look like after 5 steps?')),
        describing('after-10', 10, t('What does it look like after 10 steps?')),
        guess,
      ],
    },
    {
      title: t('Were you right?'),
      says: t('Now go on to generation 20, and compare it with your guess.'),
      beside: herd,
      items: [
        recalling(
          'guess-20',
          howMany(
            'deer-at-20',
            t('How many deer are there in generation 20?'),
            () => deerAt(herd, 20).length,
          ),
        ),
        inWords(
          'generation-1000',
          t('Without running it, what will generation 1,000 look like? How do you know?'),
          () =>
            t(
              'Just like generation 20: {shapes}. Once a forest comes back to a picture it has had before, it must go round the same loop for ever.',
              { shapes: tallyOf(outcomeOf(herd).census) },
            ),
        ),
      ],
    },
    {
      title: t('Shapes that stay'),
      says: t(
        'Here are six small herds. A shape is stable if a step changes nothing at all. Look first, then take one step. Point at a cell to see what will happen to it, and why.',
      ),
      beside: shapesInRows,
      diagram: { caption: t('Six herds'), ...shapesInRows },
      items: [
        howMany(
          'stable-count',
          t('How many of the six are stable from the very start?'),
          stableShapes,
          (answer) =>
            t(
              'The answer is {answer, number}. The square (block), the five deer at the top right (boat) and the ring (beehive).',
              { answer },
            ),
        ),
        inWords('stable-why', t('Which ones are they, and why do they never change?'), () =>
          t(
            'Two things must both hold: every deer has 2 or 3 neighbours, and no empty cell has exactly 3. The second is easy to forget. The six herds end as {shapes}.',
            { shapes: tallyOf(outcomeOf(shapesInRows).census) },
          ),
        ),
      ],
    },
  ],
});
