// After a round: its results, then in a class the standings or the podium.

import { hasRun, type Round } from '@deerwood/shared/rounds/round';
import { InviteButton } from '../joining/invitation';
import { SeatButton } from '../joining/seat-dialogs';
import { RunningScore } from '../lobby/running-score';
import { WaitingForHost } from '../lobby/waiting-for-host';
import { WhatNext } from '../profile/what-next';
import { ReplayLink } from '../results/replay-link';
import { Results } from '../results/results';
import { Standings } from '../results/standings';
import { playerNamesOf } from '../scoreboard/player-names';
import { LazyStory } from '../story/lazy-story';
import { Recap } from '../story/recap';
import type { Link } from '../sync/link';
import { classes } from '../ui/classes';
import layout from '../ui/layout.module.css';
import { Page } from '../ui/page';
import { PlayAgain } from './host-buttons';
import styles from './play-page.module.css';

export function Aftermath({ link, round }: { link: Link; round: Round }) {
  const { stage, standings, rounds, mode } = link.room.value;
  const you = link.you.value;
  const names = playerNamesOf(link);
  if (stage === 'standings' || stage === 'podium') {
    return (
      <Page wide actions={<SeatButton link={link} />}>
        <Standings standings={standings} names={names} podium={stage === 'podium'} yours={you.standing} />
      </Page>
    );
  }
  const voided = rounds[round.number - 1]?.voided ?? false;
  const recap = hasRun(round) && (
    <Recap key={round.number} code={link.code} round={round} names={names} voided={voided} />
  );
  return (
    <Page
      wide
      actions={
        <>
          {mode === 'friends' && <InviteButton link={link} />}
          <SeatButton link={link} />
        </>
      }
    >
      <Results round={round} names={names} voided={voided} recap={recap}>
        <div class={classes(layout.row, layout.centred, styles.onward)}>
          {you.host && <PlayAgain link={link} />}
          <ReplayLink code={link.code} round={round.number} />
          {!you.host && <WaitingForHost link={link} />}
        </div>
        <WhatNext link={link} round={round} />
        <RunningScore link={link} />
        <LazyStory link={link} round={round} />
      </Results>
    </Page>
  );
}
