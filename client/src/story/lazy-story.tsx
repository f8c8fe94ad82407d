// The place for a player's own round on their results. Its code is not in the first script.

import { t } from '@deerwood/shared/i18n';
import type { Round } from '@deerwood/shared/rounds/round';
import { playerAt } from '@deerwood/shared/rounds/round-base';
import { useEffect } from 'preact/hooks';
import { playerNamesOf } from '../scoreboard/player-names';
import type { Link } from '../sync/link';
import { Button } from '../ui/button';
import layout from '../ui/layout.module.css';
import { AbsentPart, useImport } from '../ui/lazy';
import { Panel } from '../ui/panel';

const loadStory = () => import('./story');

/** Fetches the code while a round is played, since at 0:00 the whole class would be asking at once. */
export function usePreloadStory(link: Link): void {
  const playing = link.room.value.stage === 'round';
  // If this fails, the results say so.
  useEffect(() => void (playing && loadStory().catch(() => undefined)), [playing]);
}

export function LazyStory({ link, round }: { link: Link; round: Round }) {
  const story = useImport(loadStory);
  const player = playerAt(round, link.you.value.seat);
  if (!player?.present) return null;
  if (story && story !== 'failed')
    return (
      <story.Story
        key={round.number}
        code={link.code}
        round={round}
        player={player}
        names={playerNamesOf(link)}
      />
    );
  return (
    <Panel class={layout.row}>
      <AbsentPart failed={story === 'failed'} />
      {/* A browser remembers a failed import for as long as the page lives. */}
      {story === 'failed' && <Button onClick={() => location.reload()}>{t('Try again')}</Button>}
    </Panel>
  );
}
