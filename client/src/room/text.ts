// The words that players, spectators and hosts all see.

import type { Fate } from '@deerwood/shared/life/rule';
import type { Round } from '@deerwood/shared/rounds/round';

const numbers = new Intl.NumberFormat('en-GB');
const ordinals = new Intl.PluralRules('en-GB', { type: 'ordinal' });
const endings: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };
const ordinal = (place: number) => `${place}${endings[ordinals.select(place)] ?? 'th'}`;

export const text = {
  number: (value: number) => numbers.format(value),
  percent: (share: number) => `${(100 * share).toFixed(1)}%`,
  wholePercent: (share: number) => `${Math.round(100 * share)}%`,
  ordinal,
  duration: (seconds: number) => (seconds % 60 ? `${seconds} s` : `${seconds / 60} min`),
  you: 'You',
  bot: 'bot',
  botOf: { easy: 'easy bot', middle: 'middle bot', hard: 'hard bot' },
  away: 'away',
  host: 'host',

  offline: 'You are offline. Trying to get back…',
  online: 'You are back online.',
  stalled: 'The server cannot save just now, so the room is paused. It will carry on by itself.',

  soundOn: 'Turn sound on',
  soundOff: 'Turn sound off',
  invite: 'Invite',
  joinAt: 'Join at',
  orCode: (site: string) => `or go to ${site} and type`,
  copyLink: 'Copy link',
  linkCopied: 'The link is copied.',
  qr: 'QR code of the link',
  noAddress: 'This computer is not on a network, so only it can open this link.',

  kinds: { live: 'Live', blueprint: 'Blueprint', predict: 'Predict' } satisfies Record<Round['kind'], string>,
  roundOf: (number: number, total: number) =>
    number <= total && total > 1 ? `Round ${number} of ${total}` : `Round ${number}`,
  practice: 'practice',
  voided: 'This round does not count.',
  generation: (generation: number) => `generation ${generation}`,
  timeLeft: 'Time left',
  untilStart: 'until the start',
  placeMore: 'Place more, or wait',
  paused: 'Paused',
  opening: { live: 'Place your first deer', blueprint: 'Here they come' },
  multiplier: (times: number) => ({ 2: 'Double score', 3: 'Triple score' })[times] ?? `Score × ${times}`,
  ready: (ready: number, total: number) => `${ready} of ${total} ready`,

  ranking: 'Ranking',
  score: 'Score',
  land: 'Land',
  follow: (name: string) => `Follow ${name}`,
  graph: 'Land over time',
  graphSummary: (leader: string, share: string) => `Land over time. ${leader} has most, with ${share}.`,
  replay: 'Watch the replay',

  settings: {
    addBot: 'Add a bot',
    botLevel: 'Bot level',
    levels: { easy: 'Easy', middle: 'Middle', hard: 'Hard' },
    speed: 'Speed',
    speeds: { 4: 'Slow', 8: 'Normal', 16: 'Fast' },
    edges: 'Edges',
    edgeNames: { torus: 'Torus: they wrap', island: 'Island' },
    forest: 'Starting forest',
    forests: {
      empty: 'Empty',
      wild: 'Wild herds',
      own: 'Your set-up from the Lab',
      pulsar: 'Pulsars',
      'gosper-glider-gun': 'Glider guns',
      acorn: 'Acorns',
      'lightweight-spaceship': 'Spaceships',
    },
    density: 'How thick the wild herds are',
    rule: (rule: string) => `The rule is ${rule}, from the Lab.`,
    switches: {
      preview: { label: 'Show where a stamp will spread' },
      reach: { label: 'Place only near your own land' },
      typedNames: { label: 'Let students type a name', hint: 'Rude words are filtered out.' },
      askRealNames: { label: 'Ask for real names', hint: 'Only you see them.' },
      hideLowRanks: {
        label: 'Hide low ranks',
        hint: 'The projector shows the leaders. Each student sees their own place.',
      },
      locked: {
        label: 'Lock the room',
        hint: 'Nobody new can join. Those who drop out can still come back.',
      },
    },
  },

  predict: {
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
  },
};
