// The words of the host's report.
import type { Fate } from '@deerwood/shared/life/rule';

export const text = {
  bot: 'bot',
  title: 'Class report',
  loading: 'Gathering the results…',
  blank: {
    title: 'Nothing to report yet',
    says: 'Places, points and answers appear here once a round has finished or a lesson has begun.',
    again: 'Look again',
  },
  print: 'Print',
  csv: 'Download CSV',
  empty: 'No round has finished yet.',
  students: 'Each student’s rounds',
  standingsAndRounds: 'Standings, and each student’s rounds',
  predict: 'Predict: cells right, by rule',
  wholeClass: 'Whole class',
  replays: 'Replays',
  name: 'Name',
  realName: 'Real name',
  team: 'Team',
  place: 'Place',
  points: 'Points',
  round: (number: number, kind: string) => `Round ${number} ${kind}`,
  notCounted: 'not counted',
  voided: 'void',
  outcome: (place: string, score: string) => `${place} · ${score}`,
  key: 'Each round shows the place and the score.',
  fates: {
    born: 'Born',
    survives: 'Lives on',
    lonely: 'Lonely',
    overcrowded: 'Overcrowded',
    empty: 'Stays empty',
  } satisfies Record<Fate, string>,
  accuracy: (rule: string) => `Predict ${rule} (% right)`,
};
