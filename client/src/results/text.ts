// The words of the results, the standings and the podium.
import { text as roomText } from '../room/text';

const { number, ordinal } = roomText;
const list = new Intl.ListFormat('en-GB');

export const text = {
  wins: (names: string[], team: boolean) => {
    if (names.length > 3) return `${names.length} share first place`;
    return names.length > 1
      ? `${list.format(names)} share first place`
      : `${names[0]} ${team ? 'win' : 'wins'}`;
  },
  scoreNotLand: 'Land scores all through the round, so the most land at the end does not always win.',
  noScores: 'Nobody scored',
  youWin: (team: boolean) => (team ? 'Your team wins!' : 'You win!'),
  yourPlace: (place: number, total: number, team: boolean) =>
    `${team ? 'Your team' : 'You'} came ${ordinal(place)} of ${total}.`,
  standings: 'Standings',
  podium: 'The champions',
  noStandings: 'No round has counted yet.',
  andMore: (count: number) => `and ${count} more`,
  points: (points: number) => `${number(points)} points`,
  yourStanding: (place: number, points: number) =>
    `You are ${ordinal(place)}, with ${number(points)} points.`,
};
