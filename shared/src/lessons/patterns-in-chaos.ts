// Lesson 2: a random forest looks like noise, and yet the same few shapes come out of it.
import type { CensusEntry } from '../analysis/census';
import { createTwins, firstTwinSeed, stepTwins, twinFill } from '../lab/experiments/chaos';
import { moved } from '../life/cells';
import { libraryPattern } from '../patterns/library';
import type { Lesson, Question } from './lesson';
import { howMany, inWords } from './questions';
import { forestAt, island, outcomeOf, shapeOf, tallyOf } from './start';

const wildWood = { side: 48, percent: 35, seed: 8 };
const sketch = island(6);

const pulsar = libraryPattern('pulsar').cells;
const showcase = {
  grid: island(36, 21),
  cells: [...moved(pulsar, 3, 4), ...moved(libraryPattern('pentadecathlon').cells, 22, 9)],
};
const periodOf = (name: string) => outcomeOf(showcase).census.find((entry) => entry.name === name)!.period!;

function drawing(id: string, kind: CensusEntry['kind'], prompt: string): Question {
  const key = () => {
    const found = outcomeOf(wildWood).census.filter((entry) => entry.kind === kind);
    return {
      words: 'Any of these, turned any way.',
      pictures: found.map((entry) => ({
        caption: entry.name,
        grid: sketch,
        cells: moved(shapeOf(forestAt(wildWood), entry), 1, 1),
      })),
    };
  };
  return { kind: 'drawing', id, prompt, grid: sketch, key };
}

function spreadOfOneDeer(): string {
  const twins = createTwins({ kind: 'deer' }, firstTwinSeed);
  while (twins.differing.length <= 100) stepTwins(twins);
  const { differing } = twins;
  return `With seed ${firstTwinSeed}, ${differing[10]} cells differ after 10 generations and ${differing[100]} after 100, out of ${twinFill.side ** 2}. A tiny change can grow until the forests have nothing in common. With some seeds it dies away.`;
}

export const patternsInChaos: Lesson = {
  id: 'patterns-in-chaos',
  summary: 'Scatter deer by chance, and hunt for the shapes that keep turning up.',
  minutes: 25,
  steps: [
    {
      title: 'A wild forest',
      says: 'These deer were scattered by chance. Run the forest for a few seconds, then pause it.',
      beside: wildWood,
      questions: [
        inWords(
          'chaos-first',
          'Is this chaos? Say what you think, and why.',
          () => 'A first impression, with no wrong answer. The last question comes back to it.',
        ),
      ],
    },
    {
      title: 'Go shape hunting',
      says: 'Let it run until it calms down (turn the speed up, if you like). Some shapes turn up again and again. You found them, so you get to name them. “Shapes” lights them up for you.',
      beside: wildWood,
      questions: [
        drawing('still-shape', 'still-life', 'Draw a shape that stands still.'),
        drawing('moving-shape', 'oscillator', 'Draw a shape that keeps changing.'),
        inWords('names', 'What do you call your two shapes, and what other shapes did you find?', () => {
          const { census, generation } = outcomeOf(wildWood);
          return `Any names will do. The forest settles at generation ${generation} with ${tallyOf(census)}.`;
        }),
      ],
    },
    {
      title: 'Round and round',
      says: 'Some shapes come back to how they began. The number of steps that takes is their period. Here are two rare ones. Step slowly, and count.',
      beside: showcase,
      picture: { caption: 'The star and the stick', ...showcase },
      questions: [
        howMany(
          'star-period',
          'After how many steps does the big star repeat?',
          () => periodOf('Pulsar'),
          'It is a pulsar.',
        ),
        howMany(
          'stick-period',
          'And the stick beside it?',
          () => periodOf('Pentadecathlon'),
          'It is a pentadecathlon.',
        ),
        inWords(
          'for-ever',
          'Think of all the shapes you have seen. Which repeat, and after how many steps? Which could last for ever?',
          () => {
            const repeating = outcomeOf(wildWood).census.filter(({ kind }) => kind === 'oscillator');
            const periods = repeating.map(({ name, period }) => `the ${name.toLowerCase()} every ${period}`);
            return `In the wild forest: ${periods.join(', ')}. Every shape that stands still or repeats lasts for ever, as long as nothing runs into it. So does a glider on a torus.`;
          },
        ),
      ],
    },
    {
      title: 'Just one deer',
      says: 'These two forests are the same but for one deer. Run them, and watch the cells where they differ.',
      beside: 'chaos',
      questions: [
        inWords('one-deer', 'How much difference can one deer make?', spreadOfOneDeer),
        inWords(
          'chaos-again',
          'Answer the first question again: is this chaos? What has changed your mind, if anything?',
          () =>
            'Look for both halves. Nothing is left to chance: the same start always gives the same forest, and the same few shapes. Yet a tiny change makes it impossible to guess far ahead, which is what scientists mean by chaos.',
          'chaos-first',
        ),
      ],
    },
  ],
};
