// The screen on which a replay is watched: the round as the projector showed it, with controls beneath.

import { unwrapped } from '@deerwood/shared/analysis/isolation';
import { shownName } from '@deerwood/shared/game/names';
import { unpackCells } from '@deerwood/shared/game/packed-cells';
import { t } from '@deerwood/shared/i18n';
import { boundsOf } from '@deerwood/shared/life/cells';
import type { IndexedReplay } from '@deerwood/shared/replay/indexed-replay';
import type { RoundEvent } from '@deerwood/shared/rounds/events';
import { type ForestRound, generationOf, hasForest, hasRun } from '@deerwood/shared/rounds/round';
import { labLink } from '@deerwood/shared/set-up/link';
import { setUpOf } from '@deerwood/shared/set-up/set-up';
import { captionAt } from '@deerwood/shared/story/captions';
import { computed, effect } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Board } from '../board/board';
import { outline } from '../board/overlays';
import type { Overlay } from '../board/paint-state';
import { ripplePlacements, sceneOf } from '../board/show-round';
import { download } from '../browser/download';
import { Results } from '../results/results';
import { projectionOf } from '../rounds/projections';
import { traitsOf } from '../rounds/traits';
import { Clock } from '../scoreboard/clock';
import type { PlayerNames } from '../scoreboard/player-names';
import { Awards } from '../story/awards';
import { Button } from '../ui/button';
import { LanguageButton } from '../ui/language-button';
import { Logo } from '../ui/logo';
import { prefersStillness } from '../ui/media';
import { useTitle } from '../ui/page';
import { ThemeButton } from '../ui/theme';
import { Controls } from './controls';
import { createPlayback, type Playback } from './playback';
import styles from './replay.module.css';
import { useReplayStory } from './replay-story';

function playerNamesOf({ replay }: IndexedReplay, seat: number | null): PlayerNames {
  const players = new Map(replay.players.map((player) => [player.seat, player]));
  return {
    nameOf: (seat) => shownName(players.get(seat)?.name ?? ''),
    isBot: (seat) => players.get(seat)?.bot ?? false,
    seat,
    hideLowRanks: replay.hideLowRanks,
  };
}

function outlinePlacements(round: ForestRound, events: RoundEvent[], { seat }: PlayerNames): Overlay[] {
  return events.flatMap((event) => {
    if (event[0] !== 'place') return [];
    const cells = unwrapped(round.forest, unpackCells(event[2], round.forest.width));
    return outline(
      boundsOf(cells),
      event[1] === seat ? { caption: t('You placed these') } : { dashed: true },
    );
  });
}

interface MomentProps {
  indexed: IndexedReplay;
  file: Uint8Array;
  playback: Playback;
  names: PlayerNames;
}

function CurrentMoment({ indexed, file, playback, names }: MomentProps) {
  const round = playback.steadyRound.value;
  const { voided } = indexed.replay;
  const ended = round.phase === 'results' && hasRun(round);
  const { captions, awards } = useReplayStory(indexed, file, ended);
  const show = (board: Board) =>
    effect(() => {
      const { round, passed, latest } = playback.shown.value;
      if (!hasForest(round)) return;
      board.show(sceneOf(round, names, true));
      if (playback.playing.value) ripplePlacements(board, round, passed);
      board.setOverlays(playback.playing.value ? [] : outlinePlacements(round, latest, names));
    });

  const { ReplayScreen } = projectionOf(round);
  const screen = (
    <ReplayScreen
      round={round}
      names={names}
      onBoard={show}
      caption={ended ? undefined : captionAt(captions, generationOf(round))}
    >
      {ended && <Awards awards={awards} round={round} names={names} />}
    </ReplayScreen>
  );
  if (hasForest(round)) return <main class={styles.filled}>{screen}</main>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <main class={styles.stage} tabIndex={0}>
      {round.phase === 'results' ? <Results round={round} names={names} voided={voided} /> : screen}
    </main>
  );
}

interface ReplayViewerProps {
  indexed: IndexedReplay;
  file: Uint8Array;
  code?: string;
  seat?: number | null;
  /** The moment at which to wait. Without one it starts to play. */
  at?: number;
  /** More controls for the top bar. */
  children?: ComponentChildren;
}

/** Pre: `indexed` stays the same. */
export function ReplayViewer({ indexed, file, code, seat = null, at, children }: ReplayViewerProps) {
  const playback = useMemo(() => createPlayback(indexed), []);
  const clocked = useMemo(() => computed(() => playback.shown.value.round), []);
  const names = useMemo(() => playerNamesOf(indexed, seat), []);
  const first = indexed.checkpoints[0]!.round;
  const about = { number: first.number, kind: traitsOf(first).name };
  const title = indexed.replay.voided
    ? t('Replay of round {number} · {kind} · does not count', about)
    : t('Replay of round {number} · {kind}', about);
  useTitle(title);
  useLayoutEffect(() => {
    if (at !== undefined) playback.goTo(at);
    else if (!prefersStillness.peek()) playback.toggle();
    return playback.close;
  }, []);

  function openInLab(): void {
    const { round } = playback.shown.value;
    playback.step(0);
    if (hasForest(round)) open(labLink(setUpOf(round.forest, round.colonies)), '_blank', 'noopener');
  }

  const save = () =>
    download(`deerwood-${code ? `${code}-` : ''}round-${first.number}.deerwood`, new Blob([file.slice()]));

  return (
    <div class={styles.viewer}>
      <header class={styles.header}>
        <div class={styles.name}>
          <Logo href="/" />
          <p>{title}</p>
        </div>
        {hasForest(first) && <Clock round={clocked} class={styles.clock} />}
        <div class={styles.actions}>
          {hasForest(first) && <Button onClick={openInLab}>{t('Open this moment in the Lab')}</Button>}
          {children ?? (
            <Button icon="download" onClick={save}>
              {t('Download')}
            </Button>
          )}
        </div>
        <LanguageButton />
        <ThemeButton />
      </header>
      <CurrentMoment indexed={indexed} file={file} playback={playback} names={names} />
      <Controls playback={playback} />
    </div>
  );
}
