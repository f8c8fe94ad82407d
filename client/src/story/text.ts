// The words that tell a player about their own round.
import { formatNumber, formatWholePercent } from '../ui/format';

const counted = (count: number, thing: string) => `${formatNumber(count)} ${thing}${count === 1 ? '' : 's'}`;

export const text = {
  title: 'Your round',
  working: 'Looking back through the round…',
  failed: 'We could not look back through this round.',

  gain: (cells: number) => `+${counted(cells, 'cell')} of land`,
  neverRan: 'The round was stopped before the forest ran.',
  seeIt: 'See it in the replay',

  deaths: (team: boolean) => (team ? 'What your team’s deer died of' : 'What your deer died of'),
  causes: { lonely: 'Loneliness', overcrowded: 'Overcrowding' },
  share: (deer: number, all: number) => `${formatNumber(deer)} (${formatWholePercent(deer / all)})`,
  noDeaths: 'Not one of them died.',
  births: (born: number) =>
    `${born === 0 ? 'No' : formatNumber(born)} deer ${born === 1 ? 'was' : 'were'} born in the herd.`,

  shapes: (team: boolean) => (team ? 'Shapes in your team’s herd' : 'Shapes in your herd'),
  times: (count: number) => `× ${formatNumber(count)}`,
  looked: (moments: number) =>
    `We looked at ${moments} moments of the round, and counted the most seen at once.`,
  noShapes: (moments: number) => `We looked at ${moments} moments, and saw no shape that has a name.`,
};
