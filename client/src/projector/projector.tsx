// The room on a big screen. It needs no input and shows nothing private, so a host can mirror it.

import { t } from '@deerwood/shared/i18n';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { onEachPress } from '../browser/presses';
import { LessonNotice } from '../lessons/lesson-notice';
import { Clock, roundLabel } from '../scoreboard/clock';
import { isSoundOn, SoundButton, useSounds } from '../sound/room-sounds';
import { isAudioRunning } from '../sound/tunes';
import type { Link } from '../sync/link';
import { Backdrop } from '../ui/backdrop';
import { Button, IconButton } from '../ui/button';
import { LanguageButton } from '../ui/language-button';
import { Logo } from '../ui/logo';
import { ThemeButton } from '../ui/theme';
import { CaptionsHeard } from './captions';
import { SmallInvitation } from './forest-overview';
import { Lobby } from './lobby';
import { ProjectedRound, showsForest } from './projected-round';
import styles from './projector.module.css';

/**
 * Nobody touches a projector, so its screen would go to sleep. Browsers allow the lock over https and on localhost.
 * Returns whether it was refused, and so is waiting for a press.
 */
function useWakeLock(): boolean {
  const [refused, setRefused] = useState(false);
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    let held: WakeLockSentinel | undefined;
    // The browser lets go whenever the page is hidden.
    async function hold(event?: Event): Promise<void> {
      if (document.hidden || held?.released === false || !navigator.wakeLock) return;
      const isPress = !event && lock !== undefined;
      lock = navigator.wakeLock.request('screen').catch(() => undefined);
      held = await lock;
      // Where even a press does not get it, as on a low battery, asking for another would not help.
      setRefused(!held && !isPress);
    }
    void hold();
    document.addEventListener('visibilitychange', hold);
    const stopPresses = onEachPress(() => void hold());
    return () => {
      document.removeEventListener('visibilitychange', hold);
      stopPresses();
      void lock?.then((held) => held?.release());
    };
  }, []);
  return refused;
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
  const wantsPress = useWakeLock() || (isSoundOn(link) && !isAudioRunning.value);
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
          {wantsPress && !controls && (
            <Button kind="bare">{t('Press once, for sound and to stay awake')}</Button>
          )}
          {controls}
          <SoundButton link={link} />
          <LanguageButton />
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
