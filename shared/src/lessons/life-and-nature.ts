// Lesson 5: Life as a model of real things, beside a model that needs chance.

import { t } from '../i18n';
import { fireRows, fireTrials, tippingPoint } from '../lab/experiments/fire';
import { drawNumbers, loopLength, usualRecipe } from '../lab/experiments/random-numbers';
import { flipped, moved } from '../life/cells';
import { libraryPattern } from '../patterns/library';
import { defineLesson, howMany, inWords, researched } from './lesson';
import { island, outcomeOf, tallyOf } from './start';

const glider = libraryPattern('glider').cells;

/** Two gliders that fly towards each other. The second is moved from its place by so many cells. */
const crash = (right: number, down: number) => ({
  grid: island(36),
  cells: [...moved(glider, 6, 6), ...moved(flipped(glider), 26 + right, 6 + down)],
});

const firstCrash = crash(0, 0);
const mixedWood = { side: 64, percent: 20, seed: 5 };
const exampleSeed = 4;

function fireFindings() {
  const trials = [...fireTrials()];
  const rows = fireRows(trials);
  const burntAt = (chance: number) =>
    Math.round(10 * rows.find(({ percent }) => percent === chance)!.burnt.median) / 10;
  return { low: burntAt(40), middle: burntAt(50), high: burntAt(60), tipping: tippingPoint(trials)! };
}

export const lifeAndNature = defineLesson({
  id: 'life-and-nature',
  summary: t('Crash patterns together, model something real, and set fire to a forest (safely).'),
  minutes: 30,
  steps: [
    {
      title: t('Crash!'),
      says: t(
        'Two gliders are about to meet. Run the forest. Then reset it, use “Select” to move one glider by a single cell, and try again. There are more patterns to crash under “New”.',
      ),
      beside: firstCrash,
      items: [
        inWords('crashes', t('What was left after each crash?'), () => {
          const left = (right: number, down: number) => tallyOf(outcomeOf(crash(right, down)).census);
          return t(
            'As it is set up: {unmoved}. With the right-hand glider one cell lower: {lower}. One cell further right: {further}.',
            { unmoved: left(0, 0), lower: left(0, 1), further: left(1, 0) },
          );
        }),
        inWords(
          'real-things',
          t(
            'Think of these crashes, and of the names you gave to shapes. What do they have in common with real things?',
          ),
          () =>
            t(
              'Shapes keep their form while their deer come and go, like a wave or a living body. Crashes make new things or destroy both, like chemicals reacting. We name shapes after what they remind us of, although the rules know nothing of boats or toads.',
            ),
        ),
      ],
    },
    {
      title: t('Make a model'),
      says: t(
        'A model is a simple copy of something real. Choose something: moss on a wall, mould on bread, animals on an island. Change the set-up or the rules until the forest acts a bit like it.',
      ),
      beside: mixedWood,
      items: [
        inWords(
          'model',
          t(
            'What did you model, and what did you change? What does your model get right, and what does it leave out?',
          ),
          () =>
            t(
              'Look for what a cell and a step stand for, and one honest weakness. Good starts: Life without Death from a few deer for mould, Maze for coral, an island for a pond.',
            ),
        ),
      ],
    },
    {
      title: t('Forest fire'),
      says: t(
        'In this model a burning tree may set light to each tree beside it. You choose the chance. Light a few fires, then let the computer try every chance.',
      ),
      beside: 'fire',
      items: [
        researched(
          'tipping',
          t('How does the share that burns change as the chance goes up?'),
          fireFindings,
          (burnt) =>
            t(
              'The middle fire burns {low, number}% at a chance of 40%, {middle, number}% at 50% and {high, number}% at 60%. It first takes half of the forest at {tipping}%. There is a tipping point, not a steady rise.',
              burnt,
            ),
        ),
        inWords('fire-and-life', t('How is the fire like Life? How is it different?'), () =>
          t(
            'Both are grids in which a cell feels only its neighbours, and in both a small change can matter a lot. The fire uses chance at every step, and always ends, because no tree grows back. Life uses chance only to scatter the first deer.',
          ),
        ),
      ],
    },
    {
      title: t('Where chance comes from'),
      says: t(
        'A computer cannot roll dice. It does sums that look like chance, starting from a number called the seed. Watch it make a few numbers.',
      ),
      beside: 'random-numbers',
      items: [
        howMany(
          'next-number',
          t(
            'Start from the seed {seed}. Multiply by {times}, add {plus}, and keep the last two digits. Do that again with your answer. What do you get?',
            { seed: exampleSeed, times: usualRecipe.times, plus: usualRecipe.plus },
          ),
          () => drawNumbers(usualRecipe, exampleSeed, 2)[1]!.number,
          (answer) =>
            t('The answer is {answer, number}. The first number is {first}.', {
              answer,
              first: drawNumbers(usualRecipe, exampleSeed, 1)[0]!.number,
            }),
        ),
        inWords(
          'why-random',
          t(
            'What are random numbers for in a model? Why is it useful that the same seed gives the same forest?',
          ),
          () =>
            t(
              'They stand in for what we cannot know, such as each gust of wind, and let us try many cases fairly. A seed lets anybody repeat and check an experiment. This small generator repeats after {length, plural, one {# number} other {# numbers}}; real ones take billions.',
              { length: loopLength(usualRecipe, exampleSeed) },
            ),
        ),
      ],
    },
  ],
});
