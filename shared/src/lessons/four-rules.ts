// Lesson 1: working Life out by hand, guessing ahead, and why some shapes stand still.
import { cellsOf, moved } from '../life/cells';
import { libraryPattern, type PatternId } from '../patterns/library';
import type { Lesson, Picture, Question } from './lesson';
import { markByHand } from './marking';
import { howMany, inWords } from './questions';
import { deerAt, island, outcomeOf, tallyOf } from './start';

const herd = { grid: island(9), cells: cellsOf('. .O . . ...OOO ....O') };

const pictureAt = (generation: number): Picture => ({
  caption: `Generation ${generation}`,
  grid: herd.grid,
  cells: deerAt(herd, generation),
});

function byHand(id: string, generation: number, prompt: string): Question {
  const question = { kind: 'by-hand', id, prompt, from: pictureAt(0), generations: generation } as const;
  const key = () => {
    const { solution } = markByHand({ ...question, key }, '');
    const count = (fate: string) => solution.filter((cell) => cell.fate === fate).length;
    return {
      words: `Born: ${count('born')}. Survived: ${count('survives')}. Lonely: ${count('lonely')}. Overcrowded: ${count('overcrowded')}. Watch for a newborn being counted as a neighbour too soon.`,
      pictures: [pictureAt(generation)],
    };
  };
  return { ...question, key };
}

const describing = (id: string, generation: number, prompt: string): Question => ({
  kind: 'words',
  id,
  prompt,
  key: () => ({
    words: `There are ${deerAt(herd, generation).length} deer. Look for a word about symmetry.`,
    pictures: [pictureAt(generation)],
  }),
});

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
  const endings = shapes.map((cells) => outcomeOf({ grid: island(12), cells: moved(cells, 4, 4) }));
  return endings.filter(({ kind, generation }) => kind === 'still' && generation === 0).length;
}

export const fourRules: Lesson = {
  id: 'four-rules',
  summary: 'Be the computer: work out what happens to five deer, then guess what comes next.',
  minutes: 20,
  steps: [
    {
      title: 'Be the computer',
      says: 'A cell has eight neighbours: the cells that touch its sides and corners. Count the deer among them, and the four rules say what happens. All cells change at the same moment. Leave the forest paused for now.',
      showsRules: true,
      beside: herd,
      picture: pictureAt(0),
      questions: [
        byHand('generation-1', 1, 'Mark every cell that has a deer in generation 1.'),
        {
          ...byHand('generation-2', 2, 'Now use the rules on generation 1, and mark generation 2.'),
          recalls: 'generation-1',
        },
      ],
    },
    {
      title: 'Let the computer count',
      says: 'Step the forest forward, one generation at a time. Stop at generation 5, and again at generation 10. Go no further yet!',
      beside: herd,
      questions: [
        describing('after-5', 5, 'What does the forest look like after 5 steps?'),
        describing('after-10', 10, 'What does it look like after 10 steps?'),
        {
          kind: 'drawing',
          id: 'guess-20',
          prompt: 'Make a guess: mark where you think the deer will be after 20 steps.',
          grid: herd.grid,
          key: () => {
            const { generation, period } = outcomeOf(herd);
            return {
              words: `Any honest guess is good. From generation ${generation} the forest repeats every ${period} steps, so it can be worked out.`,
              pictures: [pictureAt(20)],
            };
          },
        },
      ],
    },
    {
      title: 'Were you right?',
      says: 'Now go on to generation 20, and compare it with your guess.',
      beside: herd,
      questions: [
        {
          ...howMany(
            'deer-at-20',
            'How many deer are there in generation 20?',
            () => deerAt(herd, 20).length,
          ),
          recalls: 'guess-20',
        },
        inWords(
          'generation-1000',
          'Without running it, what will generation 1,000 look like? How do you know?',
          () =>
            `Just like generation 20: ${tallyOf(outcomeOf(herd).census)}. Once a forest comes back to a picture it has had before, it must go round the same loop for ever.`,
        ),
      ],
    },
    {
      title: 'Shapes that stay',
      says: 'Here are six small herds. A shape is stable if a step changes nothing at all. Look first, then take one step. Point at a cell to see what will happen to it, and why.',
      beside: shapesInRows,
      picture: { caption: 'Six herds', ...shapesInRows },
      questions: [
        howMany(
          'stable-count',
          'How many of the six are stable from the very start?',
          stableShapes,
          'The square (block), the five deer at the top right (boat) and the ring (beehive).',
        ),
        inWords(
          'stable-why',
          'Which ones are they, and why do they never change?',
          () =>
            `Two things must both hold: every deer has 2 or 3 neighbours, and no empty cell has exactly 3. The second is easy to forget. The six herds end as ${tallyOf(outcomeOf(shapesInRows).census)}.`,
        ),
      ],
    },
  ],
};
