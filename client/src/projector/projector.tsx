// The big picture. It needs no input and shows nothing private, so a host can mirror it.

import type { ComponentChildren } from 'preact';
import { Invitation } from '../joining/invitation';
import { LessonNotice } from '../lessons/lesson-notice';
import { SeatList } from '../lobby/seat-list';
import { Clock } from '../scoreboard/clock';
import { roundLabel } from '../scoreboard/round-label';
import { SoundButton } from '../sound/sound-button';
import { useSounds } from '../sound/use-sounds';
import type { Link } from '../sync/link';
import { Backdrop } from '../ui/backdrop';
import { IconButton } from '../ui/button';
import { Logo } from '../ui/logo';
import { ThemeButton } from '../ui/theme';
import styles from './projector.module.css';
import { RoundShow, showsForest } from './round-show';
import { useStayAwake } from './stay-awake';
import { text } from './text';

function Lobby({ link }: { link: Link }) {
  const room = link.room.value;
  return (
    <div class={styles.lobby}>
      <h1 class="visually-hidden">{text.lobby}</h1>
      <Invitation room={room} class={styles.invitation} />
      <h2 aria-live="polite">
        {text.here(room.seats.length)} {room.settings.locked && `· ${text.locked}`}
      </h2>
      <div class={styles.names} data-many={room.seats.length > 32}>
        <SeatList room={room} />
      </div>
    </div>
  );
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
  useStayAwake();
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
            <IconButton icon="fullscreen" label={text.fullscreen} onClick={toggleFullscreen} />
          )}
        </div>
      </header>
      <main class={forestFills ? styles.filled : styles.stage} tabIndex={forestFills ? undefined : 0}>
        {round && <RoundShow link={link} round={round} />}
        {!round && (room.lesson ? <LessonNotice room={room} /> : <Lobby link={link} />)}
      </main>
      {inPlay && !forestFills && round.phase !== 'answer' && (
        <footer class={styles.latecomers}>
          <Invitation room={room} form="corner" />
        </footer>
      )}
    </div>
  );
}
