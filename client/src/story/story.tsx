// The panel that tells a player about their own round.

import { t } from '@deerwood/shared/i18n';
import type { RoundKind } from '@deerwood/shared/rounds/kinds';
import type { StoryProps } from '../rounds/parts';
import { storyOf } from '../rounds/stories';
import { Panel } from '../ui/panel';

export function Story(props: StoryProps<RoundKind>) {
  const OwnStory = storyOf(props.round);
  return (
    <Panel title={t('Your round')}>
      <OwnStory {...props} />
    </Panel>
  );
}
