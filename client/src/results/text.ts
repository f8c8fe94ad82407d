// The words of the results, the standings and the podium.
import { formatNumber, formatOrdinal } from '../ui/format';

const list = new Intl.ListFormat('en-GB');

export const text = {
  wins: (names: string[], team: boolean) => {
    if (names.length > 3) return `${names.length} share first place`;
    return names.length > 1
      ? `${list.format(names)} share first place`
      : `${names[0]} ${team ? 'win' : 'wins'}`;
  },
  noScores: 'Nobody scored',
  youWin: (team: boolean) => (team ? 'Your team wins!' : 'You win!'),
  yourPlace: (place: number, total: number, team: boolean) =>
    `${team ? 'Your team' : 'You'} came ${formatOrdinal(place)} of ${total}.`,
  replay: 'Watch the replay',
  standings: 'Standings',
  podium: 'The champions',
  noStandings: 'No round has counted yet.',
  andMore: (count: number) => `and ${count} more`,
  points: (points: number) => `${formatNumber(points)} points`,
  yourStanding: (place: number, points: number) =>
    `You are ${formatOrdinal(place)}, with ${formatNumber(points)} points.`,
};
