// A player's own Blueprint round, around their design.
import { ForestStory, type ForestStoryWords } from '../../story/forest-story';
import type { StoryProps } from '../parts';

const words: ForestStoryWords = {
  best: 'Your design',
  explainGain: ({ cells }, team) =>
    team
      ? `Without your ${cells.length} deer, your team would have ended with that much less land.`
      : `That is what your ${cells.length} deer had won by the end.`,
  noGain: (team) =>
    `${team ? 'Your team would have had at least as much land without it' : 'Your design ended without land'} this time. Shapes that keep changing spread the furthest.`,
  nothingPlaced: 'You had no design in this round. Next time, even five deer close together can spread far.',
};

export function BlueprintStory(props: StoryProps<'blueprint'>) {
  return <ForestStory {...props} words={words} />;
}
