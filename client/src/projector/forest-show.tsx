// The whole forest with its ranking, graph and join code. A spectator may look around, or follow a colony.

import type { ForestRound } from '@deerwood/shared/rounds/round';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Board } from '../board/board';
import { BoardView } from '../board/board-view';
import { traitsOf } from '../rounds/traits';
import { LandGraph } from '../scoreboard/land-graph';
import { type NamedRank, type PlayerNames, visibleRanks } from '../scoreboard/player-names';
import { Ranking } from '../scoreboard/ranking';
import { Button } from '../ui/button';
import styles from './forest-show.module.css';
import { text } from './text';

const mostRows = 8;
const followZoom = 18;
const newsLastsMs = 7000;
/** Early on, the lead changes too often to be news. */
const newsFromGeneration = 40;

function useLeadNews(round: ForestRound, [first, second]: NamedRank[], quiet: boolean): string {
  const leader = useRef<NamedRank | undefined>(undefined);
  const [news, setNews] = useState('');
  const clearLeader = first && second?.place !== 1 ? first : undefined;
  useEffect(() => {
    const former = leader.current;
    leader.current = clearLeader ?? former;
    if (!clearLeader || !former || former.colony.id === clearLeader.colony.id) return;
    if (!quiet && round.forest.generation >= newsFromGeneration)
      setNews(text.lead(clearLeader.name, former.name, clearLeader.colony.team !== null));
  }, [clearLeader?.colony.id]);
  useEffect(() => {
    const timer = setTimeout(() => setNews(''), newsLastsMs);
    return () => clearTimeout(timer);
  }, [news]);
  return news;
}

interface ForestShowProps {
  round: ForestRound;
  names: PlayerNames;
  /** Keeps a board showing the round. Post: a function that stops that. */
  onBoard: (board: Board) => () => void;
  /** Announces no change of lead, as when a replay jumps about. */
  quiet?: boolean;
  /** Shown over the forest. */
  over?: ComponentChildren;
  /** Shown under the graph. */
  children?: ComponentChildren;
}

export function ForestShow({ round, names, onBoard, quiet = false, over, children }: ForestShowProps) {
  const ranks = visibleRanks(round, names, mostRows);
  const news = useLeadNews(round, ranks, quiet);
  const [board, setBoard] = useState<Board>();
  // Undefined while the whole forest is shown.
  const [roaming, setRoaming] = useState<{ following?: number }>();
  useEffect(() => {
    if (roaming) board?.camera.follow(roaming.following, { zoom: followZoom });
  }, [board, roaming]);

  return (
    <div class={styles.show}>
      <h1 class="visually-hidden">{traitsOf(round).name}</h1>
      <div class={styles.clearing} style={{ '--shape': round.forest.width / round.forest.height }}>
        <div class={styles.forest}>
          <BoardView
            fit={!roaming}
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
          icon={roaming ? 'fullscreen' : 'find'}
          onClick={() => setRoaming(roaming ? undefined : {})}
        >
          {roaming ? text.wholeForest : text.lookAround}
        </Button>
      </div>
      <div class={styles.side}>
        <Ranking ranks={ranks} onFollow={(following) => setRoaming({ following })} />
        <div class={styles.graphRoom}>
          <LandGraph round={round} ranks={ranks} class={styles.graph} />
        </div>
        {children}
      </div>
    </div>
  );
}
