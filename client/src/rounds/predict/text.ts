// The words of a Predict question and its answer.
import type { Fate } from '@deerwood/shared/life/rule';

export const text = {
  title: 'What happens next?',
  intro:
    'You will see a small forest. Mark where the deer will be. Being right counts; being quick does not.',
  question: (turn: number, total: number) => `Question ${turn} of ${total}`,
  task: (generations: number) =>
    generations === 1
      ? 'Mark where the deer will be in the next generation'
      : 'Mark where the deer will be two generations from now',
  shown: 'Here is what happens',
  torus: 'This forest is a torus: each edge joins the opposite edge.',
  island: 'Nothing lives outside this forest.',
  rules: 'The rules, by number of neighbours',
  now: 'Now',
  why: (generations: number) =>
    generations === 1 ? 'Neighbours and rules' : 'Neighbours, one generation on',
  answer: 'The answer',
  deer: 'deer',
  empty: 'empty',
  neighbours: (count: number, fate: string) => `${count} neighbours, ${fate}`,
  fates: {
    born: 'born: exactly 3',
    survives: 'lives on: 2 or 3',
    lonely: 'lonely: under 2',
    overcrowded: 'overcrowded: over 3',
    empty: 'stays empty',
  } satisfies Record<Fate, string>,
  hardest: 'A ring shows the cells that most people got wrong, and how many did.',
  allRight: 'Everyone who answered got every cell right.',
  notAnswered: 'You did not answer this one.',
  noAnswers: 'Nobody answered this one.',
  wrongMark: '✗',
  yourPoints: (points: number) =>
    points === 100
      ? 'Every cell right: 100 points!'
      : `${points} points out of 100. A ring shows each cell you got wrong.`,
  wrong: 'you got this wrong',
  missedBy: (share: string) => `${share} got this wrong`,
  yourAnswer: 'Your answer: press cells to add deer. Dots show where they are now.',
  deerNow: 'a deer stands here now',
};
