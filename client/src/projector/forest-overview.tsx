// The whole forest with its ranking, graph and join code. A spectator may look around, or follow a colony.

import { t } from '@deerwood/shared/i18n';
import type { RoomView } from '@deerwood/shared/protocol/views';
import type { ForestRound } from '@deerwood/shared/rounds/round';
import type { Caption } from '@deerwood/shared/story/captions';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Board } from '../board/board';
import { BoardView } from '../board/board-view';
import { showRound } from '../board/show-round';
import { Invitation } from '../joining/invitation';
import { traitsOf } from '../rounds/traits';
import { FinalSeconds } from '../scoreboard/clock';
import { LandGraph } from '../scoreboard/land-graph';
import { Pager } from '../scoreboard/pager';
import { type PlayerNames, playerNamesOf, visibleRanks } from '../scoreboard/player-names';
import { Ranking } from '../scoreboard/ranking';
import type { Link } from '../sync/link';
import { IconButton } from '../ui/button';
import { Icon } from '../ui/icon';
import { CaptionLine, useCaption } from './captions';
import styles from './forest-overview.module.css';

/** With more colonies than this, the graph makes way, so that everyone can find their place. */
const mostRowsBesideGraph = 8;
const followZoom = 18;

interface ForestOverviewProps {
  round: ForestRound;
  names: PlayerNames;
  /** Keeps a board showing the round. Returns a function that stops it. */
  onBoard: (board: Board) => () => void;
  caption: Caption | undefined;
  /** Shown over the forest. */
  over?: ComponentChildren;
  /** Shown beside the caption. */
  children?: ComponentChildren;
}

export function ForestOverview({ round, names, onBoard, caption, over, children }: ForestOverviewProps) {
  const ranks = visibleRanks(round, names);
  const dense = ranks.length > mostRowsBesideGraph;
  const [board, setBoard] = useState<Board>();
  // Undefined while the whole forest is shown.
  const [zoomed, setZoomed] = useState<{ following?: number }>();
  useEffect(() => {
    if (zoomed) board?.camera.follow(zoomed.following, { zoom: followZoom });
  }, [board, zoomed]);

  return (
    <div class={styles.overview}>
      <h1 class="visually-hidden">{traitsOf(round).name}</h1>
      <div class={styles.forestArea} style={{ '--shape': round.forest.width / round.forest.height }}>
        <div class={styles.forest}>
          <BoardView
            fit={!zoomed}
            onReady={(ready) => {
              setBoard(ready);
              return onBoard(ready);
            }}
          />
          {over}
          <IconButton
            kind="quiet"
            class={styles.zoom}
            icon={zoomed ? 'fullscreen' : 'find'}
            label={zoomed ? t('Show the whole forest') : t('Pan and zoom')}
            onClick={() => setZoomed(zoomed ? undefined : {})}
          />
        </div>
      </div>
      <div class={styles.under}>
        <CaptionLine caption={caption} round={round} names={names} board={board} />
        {children}
      </div>
      <div class={styles.side}>
        <Ranking
          ranks={ranks}
          form={dense ? 'dense' : 'full'}
          List={dense ? Pager : undefined}
          onFollow={(following) => setZoomed({ following })}
        />
        {!dense && (
          <div class={styles.graphArea}>
            <LandGraph round={round} ranks={ranks} class={styles.graph} />
          </div>
        )}
      </div>
    </div>
  );
}

/** The way in for latecomers. A locked room invites nobody. */
export function SmallInvitation({ room }: { room: RoomView }) {
  if (!room.settings.locked) return <Invitation room={room} form="corner" />;
  return (
    <p class={styles.locked}>
      <Icon name="lock" /> {t('The room is locked.')}
    </p>
  );
}

/** The overview of the round that a room is playing. */
export function RoomOverview({ link, round }: { link: Link; round: ForestRound }) {
  return (
    <ForestOverview
      round={round}
      names={playerNamesOf(link)}
      onBoard={(board) => showRound(board, link, true)}
      caption={useCaption(link)}
      over={<FinalSeconds round={link.round} />}
    >
      <SmallInvitation room={link.room.value} />
    </ForestOverview>
  );
}
