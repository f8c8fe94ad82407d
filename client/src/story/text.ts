// The words that tell a player about their own round.
import { text as roomText } from '../room/text';

const { number, wholePercent } = roomText;
const counted = (count: number, thing: string) => `${number(count)} ${thing}${count === 1 ? '' : 's'}`;

export const text = {
  title: 'Your round',
  working: 'Looking back through the round…',
  failed: 'We could not look back through this round.',

  best: { live: 'Your best placement', blueprint: 'Your design' },
  gain: (cells: number) => `+${counted(cells, 'cell')} of land`,
  compared: (generation: number, after: number, team: boolean) =>
    `You placed it ${generation === 0 ? 'before the start' : `at generation ${number(generation)}`}. Without it, ${team ? 'your team' : 'you'} would have had that much less land ${counted(after, 'generation')} later.`,
  designed: (deer: number, team: boolean) =>
    team
      ? `Without your ${number(deer)} deer, your team would have ended with that much less land.`
      : `That is what your ${number(deer)} deer had won by the end.`,
  noGain: {
    live: (team: boolean) =>
      `None of your placements won ${team ? 'your team' : 'you'} more land this time. Spreading stamps do best at the edge of your land.`,
    blueprint: (team: boolean) =>
      `${team ? 'Your team would have had at least as much land without it' : 'Your design ended without land'} this time. Shapes that keep changing spread the furthest.`,
  },
  neverRan: 'The round was stopped before the forest ran.',
  nothingPlaced: {
    live: 'You did not place any deer this time. Next round, press on your land to place a stamp.',
    blueprint: 'You had no design in this round. Next time, even five deer close together can spread far.',
  },
  seeIt: 'See it in the replay',

  deaths: (team: boolean) => (team ? 'What your team’s deer died of' : 'What your deer died of'),
  causes: { lonely: 'Loneliness', overcrowded: 'Overcrowding' },
  share: (deer: number, all: number) => `${number(deer)} (${wholePercent(deer / all)})`,
  noDeaths: 'Not one of them died.',
  births: (born: number) =>
    `${born === 0 ? 'No' : number(born)} deer ${born === 1 ? 'was' : 'were'} born in the herd.`,

  shapes: (team: boolean) => (team ? 'Shapes in your team’s herd' : 'Shapes in your herd'),
  times: (count: number) => `× ${number(count)}`,
  looked: (moments: number) =>
    `We looked at ${moments} moments of the round, and counted the most seen at once.`,
  noShapes: (moments: number) => `We looked at ${moments} moments, and saw no shape that has a name.`,

  accuracy: 'Cells that you got right',
  outOf: (right: number, asked: number) => `${right} of ${asked}`,
  noAnswers: 'No answer of yours was marked this time. The replay shows each question with its answer.',
};
