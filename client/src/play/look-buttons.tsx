// The buttons for looking around the forest.
import { t } from '@deerwood/shared/i18n';
import type { Colony } from '@deerwood/shared/rounds/round-base';
import { useEffect, useState } from 'preact/hooks';
import type { Board } from '../board/board';
import { ping } from '../board/overlays';
import type { Hand } from '../placing/hand';
import { IconButton } from '../ui/button';
import { useKeys } from '../ui/keys';
import { notify } from '../ui/notices';
import { Panel } from '../ui/panel';
import styles from './forest-screen.module.css';
import { playingZoom } from './opening-view';
import type { Pinged } from './teammates';

const zoomStep = 1.5;

interface LookButtonsProps {
  board: Board;
  colony: Colony | undefined;
  hand: Hand;
  pinged: Pinged;
  /** Whether there are teammates to show a place to. */
  inTeam: boolean;
  /** Leaves zooming to two fingers. */
  compact: boolean;
}

export function LookButtons({ board, colony, hand, pinged, inTeam, compact }: LookButtonsProps) {
  const [following, setFollowing] = useState(true);
  useEffect(() => board.onPaint(() => setFollowing(board.camera.following !== undefined)), [board]);

  function findHerd(): void {
    if (colony && !board.camera.follow(colony.id, { zoom: playingZoom(board.camera) }))
      notify(t('You have no deer and no land just now.'));
  }

  function goToPing(): void {
    if (!pinged.value) return;
    board.camera.lookAt(pinged.value);
    board.play(ping(pinged.value));
    pinged.value = undefined;
  }

  useKeys({ h: findHerd, o: goToPing, p: inTeam ? hand.askForPing : undefined });
  return (
    <Panel floating class={styles.looks}>
      {pinged.value && (
        <IconButton kind="primary" icon="eye" label={t('Go and look (O)')} onClick={goToPing} />
      )}
      {inTeam && (
        <IconButton
          icon="pin"
          label={t('Show your team a place (P)')}
          aria-pressed={hand.pinging.value}
          onClick={hand.askForPing}
        />
      )}
      {colony && (
        <IconButton
          kind={following ? 'bare' : 'primary'}
          icon="find"
          label={t('Follow my herd (H)')}
          onClick={findHerd}
        />
      )}
      {!compact && (
        <>
          <IconButton icon="minus" label={t('Zoom out')} onClick={() => board.camera.zoomBy(1 / zoomStep)} />
          <IconButton icon="plus" label={t('Zoom in')} onClick={() => board.camera.zoomBy(zoomStep)} />
        </>
      )}
    </Panel>
  );
}
