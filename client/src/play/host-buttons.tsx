// The buttons that the host of a friends' room has in and after a round.
import { t } from '@deerwood/shared/i18n';
import { StartButton } from '../lobby/start-button';
import { askAsHost } from '../sync/ask';
import type { Link } from '../sync/link';
import { Button } from '../ui/button';
import styles from './forest-screen.module.css';

function isAloneWithBots(link: Link): boolean {
  const { host, seat } = link.you.value;
  return host && link.room.value.seats.every(({ id, bot }) => id === seat || bot);
}

/** Lets someone who plays only against bots cut the opening short. */
export function StartNow({ link, turn }: { link: Link; turn: number }) {
  if (!isAloneWithBots(link)) return null;
  return (
    <Button
      kind="primary"
      icon="play"
      class={styles.go}
      onClick={() => askAsHost(link, { type: 'close', phase: 'opening', turn })}
    >
      {t('Start now')}
    </Button>
  );
}

export function PlayAgain({ link }: { link: Link }) {
  return (
    <>
      <StartButton link={link} label={t('Play again')} />
      <Button onClick={() => askAsHost(link, { type: 'show', stage: 'lobby' })}>
        {t('Change settings')}
      </Button>
    </>
  );
}
