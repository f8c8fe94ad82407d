// The results of a round that the room has moved on from, worked out again from its replay.
import type { RoundSummary } from '@deerwood/shared/protocol/views';
import { loadRound } from '@deerwood/shared/rounds/round';
import { Results } from '../results/results';
import styles from '../results/results.module.css';
import { Unfinished, useReplayTask } from '../results/use-replay-task';
import { playerNamesOf } from '../scoreboard/player-names';
import { LazyStory } from '../story/lazy-story';
import type { Link } from '../sync/link';

export function EarlierResults({ link, summary }: { link: Link; summary: RoundSummary }) {
  const task = useReplayTask(link.code, summary.number, async (worker, file) =>
    loadRound(await worker.call('ending', [file])),
  );
  if (task.status !== 'done') return <Unfinished task={task} />;
  const round = task.output;
  return (
    <div class={styles.earlier}>
      <Results
        round={round}
        names={playerNamesOf(link)}
        voided={summary.voided}
        complete={link.you.value.host}
      />
      <LazyStory link={link} round={round} />
    </div>
  );
}
