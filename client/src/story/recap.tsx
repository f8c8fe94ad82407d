// What the whole room is shown of a finished round: its map, the round again, and who did something worth a cheer.
import type { ForestRound } from '@deerwood/shared/rounds/round';
import { Unfinished, useReplayTask } from '../results/use-replay-task';
import type { PlayerNames } from '../scoreboard/player-names';
import { Awards, Designs } from './awards';
import styles from './recap.module.css';
import { Timelapse } from './timelapse';

interface RecapProps {
  code: string;
  /** It is over, and stays the same round. */
  round: ForestRound;
  names: PlayerNames;
  voided: boolean;
}

export function Recap({ code, round, names, voided }: RecapProps) {
  const task = useReplayTask(code, round.number, (worker, file) => worker.call('recap', [file]));
  const story = task.status === 'done' ? task.output : undefined;
  return (
    <div class={styles.recap}>
      <Timelapse round={round} names={names} events={story?.events} />
      {!story && <Unfinished task={task} />}
      {story && !voided && <Designs designs={story.designs} round={round} names={names} />}
      {story && !voided && <Awards awards={story.awards} round={round} names={names} />}
    </div>
  );
}
