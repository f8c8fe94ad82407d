// The words of the clock, the ranking and the graph.

export const text = {
  you: 'You',
  bot: 'bot',
  roundOf: (number: number, total: number) =>
    number <= total && total > 1 ? `Round ${number} of ${total}` : `Round ${number}`,
  practice: 'practice',
  voided: 'This round does not count.',
  generation: (generation: number) => `generation ${generation}`,
  generationOf: (generation: number, last: number) => `generation ${generation} of ${last}`,
  timeLeft: 'Time left',
  untilStart: 'until the start',
  placeMore: 'Place more, or wait',
  paused: 'Paused',
  ready: (ready: number, total: number) => `${ready} of ${total} ready`,

  ranking: 'Ranking',
  score: 'Score',
  land: 'Land',
  follow: (name: string) => `Follow ${name}`,
  graph: 'Land over time',
  graphSummary: (leader: string, share: string) => `Land over time. ${leader} has most, with ${share}.`,
};
