// Lets someone who plays only against bots cut the opening short.
import { t } from '@deerwood/shared/i18n';
import { ask } from '../sync/ask';
import type { Link } from '../sync/link';
import { Button } from '../ui/button';
import styles from './forest-screen.module.css';

export function isAloneWithBots(link: Link): boolean {
  const { host, seat } = link.you.value;
  return host && link.room.value.seats.every(({ id, bot }) => id === seat || bot);
}

export function StartNow({ link, turn }: { link: Link; turn: number }) {
  if (!isAloneWithBots(link)) return null;
  return (
    <Button
      kind="primary"
      icon="play"
      class={styles.go}
      onClick={() => ask(link, { type: 'close', phase: 'opening', turn })}
    >
      {t('Start now')}
    </Button>
  );
}
