// A player's own Live round, around their best placement.

import { t } from '@deerwood/shared/i18n';
import type { WeighedPlacement } from '@deerwood/shared/story/placements';
import { ForestStory, type ForestStoryWords } from '../../story/forest-story';
import type { StoryProps } from '../parts';

function explainGain({ generation, after }: WeighedPlacement, team: boolean): string {
  if (generation === 0) {
    return team
      ? t(
          'You placed it before the start. Without it, your team would have had that much less land {after, plural, one {# generation} other {# generations}} later.',
          { after },
        )
      : t(
          'You placed it before the start. Without it, you would have had that much less land {after, plural, one {# generation} other {# generations}} later.',
          { after },
        );
  }
  return team
    ? t(
        'You placed it at generation {generation, number}. Without it, your team would have had that much less land {after, plural, one {# generation} other {# generations}} later.',
        { generation, after },
      )
    : t(
        'You placed it at generation {generation, number}. Without it, you would have had that much less land {after, plural, one {# generation} other {# generations}} later.',
        { generation, after },
      );
}

const words: ForestStoryWords = {
  best: t('Your best placement'),
  explainGain,
  noGain: (team) =>
    team
      ? t('None of your placements won your team more land this time.')
      : t('None of your placements won you more land this time.'),
  nothingPlaced: t('You did not place any deer this time. Next round, press on your land to place a stamp.'),
};

export function LiveStory(props: StoryProps<'live'>) {
  return <ForestStory {...props} words={words} />;
}
