// On a round's results: what it added to the player's record, and the bots that they will meet next.
import { t } from '@deerwood/shared/i18n';
import { type BotLevel, botLevels, levelName } from '@deerwood/shared/rounds/bot-levels';
import type { LevelResult } from '@deerwood/shared/rounds/next-level';
import type { Round } from '@deerwood/shared/rounds/round';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { Link } from '../sync/link';
import { Panel } from '../ui/panel';
import { LevelLadder } from './levels';
import { NewEmblem } from './new-emblem';
import { profile } from './profile';
import { countedRound, countRound, soleLevel } from './track-record';
import styles from './what-next.module.css';

function headingFor(result: LevelResult, won: boolean, next: BotLevel): string {
  const steps = botLevels.indexOf(next) - botLevels.indexOf(result.level);
  const level = levelName(next);
  if (steps > 0) return t('Next, a step up: {level}', { level });
  if (steps < 0) return t('Next, a gentler round: {level}', { level });
  return won ? t('Next, win again at {level}', { level }) : t('Next, another try at {level}', { level });
}

/** The room's bots follow the profile's level, so "Play again" starts the round that is promised here. */
function NextBots({ link, result, won }: { link: Link; result: LevelResult; won: boolean }) {
  const present = soleLevel(link.room.value.seats, link.you.value.seat);
  const { level = result.level } = profile.value;
  const isOwed = present !== undefined && present !== level && link.status.value === 'online';
  useEffect(() => void (isOwed && link.send({ type: 'setBots', level })), [isOwed, level, present]);
  if (!present) return null;
  return (
    <Panel class={styles.next} aria-label={t('What is next')}>
      <h2>{headingFor(result, won, level)}</h2>
      <LevelLadder label={t('Level of the next round')} />
    </Panel>
  );
}

/** Render it for every player, since it is also what counts the round. */
export function WhatNext({ link, round }: { link: Link; round: Round }) {
  const { seats, rounds } = link.room.value;
  const { seat, host } = link.you.value;
  useLayoutEffect(() => {
    if (!rounds[round.number - 1]?.voided) countRound(round, seats, seat);
  }, [round.seed]);
  const counted = countedRound(round);
  if (!counted) return null;
  return (
    <>
      {counted.newBest && (
        <p class={styles.news}>{t('{score, number} is your best score yet!', { score: counted.score })}</p>
      )}
      {counted.firstWin && counted.result && <NewEmblem feat={{ level: counted.result.level }} />}
      {host && counted.result && <NextBots link={link} result={counted.result} won={counted.won} />}
    </>
  );
}
