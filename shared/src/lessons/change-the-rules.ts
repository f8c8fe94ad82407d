// Lesson 4: saying what a change of rule will do, and then testing it.
import { population } from '../life/forest';
import { conway, createRule, formatRule, type Rule } from '../life/rule';
import { namedRules } from '../patterns/parse-rule';
import type { Lesson } from './lesson';
import { howMany, inWords } from './questions';
import { forestAt } from './start';

const usualWood = { side: 48, percent: 10, seed: 3 };
const hardyRule = createRule([3], [2, 3, 4]);
const hardyWood = { ...usualWood, rule: hardyRule };
const ownWood = { ...usualWood };
const testedAt = 100;

const deerUnder = (rule: Rule) => population(forestAt({ ...usualWood, rule }, testedAt));

export const changeTheRules: Lesson = {
  id: 'change-the-rules',
  summary: 'Invent a world with other rules. Say what you expect, then find out.',
  minutes: 25,
  steps: [
    {
      title: 'Tougher deer',
      says: `Life's rules are written ${formatRule(conway)}: a deer is Born with 3 neighbours, and Survives with 2 or 3. Run this forest to generation ${testedAt}, to see how it goes with those rules. Press “Generation” to jump straight there.`,
      beside: usualWood,
      questions: [
        howMany('usual-count', `How many deer are there in generation ${testedAt}?`, () => deerUnder(conway)),
        inWords(
          'expect-tough',
          'Suppose that deer could also survive with 4 neighbours. What do you expect to happen, and why?',
          () =>
            'Any guess with a reason. “A few more deer” is a sensible one, and turns out to be far too modest.',
        ),
      ],
    },
    {
      title: 'Test it',
      says: `These are the same deer, but now the rule is ${formatRule(hardyRule)}.`,
      beside: hardyWood,
      questions: [
        howMany('tough-count', `How many deer are there in generation ${testedAt} now?`, () =>
          deerUnder(hardyRule),
        ),
        inWords(
          'found-tough',
          'What happened? Was it what you expected?',
          () =>
            `The herds grow into a maze that fills the forest: ${Math.round((100 * deerUnder(hardyRule)) / usualWood.side ** 2)}% of the cells hold deer. One small change tips the balance between births and deaths.`,
          'expect-tough',
        ),
      ],
    },
    {
      title: 'Your own rule',
      says: 'Open “Rules”. Change a rule, or add a new way to be born or to survive. Write down what you expect before you run it.',
      beside: ownWood,
      questions: [
        inWords(
          'expect-own',
          'What is your rule, and what do you expect it to do?',
          () => 'Look for a rule that somebody else could set up, and a guess that could turn out wrong.',
        ),
        inWords(
          'found-own',
          'Run it. What really happened?',
          () => {
            const counts = namedRules.map(
              ({ name, rule }) => `${name} (${formatRule(rule)}) ${deerUnder(rule)}`,
            );
            return `Most rules die out or fill the forest, and very few stay in between. Deer in generation ${testedAt}: ${counts.join('; ')}.`;
          },
          'expect-own',
        ),
      ],
    },
    {
      title: 'Seeing what is going on',
      says: 'The same forest can be drawn in different ways. Open “View”, and try each of them.',
      beside: ownWood,
      questions: [
        inWords(
          'readable',
          'What makes the picture easier to read? What would you add?',
          () =>
            'Age shows which parts have settled. “What happens next” shows the causes. Numbers show what the computer really holds, and hide the shapes. The view changes nothing in the forest.',
        ),
        inWords(
          'science',
          'Where might scientists use a grid of cells with simple rules?',
          () =>
            'Wherever things affect their neighbours: an illness in a town, a wildfire, traffic jams, growing crystals, the spots on an animal, or weather forecasts.',
        ),
      ],
    },
  ],
};
