// How a round ended: the winner, the ranking and the graph.

import { hasForest, type Round } from '@deerwood/shared/rounds/round';
import type { ComponentChildren } from 'preact';
import { traitsOf } from '../rounds/traits';
import { LandGraph } from '../scoreboard/land-graph';
import { type PlayerNames, visibleRanks } from '../scoreboard/player-names';
import { Ranking } from '../scoreboard/ranking';
import { text as scoreboardText } from '../scoreboard/text';
import { Emblem } from '../ui/emblem';
import { Panel } from '../ui/panel';
import { LeafFall } from './leaf-fall';
import styles from './results.module.css';
import { text } from './text';

interface ResultsProps {
  round: Round;
  names: PlayerNames;
  voided: boolean;
  /** Shown under the headline. */
  children?: ComponentChildren;
}

const mostRows = 10;

export function Results({ round, names, voided, children }: ResultsProps) {
  const ranks = visibleRanks(round, names, mostRows);
  const winners = visibleRanks(round, { ...names, hideLowRanks: false }).filter(({ place }) => place === 1);
  const yours = ranks.find((rank) => rank.yours);
  const team = winners[0]?.colony.team !== null;
  const allOnNothing = winners.length === round.colonies.length && winners.every(({ score }) => score === 0);
  const contested = !voided && !allOnNothing;
  const wonAlone = yours?.place === 1 && winners.length === 1;
  const verdict = wonAlone
    ? text.youWin(team)
    : text.wins(
        winners.map(({ name }) => name),
        team,
      );
  const celebrating = contested && winners.length <= 3 && (!yours || yours.place === 1);
  const { scoringNote } = traitsOf(round);
  const outgrown = winners.some((winner) => ranks.some(({ land }) => land > winner.land));
  return (
    <div class={styles.results}>
      {celebrating && <LeafFall />}
      <header class={styles.winner}>
        <h1>
          {contested && winners.length === 1 && (
            <Emblem colony={winners[0]!.colony.id} colour={winners[0]!.colony.colour} />
          )}
          <span>{contested ? verdict : voided ? scoreboardText.voided : text.noScores}</span>
        </h1>
        {contested && yours && !wonAlone && <p>{text.yourPlace(yours.place, round.colonies.length, team)}</p>}
      </header>
      {children}
      <div class={styles.panels}>
        <Panel>
          <Ranking ranks={ranks} />
          {scoringNote && outgrown && <p class={styles.note}>{scoringNote}</p>}
        </Panel>
        {hasForest(round) && round.forest.generation > 0 && (
          <Panel class={styles.graph}>
            <h2>{scoreboardText.graph}</h2>
            <LandGraph round={round} ranks={ranks} />
          </Panel>
        )}
      </div>
    </div>
  );
}
