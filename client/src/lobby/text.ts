// The words of the list of seats and of the room's settings.

export const text = {
  you: 'You',
  bot: 'bot',
  botOf: { easy: 'easy bot', middle: 'middle bot', hard: 'hard bot' },
  away: 'away',
  host: 'host',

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
};
