// Lesson 4: saying what a change of rule will do, and then testing it.

import { t } from '../i18n';
import { population } from '../life/forest';
import { conway, createRule, formatRule, type Rule } from '../life/rule';
import { namedRules } from '../patterns/parse-rule';
import { defineLesson, howMany, inWords, recalling } from './lesson';
import { forestAt, listOf } from './start';

const usualWood = { side: 48, percent: 10, seed: 3 };
const hardyRule = createRule([3], [2, 3, 4]);
const hardyWood = { ...usualWood, rule: hardyRule };
const ownWood = { ...usualWood };
const testedAt = 100;

const deerUnder = (rule: Rule) => population(forestAt({ ...usualWood, rule }, testedAt));

export const changeTheRules = defineLesson({
  id: 'change-the-rules',
  summary: t('Invent a world with other rules. Say what you expect, then find out.'),
  minutes: 25,
  steps: [
    {
      title: t('Tougher deer'),
      says: t(
        'Life’s rules are written {rule}: a deer is Born with 3 neighbours, and Survives with 2 or 3. Run this forest to generation {testedAt}, to see how it goes with those rules. Press “Generation” to jump straight there.',
        { rule: formatRule(conway), testedAt },
      ),
      beside: usualWood,
      items: [
        howMany('usual-count', t('How many deer are there in generation {testedAt}?', { testedAt }), () =>
          deerUnder(conway),
        ),
        inWords(
          'expect-tough',
          t('Suppose that deer could also survive with 4 neighbours. What do you expect to happen, and why?'),
          () =>
            t(
              'Any guess with a reason. “A few more deer” is a sensible one, and turns out to be far too modest.',
            ),
        ),
      ],
    },
    {
      title: t('Test it'),
      says: t('These are the same deer, but now the rule is {rule}.', { rule: formatRule(hardyRule) }),
      beside: hardyWood,
      items: [
        howMany('tough-count', t('How many deer are there in generation {testedAt} now?', { testedAt }), () =>
          deerUnder(hardyRule),
        ),
        recalling(
          'expect-tough',
          inWords('found-tough', t('What happened? Was it what you expected?'), () =>
            t(
              'The herds grow into a maze that fills the forest: {percent}% of the cells hold deer. One small change tips the balance between births and deaths.',
              { percent: Math.round((100 * deerUnder(hardyRule)) / usualWood.side ** 2) },
            ),
          ),
        ),
      ],
    },
    {
      title: t('Your own rule'),
      says: t(
        'Open “Rules”. Change a rule, or add a new way to be born or to survive. Write down what you expect before you run it.',
      ),
      beside: ownWood,
      items: [
        inWords('expect-own', t('What is your rule, and what do you expect it to do?'), () =>
          t('Look for a rule that somebody else could set up, and a guess that could turn out wrong.'),
        ),
        recalling(
          'expect-own',
          inWords('found-own', t('Run it. What really happened?'), () => {
            const counts = namedRules.map(({ name, rule }) =>
              t('{deer, number} under {name} ({rule})', {
                name,
                rule: formatRule(rule),
                deer: deerUnder(rule),
              }),
            );
            return t(
              'Most rules die out or fill the forest, and very few stay in between. Deer in generation {testedAt}: {counts}.',
              { testedAt, counts: listOf(counts) },
            );
          }),
        ),
      ],
    },
    {
      title: t('Seeing what is going on'),
      says: t('The same forest can be drawn in different ways. Open “View”, and try each of them.'),
      beside: ownWood,
      items: [
        inWords('readable', t('What makes the picture easier to read? What would you add?'), () =>
          t(
            'Age shows which parts have settled. “What happens next” shows the causes. Numbers show what the computer really holds, and hide the shapes. The view changes nothing in the forest.',
          ),
        ),
        inWords('science', t('Where might scientists use a grid of cells with simple rules?'), () =>
          t(
            'Wherever things affect their neighbours: an illness in a town, a wildfire, traffic jams, growing crystals, the spots on an animal, or weather forecasts.',
          ),
        ),
      ],
    },
  ],
});
