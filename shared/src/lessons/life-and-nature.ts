// Lesson 5: Life as a model of real things, beside a model that needs chance.

import { fireRows, fireTrials, tippingPoint } from '../lab/experiments/fire';
import { drawNumbers, loopLength, usualRecipe } from '../lab/experiments/random-numbers';
import { flipped, moved } from '../life/cells';
import { libraryPattern } from '../patterns/library';
import type { Lesson } from './lesson';
import { howMany, inWords } from './questions';
import { island, outcomeOf, tallyOf } from './start';

const glider = libraryPattern('glider').cells;

/** Two gliders that fly towards each other. The second is moved from its place by so many cells. */
const crash = (right: number, down: number) => ({
  grid: island(36),
  cells: [...moved(glider, 6, 6), ...moved(flipped(glider), 26 + right, 6 + down)],
});

const firstCrash = crash(0, 0);
const meadow = { side: 64, percent: 20, seed: 5 };
const exampleSeed = 4;

function fireFindings(): string {
  const trials = [...fireTrials()];
  const shown = fireRows(trials).filter(({ percent }) => [40, 50, 60].includes(percent));
  const each = shown.map(({ percent, burnt }) => `${burnt.median.toFixed(1)}% at a chance of ${percent}%`);
  return `The middle fire burns ${each.join(', ')}. It first takes half of the forest at ${tippingPoint(trials)}%. There is a tipping point, not a steady rise.`;
}

export const lifeAndNature: Lesson = {
  id: 'life-and-nature',
  summary: 'Crash patterns together, model something real, and set fire to a forest (safely).',
  minutes: 30,
  steps: [
    {
      title: 'Crash!',
      says: 'Two gliders are about to meet. Run the forest. Then reset it, use “Select” to move one glider by a single cell, and try again. There are more patterns to crash under “New”.',
      beside: firstCrash,
      questions: [
        inWords('crashes', 'What was left after each crash?', () => {
          const left = (right: number, down: number) => tallyOf(outcomeOf(crash(right, down)).census);
          return `As it is set up: ${left(0, 0)}. With the right-hand glider one cell lower: ${left(0, 1)}. One cell further right: ${left(1, 0)}.`;
        }),
        inWords(
          'real-things',
          'Think of these crashes, and of the names you gave to shapes. What do they have in common with real things?',
          () =>
            'Shapes keep their form while their deer come and go, like a wave or a living body. Crashes make new things or destroy both, like chemicals reacting. We name shapes after what they remind us of, although the rules know nothing of boats or toads.',
        ),
      ],
    },
    {
      title: 'Make a model',
      says: 'A model is a simple copy of something real. Choose something: moss on a wall, mould on bread, animals on an island. Change the set-up or the rules until the forest acts a bit like it.',
      beside: meadow,
      questions: [
        inWords(
          'model',
          'What did you model, and what did you change? What does your model get right, and what does it leave out?',
          () =>
            'Look for what a cell and a step stand for, and one honest weakness. Good starts: Life without Death from a few deer for mould, Maze for coral, an island for a pond.',
        ),
      ],
    },
    {
      title: 'Forest fire',
      says: 'In this model a burning tree may set light to each tree beside it. You choose the chance. Light a few fires, then let the computer try every chance.',
      beside: 'fire',
      questions: [
        inWords('tipping', 'How does the share that burns change as the chance goes up?', fireFindings),
        inWords(
          'fire-and-life',
          'How is the fire like Life? How is it different?',
          () =>
            'Both are grids in which a cell feels only its neighbours, and in both a small change can matter a lot. The fire uses chance at every step, and always ends, because no tree grows back. Life uses chance only to scatter the first deer.',
        ),
      ],
    },
    {
      title: 'Where chance comes from',
      says: 'A computer cannot roll dice. It does sums that look like chance, starting from a number called the seed. Watch it make a few numbers.',
      beside: 'random-numbers',
      questions: [
        howMany(
          'next-number',
          `Start from the seed ${exampleSeed}. Multiply by ${usualRecipe.times}, add ${usualRecipe.plus}, and keep the last two digits. Do that again with your answer. What do you get?`,
          () => drawNumbers(usualRecipe, exampleSeed, 2)[1]!.number,
          `The first number is ${drawNumbers(usualRecipe, exampleSeed, 1)[0]!.number}.`,
        ),
        inWords(
          'why-random',
          'What are random numbers for in a model? Why is it useful that the same seed gives the same forest?',
          () =>
            `They stand in for what we cannot know, such as each gust of wind, and let us try many cases fairly. A seed lets anybody repeat and check an experiment. This small generator repeats after ${loopLength(usualRecipe, exampleSeed)} numbers; real ones take billions.`,
        ),
      ],
    },
  ],
};
