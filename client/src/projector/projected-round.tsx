// What everyone may see of a round, on the projector and in the console.

import { hasRun, type Round } from '@deerwood/shared/rounds/round';
import { ReplayLink } from '../results/replay-link';
import { Results } from '../results/results';
import { Standings } from '../results/standings';
import { projectionOf } from '../rounds/projections';
import { playerNamesOf } from '../scoreboard/player-names';
import { Recap } from '../story/recap';
import type { Link } from '../sync/link';

/** Whether `ProjectedRound` is the forest, which fills whatever room it is given. */
export const showsForest = (round: Round | null): boolean =>
  round?.phase === 'opening' || round?.phase === 'running';

export function ProjectedRound({ link, round }: { link: Link; round: Round }) {
  const { stage, standings, rounds } = link.room.value;
  const names = playerNamesOf(link);
  // If the only round that counted has been voided, its results say so better than an empty podium.
  if ((stage === 'standings' || stage === 'podium') && standings.length > 0)
    return <Standings standings={standings} names={names} podium={stage === 'podium'} />;
  if (round.phase === 'results') {
    const voided = rounds[round.number - 1]?.voided ?? false;
    const recap = hasRun(round) && (
      <Recap key={round.number} code={link.code} round={round} names={names} voided={voided} />
    );
    return (
      <Results
        round={round}
        names={names}
        voided={voided}
        recap={recap}
        complete
        footer={<ReplayLink code={link.code} round={round.number} />}
      />
    );
  }
  const { Screen } = projectionOf(round);
  return <Screen key={round.number} link={link} round={round} />;
}
