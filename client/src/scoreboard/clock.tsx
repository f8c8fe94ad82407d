// How far a round has come: which round it is, the time left, its last seconds, and who is ready.

import { t } from '@deerwood/shared/i18n';
import type { RoomView } from '@deerwood/shared/protocol/views';
import { hasForest, isInFinalStretch, type Round, secondsLeft } from '@deerwood/shared/rounds/round';
import type { ReadonlySignal } from '@preact/signals';
import { traitsOf } from '../rounds/traits';
import { classes } from '../ui/classes';
import { formatClock } from '../ui/format';
import styles from './clock.module.css';

const lastSeconds = 10;

const isEnding = (round: Round): boolean =>
  round.phase === 'running' && secondsLeft(round) <= lastSeconds && !round.paused;

export const announcementOf = (round: Round): string | undefined =>
  round.paused ? t('Paused') : traitsOf(round).announcement(round);

/** Takes the signal, so that only the clock is rendered on every tick. */
export function Clock({
  round: source,
  placed = false,
  class: extra,
}: {
  round: ReadonlySignal<Round | null>;
  /** The viewer has placed their first deer. */
  placed?: boolean;
  class?: string;
}) {
  const round = source.value;
  if (!round) return null;
  const seconds = secondsLeft(round);
  const opening = round.phase === 'opening';
  const announcement = opening && placed && !round.paused ? t('Place more, or wait') : announcementOf(round);
  return (
    <div class={classes(styles.clock, extra)}>
      <div
        role="timer"
        aria-label={t('Time left')}
        class={classes(styles.time, isInFinalStretch(round) && styles.late, isEnding(round) && styles.ending)}
      >
        {formatClock(seconds)}
      </div>
      {hasForest(round) && round.phase !== 'design' && (
        <div class={styles.generation}>
          {opening
            ? t('until the start')
            : t('generation {generation}', { generation: round.forest.generation })}
        </div>
      )}
      <div role="status" class={styles.announcement}>
        {announcement && <span key={announcement}>{announcement}</span>}
      </div>
    </div>
  );
}

/** Frames its positioned parent in the last half-minute, and counts the last seconds. A screen reader has the clock. */
export function FinalSeconds({ round: source }: { round: ReadonlySignal<Round | null> }) {
  const round = source.value;
  if (!round || !isInFinalStretch(round)) return null;
  const seconds = secondsLeft(round);
  return (
    <div class={styles.finalSeconds} aria-hidden="true">
      {isEnding(round) && <span key={seconds} data-seconds={seconds} />}
    </div>
  );
}

/** How many players have finished their sealed entry. */
export function ReadyCount({ round, class: extra }: { round: Round; class?: string }) {
  const players = round.players.filter(({ present }) => present);
  const ready = players.filter((player) => player.ready).length;
  return (
    <label class={classes(styles.ready, extra)}>
      {t('{ready} of {total} ready', { ready, total: players.length })}
      <progress value={ready} max={Math.max(1, players.length)} />
    </label>
  );
}

/** Such as "Round 2 of 6 · Live · practice". Empty before the first round. */
export function roundLabel({ rounds, settings, mode }: RoomView): string {
  const round = rounds.at(-1);
  if (!round) return '';
  const [number, total] = [round.position, settings.plan.length];
  const count =
    number <= total && total > 1
      ? t('Round {number} of {total}', { number, total })
      : t('Round {number}', { number });
  if (mode === 'friends') return count;
  return [count, traitsOf(round).name, !round.counts && t('practice')].filter(Boolean).join(' · ');
}
