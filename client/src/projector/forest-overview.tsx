// The whole forest with its ranking, graph and join code. A spectator may look around, or follow a colony.

import { t } from '@deerwood/shared/i18n';
import type { RoomView } from '@deerwood/shared/protocol/views';
import type { ForestRound } from '@deerwood/shared/rounds/round';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Board } from '../board/board';
import { BoardView } from '../board/board-view';
import { showRound } from '../board/show-round';
import { Invitation } from '../joining/invitation';
import { traitsOf } from '../rounds/traits';
import { FinalSeconds } from '../scoreboard/clock';
import { LandGraph } from '../scoreboard/land-graph';
import { type NamedRank, type PlayerNames, playerNamesOf, visibleRanks } from '../scoreboard/player-names';
import { Ranking } from '../scoreboard/ranking';
import type { Link } from '../sync/link';
import { Button } from '../ui/button';
import { Icon } from '../ui/icon';
import styles from './forest-overview.module.css';

const mostRows = 8;
const followZoom = 18;
const newsLastsMs = 7000;
/** Early on, the lead changes too often to be news. */
const newsFromGeneration = 40;

function describeLead({ name, colony }: NamedRank, { name: former }: NamedRank): string {
  return colony.team === null
    ? t('{name} takes the lead from {former}', { name, former })
    : t('{team} take the lead from {former}', { team: name, former });
}

function useLeadNews(round: ForestRound, [first, second]: NamedRank[], quiet: boolean): string {
  const leader = useRef<NamedRank | undefined>(undefined);
  const [news, setNews] = useState('');
  const clearLeader = first?.scored && second?.place !== 1 ? first : undefined;
  useEffect(() => {
    const former = leader.current;
    leader.current = clearLeader ?? former;
    if (!clearLeader || !former || former.colony.id === clearLeader.colony.id) return;
    if (!quiet && round.forest.generation >= newsFromGeneration) setNews(describeLead(clearLeader, former));
  }, [clearLeader?.colony.id]);
  useEffect(() => {
    const timer = setTimeout(() => setNews(''), newsLastsMs);
    return () => clearTimeout(timer);
  }, [news]);
  return news;
}

interface ForestOverviewProps {
  round: ForestRound;
  names: PlayerNames;
  /** Keeps a board showing the round. Returns a function that stops it. */
  onBoard: (board: Board) => () => void;
  /** Announces no change of lead, as when a replay jumps about. */
  quiet?: boolean;
  /** Shown over the forest. */
  over?: ComponentChildren;
  /** Shown under the graph. */
  children?: ComponentChildren;
}

export function ForestOverview({
  round,
  names,
  onBoard,
  quiet = false,
  over,
  children,
}: ForestOverviewProps) {
  const ranks = visibleRanks(round, names, mostRows);
  const news = useLeadNews(round, ranks, quiet);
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
        </div>
      </div>
      <div class={styles.under}>
        <p role="status">{news && <span key={news}>{news}</span>}</p>
        <Button
          kind="bare"
          icon={zoomed ? 'fullscreen' : 'find'}
          onClick={() => setZoomed(zoomed ? undefined : {})}
        >
          {zoomed ? t('Show the whole forest') : t('Pan and zoom')}
        </Button>
      </div>
      <div class={styles.side}>
        <Ranking ranks={ranks} onFollow={(following) => setZoomed({ following })} />
        <div class={styles.graphArea}>
          <LandGraph round={round} ranks={ranks} class={styles.graph} />
        </div>
        {children}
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
      onBoard={(board) => showRound(board, link)}
      over={<FinalSeconds round={link.round} />}
    >
      <SmallInvitation room={link.room.value} />
    </ForestOverview>
  );
}
