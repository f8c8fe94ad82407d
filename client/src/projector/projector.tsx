// The room on a big screen. It needs no input and shows nothing private, so a host can mirror it.

import { t } from '@deerwood/shared/i18n';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { LessonNotice } from '../lessons/lesson-notice';
import { Clock, roundLabel } from '../scoreboard/clock';
import { SoundButton, useSounds } from '../sound/room-sounds';
import type { Link } from '../sync/link';
import { Backdrop } from '../ui/backdrop';
import { IconButton } from '../ui/button';
import { Logo } from '../ui/logo';
import { ThemeButton } from '../ui/theme';
import { CaptionsHeard } from './captions';
import { SmallInvitation } from './forest-overview';
import { Lobby } from './lobby';
import { ProjectedRound, showsForest } from './projected-round';
import styles from './projector.module.css';

/** Nobody touches a projector, so its screen would go to sleep. Browsers allow the lock over https and on localhost. */
function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // The browser lets go whenever the page is hidden.
    const hold = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => undefined);
    };
    hold();
    document.addEventListener('visibilitychange', hold);
    return () => {
      document.removeEventListener('visibilitychange', hold);
      void lock?.then((held) => held?.release());
    };
  }, []);
}

function toggleFullscreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}

/** `controls` are the presenter's buttons. */
export function Projector({ link, controls }: { link: Link; controls?: ComponentChildren }) {
  const room = link.room.value;
  const round = room.stage === 'lobby' || room.lesson ? null : link.steadyRound.value;
  const forestFills = showsForest(round);
  useSounds(link);
  useWakeLock();
  const inPlay = round && round.phase !== 'results';
  return (
    <div class={styles.projector}>
      {!forestFills && <Backdrop />}
      <header class={styles.header}>
        <div class={styles.name}>
          <Logo />
          <p>{round && roundLabel(room)}</p>
        </div>
        {inPlay ? <Clock round={link.round} class={styles.clock} /> : <span />}
        <div class={styles.controls}>
          {controls}
          <SoundButton link={link} />
          <ThemeButton />
          {document.fullscreenEnabled && (
            <IconButton icon="fullscreen" label={t('Full screen')} onClick={toggleFullscreen} />
          )}
        </div>
      </header>
      <main class={forestFills ? styles.filled : styles.stage} tabIndex={forestFills ? undefined : 0}>
        <CaptionsHeard.Provider value={true}>
          {round && <ProjectedRound link={link} round={round} />}
        </CaptionsHeard.Provider>
        {!round && (room.lesson ? <LessonNotice room={room} /> : <Lobby room={room} />)}
      </main>
      {inPlay && !forestFills && round.phase !== 'answer' && (
        <footer class={styles.latecomers}>
          <SmallInvitation room={room} />
        </footer>
      )}
    </div>
  );
}
