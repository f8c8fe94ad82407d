// The panel that tells a player about their own round.
import type { RoundKind } from '@deerwood/shared/rounds/kinds';
import type { StoryProps } from '../rounds/parts';
import { storyOf } from '../rounds/stories';
import { Panel } from '../ui/panel';
import { text } from './text';

export function Story(props: StoryProps<RoundKind>) {
  const OwnStory = storyOf(props.round);
  return (
    <Panel title={text.title}>
      <OwnStory {...props} />
    </Panel>
  );
}
