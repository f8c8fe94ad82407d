// The place for a player's own round on their results. Its code is fetched only then.
import type { Round } from '@deerwood/shared/rounds/round';
import { playerAt } from '@deerwood/shared/rounds/round-base';
import type { Link } from '../sync/link';
import { AbsentPart, useImport } from '../ui/lazy';
import { Panel } from '../ui/panel';

export function LazyStory({ link, round }: { link: Link; round: Round }) {
  const story = useImport(() => import('./story'));
  const player = playerAt(round, link.you.value.seat);
  if (!player) return null;
  if (!story || story === 'failed')
    return (
      <Panel>
        <AbsentPart failed={story === 'failed'} />
      </Panel>
    );
  return <story.Story key={round.number} code={link.code} round={round} player={player} />;
}
