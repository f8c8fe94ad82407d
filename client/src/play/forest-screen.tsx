// A player's screen while the forest runs: the board, with quiet panels around its edge.

import { t } from '@deerwood/shared/i18n';
import { formatCode } from '@deerwood/shared/protocol/room-code';
import { supplyCapOf } from '@deerwood/shared/rounds/live/supply';
import { rankColonies } from '@deerwood/shared/rounds/ranking';
import type { ForestRound } from '@deerwood/shared/rounds/round';
import { colonyById, playerAt } from '@deerwood/shared/rounds/round-base';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Board } from '../board/board';
import { BoardView, returnKeysToBoard } from '../board/board-view';
import { showRound } from '../board/show-round';
import { Tray } from '../placing/tray';
import { takesPlacements } from '../rounds/traits';
import { Clock, FinalSeconds } from '../scoreboard/clock';
import { playerNamesOf, visibleRanks } from '../scoreboard/player-names';
import { Ranking } from '../scoreboard/ranking';
import type { Link } from '../sync/link';
import { classes } from '../ui/classes';
import { partOnDemand, prefetched } from '../ui/lazy';
import { isSmallScreen } from '../ui/media';
import { dismissNotice } from '../ui/notices';
import { Panel } from '../ui/panel';
import { rich } from '../ui/rich';
import { colonyColour } from '../ui/theme';
import styles from './forest-screen.module.css';
import { LookButtons } from './look-buttons';
import { openView } from './opening-view';
import { useClearing } from './use-clearing';
import { usePlacing } from './use-placing';

const Menu = partOnDemand(prefetched(() => import('./forest-extras').then((code) => code.Menu)));
const Feedback = partOnDemand(prefetched(() => import('./forest-extras').then((code) => code.Feedback)));
const Minimap = partOnDemand(prefetched(() => import('./forest-extras').then((code) => code.Minimap)));
const CursorNarrator = partOnDemand(
  prefetched(() => import('./forest-extras').then((code) => code.CursorNarrator)),
);
const StartNow = partOnDemand(prefetched(() => import('./host-buttons').then((code) => code.StartNow)));

export function ForestScreen({ link, round }: { link: Link; round: ForestRound }) {
  const seat = link.you.value.seat!;
  const names = playerNamesOf(link);
  const colony = colonyById(round, playerAt(round, seat)?.colony);
  const placing = takesPlacements(round) && colony !== undefined;

  const [board, setBoard] = useState<Board>();
  const { hand, pinged, inTeam, input } = usePlacing(link, board, round, placing ? colony : undefined);
  const opening = round.phase === 'opening';
  const placed = placing && playerAt(round, seat)!.placements > 0;
  const compact = isSmallScreen.value;
  const clearing = useClearing(board, `${placing} ${opening} ${compact}`);

  // News of the forest means nothing on the results.
  useEffect(() => dismissNotice, []);

  useLayoutEffect(() => {
    if (!board || !colony) return;
    // In a Blueprint round there is nothing to do but watch, so the whole forest stays in view.
    if (placing) openView(board.camera, round, colony);

    document.querySelector<HTMLElement>('[role=application]')?.focus({ focusVisible: false } as FocusOptions);
  }, [board, colony?.id]);

  const ranks = visibleRanks(round, names, compact ? 2 : 6);
  const place = ranks.find(({ yours }) => yours)?.place;
  const clock = <Clock round={link.round} placed={placed} />;
  const minimap = (
    <Panel floating class={styles.minimap}>
      {/* It keeps the map's room until the map's code has come. */}
      <div style={{ aspectRatio: `${round.forest.width} / ${round.forest.height}` }}>
        <Minimap board={board} />
      </div>
    </Panel>
  );
  const status = compact && (
    <div class={styles.status}>
      {place !== undefined && (
        <p class={styles.place}>
          {rich(
            '<b>{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}</b> of {total, number}',
            {
              place,
              total: rankColonies(round).length,
              b: (ordinal) => <b>{ordinal}</b>,
            },
          )}
        </p>
      )}
      {clock}
    </div>
  );

  return (
    <main class={classes(styles.screen, compact && styles.compact)} onClickCapture={returnKeysToBoard}>
      <h1 class="visually-hidden">{t('Room {code}', { code: formatCode(link.code) })}</h1>
      <BoardView
        class={styles.board}
        onReady={(ready) => {
          setBoard(ready);
          return showRound(ready, link);
        }}
        {...input}
      />
      <FinalSeconds round={link.round} />
      {board && placing && <Feedback link={link} board={board} colony={colony.id} />}
      <div class={styles.top}>
        <Menu link={link} round={round} colony={colony?.id} compact={compact} />
        {!compact && (
          <Panel floating class={styles.clock}>
            {clock}
          </Panel>
        )}
        <Panel floating class={styles.ranking}>
          <Ranking ranks={ranks} form={compact ? 'brief' : 'full'} />
        </Panel>
        {compact && minimap}
      </div>
      <div ref={clearing} class={styles.clearing}>
        <div class={styles.map}>
          {board && (
            <LookButtons
              board={board}
              colony={colony}
              hand={hand}
              pinged={pinged}
              inTeam={inTeam}
              compact={compact}
            />
          )}
          {!compact && minimap}
        </div>
        {opening && placed && <StartNow link={link} turn={round.turn} />}
      </div>
      <div class={styles.bottom}>
        {placing && (
          <Tray
            hand={hand}
            grid={round.forest}
            cap={supplyCapOf(round, seat)}
            colour={colonyColour(colony.colour)}
            status={status}
          />
        )}
        {!placing && status && <Panel floating>{status}</Panel>}
        {!colony && <Panel floating>{t('This round began without you. You are in the next one.')}</Panel>}
      </div>
      <CursorNarrator names={names} round={round} hand={hand} />
    </main>
  );
}
