// What everyone may see of a round, on the projector and in the console.
import { hasForest, type Round } from '@deerwood/shared/rounds/round';
import { Invitation } from '../joining/invitation';
import { ReplayLink } from '../results/replay-link';
import { Results } from '../results/results';
import { Standings } from '../results/standings';
import { showRound } from '../room/show-round';
import { Predict } from '../rounds/predict/question';
import { Finale } from '../scoreboard/finale';
import { playerNamesOf } from '../scoreboard/player-names';
import { ReadyCount } from '../scoreboard/ready-count';
import type { Link } from '../sync/link';
import { classes } from '../ui/classes';
import layout from '../ui/layout.module.css';
import { ForestShow } from './forest-show';
import styles from './projector.module.css';
import { text } from './text';

/** Whether `RoundShow` is the forest, which fills whatever room it is given. */
export const showsForest = (round: Round | null): boolean =>
  round?.phase === 'opening' || round?.phase === 'running';

export function RoundShow({ link, round }: { link: Link; round: Round }) {
  const { stage, standings, rounds } = link.room.value;
  const names = playerNamesOf(link);
  if (stage === 'standings' || stage === 'podium')
    return <Standings standings={standings} names={names} podium={stage === 'podium'} />;
  if (round.phase === 'results')
    return (
      <Results round={round} names={names} voided={rounds[round.number - 1]?.voided ?? false}>
        <div class={classes(layout.row, layout.centred)}>
          <ReplayLink code={link.code} round={round.number} />
        </div>
      </Results>
    );
  if (!hasForest(round)) {
    return (
      <Predict round={round} seat={null}>
        <ReadyCount round={round} class={styles.ready} />
      </Predict>
    );
  }
  if (round.kind === 'blueprint' && round.phase === 'design') {
    return (
      <div class={styles.design}>
        <h1>{text.design.title}</h1>
        <p>{text.design.says(round.rules.budget, round.rules.generations)}</p>
        <ReadyCount round={round} class={styles.ready} />
      </div>
    );
  }
  return (
    <ForestShow
      key={round.number}
      round={round}
      names={names}
      onBoard={(board) => showRound(board, link)}
      over={<Finale round={link.round} />}
    >
      <Invitation room={link.room.value} form="corner" />
    </ForestShow>
  );
}
