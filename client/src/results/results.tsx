// How a round ended: the winner, the ranking and the graph.

import { locale, t } from '@deerwood/shared/i18n';
import { rankColonies, winnersOf } from '@deerwood/shared/rounds/ranking';
import { hasRun, ownScoreOf, type Round } from '@deerwood/shared/rounds/round';
import type { ComponentChildren } from 'preact';
import { traitsOf } from '../rounds/traits';
import { LandGraph } from '../scoreboard/land-graph';
import { Pager } from '../scoreboard/pager';
import { type NamedRank, type PlayerNames, visibleRanks } from '../scoreboard/player-names';
import { Ranking } from '../scoreboard/ranking';
import { classes } from '../ui/classes';
import { Emblem } from '../ui/emblem';
import { Panel } from '../ui/panel';
import { Confetti } from './confetti';
import styles from './results.module.css';

interface ResultsProps {
  round: Round;
  names: PlayerNames;
  voided: boolean;
  /** Lists every colony, in pages if they do not fit. Otherwise the best ten and the viewer's own are listed. */
  complete?: boolean;
  /** Shown beside the ranking. Where `complete`, the graph then shows only under a short ranking. */
  recap?: ComponentChildren;
  /** Shown under the ranking. */
  footer?: ComponentChildren;
  /** Shown under the headline. */
  children?: ComponentChildren;
}

const mostRows = 10;
const mostRowsAboveGraph = 6;
const mostWinnersNamed = 3;
const list = new Intl.ListFormat(locale);

function announceWinners(winners: NamedRank[]): string {
  const [first] = winners;
  // Whoever came first has left the room since, and is not named.
  if (!first) return t('The round is over');
  if (winners.length > mostWinnersNamed)
    return t('{count, plural, one {# shares} other {# share}} first place', { count: winners.length });
  if (winners.length > 1)
    return t('{names} share first place', { names: list.format(winners.map(({ name }) => name)) });
  const { name, yours, colony } = first;
  if (colony.team === null) return yours ? t('You win!') : t('{name} wins', { name });
  return yours ? t('Your team wins!') : t('{team} win', { team: name });
}

function describePlace({ place, colony }: NamedRank, total: number): string {
  return colony.team === null
    ? t('You came {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {total}.', {
        place,
        total,
      })
    : t('Your team came {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {total}.', {
        place,
        total,
      });
}

export function Results({ round, names, voided, complete, recap, footer, children }: ResultsProps) {
  const everyone = rankColonies(round);
  const ranks = visibleRanks(round, names, complete ? Infinity : mostRows);
  const winners = voided ? [] : winnersOf(visibleRanks(round, { ...names, hideLowRanks: false }));
  const contested = !voided && winnersOf(everyone).length > 0;
  const soleWinner = winners.length === 1 ? winners[0] : undefined;
  const yours = ranks.find((rank) => rank.yours);
  const celebrating =
    winners.length > 0 && winners.length <= mostWinnersNamed && (!yours || yours.place === 1);
  const uncontested = voided ? t('This round does not count.') : t('Nobody wins this round');
  const ownScore = yours && yours.colony.team !== null ? ownScoreOf(round, names.seat!) : undefined;
  const { scoringNote } = traitsOf(round);
  const outgrown = winners.some((winner) => ranks.some(({ land }) => land > winner.land));
  return (
    <div class={classes(styles.results, Boolean(recap) && styles.withRecap)}>
      {celebrating && <Confetti />}
      <div class={styles.headline}>
        <h1>
          {soleWinner && <Emblem look={soleWinner.colony} />}
          <span>{contested ? announceWinners(winners) : uncontested}</span>
        </h1>
        {contested && yours && !soleWinner?.yours && <p>{describePlace(yours, everyone.length)}</p>}
        {ownScore !== undefined && (
          <p>
            {t('Your own score is {score, number}. Your team’s is the average of its members.', {
              score: ownScore,
            })}
          </p>
        )}
      </div>
      {children}
      <div class={styles.panels}>
        {recap}
        {(ranks.length > 0 || footer) && (
          <Panel class={styles.list}>
            {ranks.length > 0 && (
              <Ranking ranks={ranks} form={ranks.length > mostRows ? 'dense' : 'full'} List={Pager} />
            )}
            {scoringNote && outgrown && !complete && <p class={styles.note}>{scoringNote}</p>}
            {contested && ranks.some(({ tookPart }) => !tookPart) && (
              <p class={styles.note}>{t('Those who took no part come last.')}</p>
            )}
            {recap && complete && hasRun(round) && ranks.length > 0 && ranks.length <= mostRowsAboveGraph && (
              <LandGraph round={round} ranks={ranks} class={styles.smallGraph} />
            )}
            {footer && <div class={styles.footer}>{footer}</div>}
          </Panel>
        )}
        {hasRun(round) && ranks.length > 0 && !(recap && complete) && (
          <Panel class={styles.graph}>
            <h2>{t('Land over time')}</h2>
            <LandGraph round={round} ranks={ranks} />
          </Panel>
        )}
      </div>
    </div>
  );
}
