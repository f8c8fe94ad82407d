// A player's screen while the forest runs: the board, with quiet panels around its edge.

import { t } from '@deerwood/shared/i18n';
import { accountOf } from '@deerwood/shared/life/ledger';
import { formatCode } from '@deerwood/shared/protocol/room-code';
import { supplyCapOf } from '@deerwood/shared/rounds/live/supply';
import type { ForestRound } from '@deerwood/shared/rounds/round';
import { colonyById, playerAt } from '@deerwood/shared/rounds/round-base';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Board } from '../board/board';
import { BoardView, returnKeysToBoard } from '../board/board-view';
import { showRound } from '../board/show-round';
import { CursorNarrator } from '../placing/cursor-narrator';
import { Tray } from '../placing/tray';
import { takesPlacements } from '../rounds/traits';
import { Clock, FinalSeconds } from '../scoreboard/clock';
import { playerNamesOf, visibleRanks } from '../scoreboard/player-names';
import { Ranking } from '../scoreboard/ranking';
import type { Link } from '../sync/link';
import { partOnDemand, prefetched } from '../ui/lazy';
import { Logo } from '../ui/logo';
import { dismissNotice } from '../ui/notices';
import { Panel } from '../ui/panel';
import { colonyColour, ThemeButton } from '../ui/theme';
import styles from './forest-screen.module.css';
import { HerdLedger } from './herd-ledger';
import { MapCorner } from './map-corner';
import { openView } from './opening-view';
import { useClearing } from './use-clearing';
import { usePlacing } from './use-placing';

const Menu = partOnDemand(prefetched(() => import('./forest-extras').then((code) => code.Menu)));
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
  const clearing = useClearing(board, `${placing} ${opening}`);

  // A hint about the forest means nothing on the results.
  useEffect(() => dismissNotice, []);

  useLayoutEffect(() => {
    if (!board || !colony) return;
    // In a Blueprint round there is nothing to do but watch, so the whole forest stays in view.
    if (placing) openView(board.camera, round, colony);

    document.querySelector<HTMLElement>('[role=application]')?.focus({ focusVisible: false } as FocusOptions);
  }, [board, colony?.id]);
  const narrow = innerWidth <= 640 || innerHeight <= 480;

  return (
    <main class={styles.screen} onClickCapture={returnKeysToBoard}>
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
      <div class={styles.top}>
        <Panel floating class={styles.menu}>
          <Logo href="/" compact={narrow} />
          <Menu link={link} />
          {!narrow && <ThemeButton />}
        </Panel>
        <Panel floating class={styles.clock}>
          <Clock round={link.round} placed={placed} />
        </Panel>
        <Panel floating class={styles.ranking}>
          <Ranking ranks={visibleRanks(round, names, narrow ? 2 : 6)} />
        </Panel>
      </div>
      <div ref={clearing} class={styles.clearing}>
        {board && <MapCorner board={board} colony={colony} hand={hand} pinged={pinged} inTeam={inTeam} />}
        {opening && placed && <StartNow link={link} turn={round.turn} />}
        {colony && !opening && <HerdLedger account={accountOf(round.forest.ledger, colony.id)} />}
      </div>
      <div class={styles.bottom}>
        {placing && (
          <Tray
            hand={hand}
            grid={round.forest}
            cap={supplyCapOf(round, seat)}
            colour={colonyColour(colony.colour)}
          />
        )}
        {!colony && <Panel floating>{t('This round began without you. You are in the next one.')}</Panel>}
      </div>
      <CursorNarrator names={names} round={round} hand={hand} />
    </main>
  );
}
