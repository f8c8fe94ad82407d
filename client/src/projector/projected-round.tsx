// What everyone may see of a round, on the projector and in the console.

import type { Round } from '@deerwood/shared/rounds/round';
import { ReplayLink } from '../results/replay-link';
import { Results } from '../results/results';
import { Standings } from '../results/standings';
import { projectionOf } from '../rounds/projections';
import { playerNamesOf } from '../scoreboard/player-names';
import type { Link } from '../sync/link';
import { classes } from '../ui/classes';
import layout from '../ui/layout.module.css';

/** Whether `ProjectedRound` is the forest, which fills whatever room it is given. */
export const showsForest = (round: Round | null): boolean =>
  round?.phase === 'opening' || round?.phase === 'running';

export function ProjectedRound({ link, round }: { link: Link; round: Round }) {
  const { stage, standings, rounds } = link.room.value;
  const names = playerNamesOf(link);
  // If the only round that counted has been voided, its results say so better than an empty podium.
  if ((stage === 'standings' || stage === 'podium') && standings.length > 0)
    return <Standings standings={standings} names={names} podium={stage === 'podium'} />;
  if (round.phase === 'results')
    return (
      <Results round={round} names={names} voided={rounds[round.number - 1]?.voided ?? false} complete>
        <div class={classes(layout.row, layout.centred)}>
          <ReplayLink code={link.code} round={round.number} />
        </div>
      </Results>
    );
  const { Screen } = projectionOf(round);
  return <Screen key={round.number} link={link} round={round} />;
}
