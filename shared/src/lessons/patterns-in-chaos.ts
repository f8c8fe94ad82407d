// Lesson 2: a random forest looks like noise, and yet the same few shapes come out of it.
import type { Item } from '../activities/activity';
import type { CensusEntry } from '../analysis/census';
import { t } from '../i18n';
import { createTwins, firstTwinSeed, stepTwins, twinFill } from '../lab/experiments/chaos';
import { type Cell, moved } from '../life/cells';
import { libraryPattern } from '../patterns/library';
import { defineLesson, howMany, inWords, recalling } from './lesson';
import { endingOf, forestAt, island, listOf, outcomeOf, shapeOf, tallyOf } from './start';

const wildWood = { side: 48, percent: 35, seed: 8 };
const sketch = island(6);

const star = moved(libraryPattern('pulsar').cells, 3, 4);
const stick = moved(libraryPattern('pentadecathlon').cells, 22, 9);
const showcase = { grid: island(36, 21), cells: [...star, ...stick] };

/** Stepping one shape alone is far quicker than a census, and the server does it to mark. */
const periodOf = (cells: readonly Cell[]) => endingOf({ grid: showcase.grid, cells }).period;

function drawing(id: string, kind: CensusEntry['kind'], prompt: string): Item {
  const explain = () => {
    const found = outcomeOf(wildWood).census.filter((entry) => entry.kind === kind);
    return {
      words: t('Any of these, turned any way.'),
      diagrams: found.map((entry) => ({
        caption: entry.name,
        grid: sketch,
        cells: moved(shapeOf(forestAt(wildWood), entry), 1, 1),
      })),
    };
  };
  return { question: { kind: 'drawing', id, prompt, grid: sketch }, explain };
}

function spreadOfOneDeer(): string {
  const twins = createTwins({ kind: 'deer' }, firstTwinSeed);
  while (twins.differing.length <= 100) stepTwins(twins);
  const { differing } = twins;
  return t(
    'With seed {seed}, {early, plural, one {# cell differs} other {# cells differ}} after 10 generations and {late, number} after 100, out of {cells, number}. A tiny change can grow until the forests have nothing in common. With some seeds it dies away.',
    { seed: firstTwinSeed, early: differing[10]!, late: differing[100]!, cells: twinFill.side ** 2 },
  );
}

export const patternsInChaos = defineLesson({
  id: 'patterns-in-chaos',
  summary: t('Scatter deer by chance, and hunt for the shapes that keep turning up.'),
  minutes: 25,
  steps: [
    {
      title: t('A wild forest'),
      says: t('These deer were scattered by chance. Run the forest for a few seconds, then pause it.'),
      beside: wildWood,
      items: [
        inWords('chaos-first', t('Is this chaos? Say what you think, and why.'), () =>
          t('A first impression, with no wrong answer. The last question comes back to it.'),
        ),
      ],
    },
    {
      title: t('Go shape hunting'),
      says: t(
        'Let it run until it calms down (turn the speed up, if you like). Some shapes turn up again and again. You found them, so you get to name them. “Shapes” lights them up for you.',
      ),
      beside: wildWood,
      items: [
        drawing('still-shape', 'still-life', t('Draw a shape that stands still.')),
        drawing('moving-shape', 'oscillator', t('Draw a shape that keeps changing.')),
        inWords('names', t('What do you call your two shapes, and what other shapes did you find?'), () => {
          const { census, generation } = outcomeOf(wildWood);
          return t(
            'Any names will do. The forest settles at generation {generation, number} with {shapes}.',
            { generation, shapes: tallyOf(census) },
          );
        }),
      ],
    },
    {
      title: t('Round and round'),
      says: t(
        'A shape that stands still is a still life, and one that travels is a spaceship. One that changes and comes back to how it began is an oscillator, and the number of steps that takes is its period. Here are two rare ones. Step slowly, and count.',
      ),
      beside: showcase,
      diagram: { caption: t('The star and the stick'), ...showcase },
      items: [
        howMany(
          'star-period',
          t('After how many steps does the big star repeat?'),
          () => periodOf(star),
          (answer) => t('The answer is {answer, number}. It is a pulsar.', { answer }),
        ),
        howMany(
          'stick-period',
          t('And the stick beside it?'),
          () => periodOf(stick),
          (answer) => t('The answer is {answer, number}. It is a pentadecathlon.', { answer }),
        ),
        inWords(
          'for-ever',
          t(
            'Think of all the shapes you have seen. Which repeat, and after how many steps? Which could last for ever?',
          ),
          () => {
            const repeating = outcomeOf(wildWood).census.filter(({ kind }) => kind === 'oscillator');
            const periods = repeating.map(({ name, period }) =>
              t('{name} (every {period, number})', { name, period: period! }),
            );
            return t(
              'In the wild forest: {periods}. Every shape that stands still or repeats lasts for ever, as long as nothing runs into it. So does a glider on a torus.',
              { periods: listOf(periods) },
            );
          },
        ),
      ],
    },
    {
      title: t('Just one deer'),
      says: t(
        'These two forests are the same but for one deer. Run them, and watch the cells where they differ.',
      ),
      beside: 'chaos',
      items: [
        inWords('one-deer', t('How much difference can one deer make?'), spreadOfOneDeer),
        recalling(
          'chaos-first',
          inWords(
            'chaos-again',
            t('Answer the first question again: is this chaos? What has changed your mind, if anything?'),
            () =>
              t(
                'Look for both halves. Nothing is left to chance: the same start always gives the same forest, and the same few shapes. Yet a tiny change makes it impossible to guess far ahead, which is what scientists mean by chaos.',
              ),
          ),
        ),
      ],
    },
  ],
});
