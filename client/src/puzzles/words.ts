// What a puzzle's page says of a goal, a score and a refused deer.
import { t } from '@deerwood/shared/i18n';
import type { Miss, Outcome } from '@deerwood/shared/puzzles/checker';
import type { Fault, Goal } from '@deerwood/shared/puzzles/puzzle';

export const faultWords: Record<Fault, string> = {
  overBudget: t('You have no deer left. Press one to take it back.'),
  offForest: t('Over the edge'),
  outOfReach: t('Too far from your land'),
  occupied: t('Deer are there already'),
  notAStamp: t('That is not one of this puzzle’s stamps'),
};

/** What the marks beside the stars count. */
export const measures: Record<Goal, string> = {
  herd: t('Deer at the end'),
  land: t('Land won'),
  raid: t('Land taken'),
  guard: t('Most land lost'),
  meadow: t('Cells of meadow'),
  meadows: t('Meadows held'),
  still: t('Deer'),
  oscillator: t('Most deer used'),
  flight: t('Most deer used'),
  calm: t('Calm by generation'),
  vanish: t('Most deer used'),
  lasting: t('Generations'),
};

const misses: Record<Miss, string> = {
  noDeer: t('Place some deer first.'),
  notAllowed: t('Some of your deer are where they may not be.'),
  meadowNotHeld: t('The meadow is not yours.'),
  deerToSpare: t('You have deer left over. Use them all.'),
  changes: t('Something changed. Rewind, and see which deer died or was born.'),
  neverReturns: t('It has to change, and then come back to just how you drew it.'),
  onlyBlinkers: t('It repeats, but only blinkers are doing the changing.'),
  doesNotFly: t('It does not keep its shape and travel.'),
  wrongWay: t('It flies, but the wrong way. Turn it round.'),
  neverCalm: t('The forest is still not calm.'),
  neverGone: t('It never dies out.'),
  goneTooSoon: t('They are gone before generation 10.'),
};

const scores: Record<Goal, (score: number) => string> = {
  herd: (score) => t('{score, plural, =0 {No deer are} one {# deer is} other {# deer are}} left.', { score }),
  land: (score) => t('You won {score, plural, =0 {no land} one {# cell} other {# cells}}.', { score }),
  raid: (score) => t('You took {score, plural, =0 {none} other {#}} of your rival’s cells.', { score }),
  guard: (score) =>
    t('You lost {score, plural, =0 {no land at all} one {# cell} other {# cells}}.', { score }),
  meadow: (score) => t('The meadow is yours, with {score, plural, one {# cell} other {# cells}}.', { score }),
  meadows: (score) =>
    t('You hold {score, plural, =0 {no meadow} one {# meadow} other {# meadows}}.', { score }),
  still: () => t('Nobody dies and nobody is born.'),
  oscillator: (score) =>
    t('It comes back again and again, with {score, plural, one {# deer} other {# deer}}.', { score }),
  flight: (score) => t('It flies home, with {score, plural, one {# deer} other {# deer}}.', { score }),
  calm: (score) => t('All is calm at generation {score, number}.', { score }),
  vanish: (score) =>
    t('Your {score, plural, one {# deer} other {# deer}} lasted, and then vanished.', { score }),
  lasting: (score) =>
    t('The forest kept changing for {score, plural, one {# generation} other {# generations}}.', { score }),
};

export const describeScore = (goal: Goal, score: Outcome['score']): string =>
  typeof score === 'number' ? scores[goal](score) : misses[score];
