// A player's own Live round, around their best placement.

import { ForestStory, type ForestStoryWords } from '../../story/forest-story';
import { formatNumber } from '../../ui/format';
import type { StoryProps } from '../parts';

const words: ForestStoryWords = {
  best: 'Your best placement',
  explainGain: ({ generation, after }, team) =>
    `You placed it ${generation === 0 ? 'before the start' : `at generation ${formatNumber(generation)}`}. Without it, ${team ? 'your team' : 'you'} would have had that much less land ${after} ${after === 1 ? 'generation' : 'generations'} later.`,
  noGain: (team) =>
    `None of your placements won ${team ? 'your team' : 'you'} more land this time. Spreading stamps do best at the edge of your land.`,
  nothingPlaced: 'You did not place any deer this time. Next round, press on your land to place a stamp.',
};

export function LiveStory(props: StoryProps<'live'>) {
  return <ForestStory {...props} words={words} />;
}
