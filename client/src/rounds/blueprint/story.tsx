// A player's own Blueprint round, around their design.
import { t } from '@deerwood/shared/i18n';
import { ForestStory, type ForestStoryWords } from '../../story/forest-story';
import type { StoryProps } from '../parts';

const words: ForestStoryWords = {
  best: t('Your design'),
  explainGain: ({ cells: { length: deer } }, team) =>
    team
      ? t(
          'Without your {deer, plural, one {# deer} other {# deer}}, your team would have ended with that much less land.',
          { deer },
        )
      : t('That is what your {deer, plural, one {# deer} other {# deer}} had won by the end.', { deer }),
  noGain: (team) =>
    team
      ? t(
          'Your team would have had at least as much land without it this time. Shapes that keep changing spread the furthest.',
        )
      : t('Your design ended without land this time. Shapes that keep changing spread the furthest.'),
  nothingPlaced: t(
    'You had no design in this round. Next time, even five deer close together can spread far.',
  ),
};

export function BlueprintStory(props: StoryProps<'blueprint'>) {
  return <ForestStory {...props} words={words} />;
}
