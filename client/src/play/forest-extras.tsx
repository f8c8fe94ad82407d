// The parts of the forest's screen that a first placement does not need. They are fetched after the first paint.
import { t } from '@deerwood/shared/i18n';
import { accountOf } from '@deerwood/shared/life/ledger';
import type { ForestRound } from '@deerwood/shared/rounds/round';
import { useEffect, useState } from 'preact/hooks';
import type { Board } from '../board/board';
import { InviteButton } from '../joining/invitation';
import { SeatButton } from '../joining/seat-dialogs';
import { RulesButton } from '../rules/rules-button';
import { playerNamesOf, visibleRanks } from '../scoreboard/player-names';
import { Ranking } from '../scoreboard/ranking';
import { SoundButton } from '../sound/room-sounds';
import type { Link } from '../sync/link';
import { LanguageButton } from '../ui/language-button';
import { Logo } from '../ui/logo';
import { LiveRegion } from '../ui/notices';
import { Panel } from '../ui/panel';
import { ThemeButton } from '../ui/theme';
import { EdgeMarkers } from './edge-markers';
import { announceChanges, showGains } from './feedback';
import styles from './forest-screen.module.css';
import { HerdLedger } from './herd-ledger';

export { Minimap } from '../board/minimap';
export { CursorNarrator } from '../placing/cursor-narrator';

interface MenuProps {
  link: Link;
  round: ForestRound;
  colony: number | undefined;
  /** One button opens all that a small screen has no room for. */
  compact: boolean;
}

export function Menu({ link, round, colony, compact }: MenuProps) {
  const buttons = (
    <>
      <Logo href="/" compact={compact} />
      <InviteButton link={link} />
      <RulesButton link={link} />
      <SoundButton link={link} />
      <LanguageButton />
      {!compact && <ThemeButton />}
    </>
  );
  const ledger = colony !== undefined && round.phase !== 'opening' && (
    <HerdLedger account={accountOf(round.forest.ledger, colony)} />
  );
  if (compact) {
    return (
      <Panel floating class={styles.menu}>
        <SeatButton link={link} label={t('Menu')}>
          <div class={styles.menuRow}>{buttons}</div>
          <Ranking ranks={visibleRanks(round, playerNamesOf(link), 5)} />
          {ledger}
        </SeatButton>
      </Panel>
    );
  }
  return (
    <>
      <Panel floating class={styles.menu}>
        {buttons}
        <SeatButton link={link} />
      </Panel>
      {ledger && (
        <Panel floating class={styles.ledger}>
          {ledger}
        </Panel>
      )}
    </>
  );
}

/** For a player who can place. */
export function Feedback({ link, board, colony }: { link: Link; board: Board; colony: number }) {
  const [words, setWords] = useState('');
  useEffect(() => showGains(board, link, setWords), [board]);
  useEffect(() => announceChanges(link, colony), [colony]);
  return (
    <>
      <EdgeMarkers board={board} colony={colony} />
      <LiveRegion words={words} />
    </>
  );
}
