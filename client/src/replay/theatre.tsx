// The screen on which a reel is watched: the round as the projector showed it, with controls beneath.
import { unwrapped } from '@deerwood/shared/analysis/clearing';
import type { RoundEvent } from '@deerwood/shared/game/events';
import { unpackCells } from '@deerwood/shared/game/packed-cells';
import { type ForestRound, hasForest } from '@deerwood/shared/game/round';
import { labLink } from '@deerwood/shared/lab/link';
import { setUpOf } from '@deerwood/shared/lab/set-up';
import { boundsOf } from '@deerwood/shared/life/cells';
import type { Reel } from '@deerwood/shared/replay/reel';
import { computed, effect } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Board } from '../board/board';
import type { Overlay } from '../board/frame';
import { outline } from '../board/overlays';
import { Results } from '../results/results';
import { type Cast, visibleRanks } from '../room/cast';
import { Clock } from '../room/clock';
import { Predict } from '../room/predict';
import { Ranking } from '../room/ranking';
import { ripplePlacements, sceneOf } from '../room/show-round';
import { text as roomText } from '../room/text';
import { Button } from '../ui/button';
import { download } from '../ui/download';
import layout from '../ui/layout.module.css';
import { Logo } from '../ui/logo';
import { Panel } from '../ui/panel';
import { ThemeButton } from '../ui/theme-button';
import { useTitle } from '../ui/title';
import { ForestShow } from '../watch/forest-show';
import { Controls } from './controls';
import { createPlayback, type Playback } from './playback';
import styles from './replay.module.css';
import { text } from './text';

const mostRows = 8;

function castOf({ replay }: Reel, seat: number | null): Cast {
  const players = new Map(replay.players.map((player) => [player.seat, player]));
  return {
    nameOf: (seat) => players.get(seat)?.name ?? '',
    isBot: (seat) => players.get(seat)?.bot ?? false,
    seat,
    hideLowRanks: replay.hideLowRanks,
  };
}

function framePlacements(round: ForestRound, events: RoundEvent[], { seat }: Cast): Overlay[] {
  return events.flatMap((event) => {
    if (event[0] !== 'place') return [];
    const cells = unwrapped(round.forest, unpackCells(event[2], round.forest.width));
    return outline(boundsOf(cells), event[1] === seat ? { caption: text.youPlaced } : { dashed: true });
  });
}

function Picture({ playback, cast, voided }: { playback: Playback; cast: Cast; voided: boolean }) {
  const round = playback.steadyRound.value;
  const show = (board: Board) =>
    effect(() => {
      const { round, passed, latest } = playback.shown.value;
      if (!hasForest(round)) return;
      board.show(sceneOf(round, cast));
      if (playback.playing.value) ripplePlacements(board, round, passed);
      board.setOverlays(playback.playing.value ? [] : framePlacements(round, latest, cast));
    });

  if (hasForest(round)) {
    return (
      <main class={styles.filled}>
        {round.colonies.some(({ home }) => home) ? (
          <ForestShow round={round} cast={cast} onBoard={show} quiet={!playback.playing.value} />
        ) : (
          <h1 class={layout.headline}>{text.neverRevealed}</h1>
        )}
      </main>
    );
  }
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <main class={styles.stage} tabIndex={0}>
      {round.phase === 'results' ? (
        <Results round={round} cast={cast} voided={voided} />
      ) : (
        <div class={styles.quiz}>
          <Predict round={round} seat={cast.seat}>
            <p class={layout.quiet}>{text.answered}</p>
          </Predict>
          <Panel>
            <Ranking ranks={visibleRanks(round, cast, mostRows)} />
          </Panel>
        </div>
      )}
    </main>
  );
}

interface TheatreProps {
  reel: Reel;
  file: Uint8Array;
  code?: string;
  seat?: number | null;
  /** The moment at which to wait. Without one it starts to play. */
  at?: number;
  /** More controls for the top bar. */
  children?: ComponentChildren;
}

/** Pre: the reel stays the same. */
export function Theatre({ reel, file, code, seat = null, at, children }: TheatreProps) {
  const playback = useMemo(() => createPlayback(reel), []);
  const clocked = useMemo(() => computed(() => playback.shown.value.round), []);
  const cast = useMemo(() => castOf(reel, seat), []);
  const first = reel.copies[0]!.round;
  const title = text.titleOf(first.number, roomText.kinds[first.kind]);
  useTitle(title);
  useLayoutEffect(() => {
    if (at !== undefined) playback.goTo(at);
    else if (!matchMedia('(prefers-reduced-motion: reduce)').matches) playback.toggle();
    return playback.close;
  }, []);

  function openInLab(): void {
    const { round } = playback.shown.value;
    playback.step(0);
    if (hasForest(round)) open(labLink(setUpOf(round.forest, round.colonies)), '_blank', 'noopener');
  }

  const save = () => download(text.fileName(first.number, code), new Blob([file.slice()]));

  return (
    <div class={styles.theatre}>
      <header class={styles.header}>
        <div class={styles.name}>
          <Logo href="/" />
          <p>
            {title}
            {reel.replay.voided && ` · ${roomText.voided}`}
          </p>
        </div>
        {hasForest(first) && <Clock round={clocked} class={styles.clock} />}
        <div class={styles.actions}>
          {hasForest(first) && <Button onClick={openInLab}>{text.toLab}</Button>}
          {children ?? (
            <Button icon="download" onClick={save}>
              {text.download}
            </Button>
          )}
        </div>
        <ThemeButton />
      </header>
      <Picture playback={playback} cast={cast} voided={reel.replay.voided} />
      <Controls playback={playback} />
    </div>
  );
}
