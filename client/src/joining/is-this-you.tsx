// Asks who is there after an absence, so that the next child on a shared device does not play in the last one's seat.
import { t } from '@deerwood/shared/i18n';
import { useEffect, useState } from 'preact/hooks';
import { describeOwner } from '../browser/storage';
import { HandOverButton } from '../device/hand-over';
import type { Link } from '../sync/link';
import { hasBeenAbsent, noteSeatUsed } from '../sync/visits';
import { Button } from '../ui/button';
import { Page } from '../ui/page';
import styles from './names.module.css';

const lookEveryMs = 10_000;

export const yourSeat = ({ room, you }: Link) => room.value.seats.find(({ id }) => id === you.value.seat);
export const yourName = (link: Link): string => yourSeat(link)?.name ?? '';

/** Returns the function that answers "yes" while the question is open, and otherwise undefined. */
export function useIdentityCheck(link: Link): (() => void) | undefined {
  const isInDoubt = () => hasBeenAbsent(link.code, link.room.peek().mode);
  const [asking, setAsking] = useState(isInDoubt);
  useEffect(() => {
    if (asking) return undefined;
    // Time in a hidden tab or under a shut lid is an absence, since no look is noted then.
    function look(): void {
      if (document.hidden) return;
      if (isInDoubt()) setAsking(true);
      else noteSeatUsed(link.code);
    }
    const timer = setInterval(look, lookEveryMs);
    document.addEventListener('visibilitychange', look);
    noteSeatUsed(link.code);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', look);
    };
  }, [asking]);

  const name = yourSeat(link)?.nameId;
  useEffect(() => void (name && describeOwner('name', name)), [name]);
  return asking ? () => setAsking(false) : undefined;
}

export function IsThisYou({ link, onYes }: { link: Link; onYes: () => void }) {
  return (
    <Page title={t('Is this you?')}>
      <p class={styles.yourName}>
        <bdi translate={false}>{yourName(link)}</bdi>
      </p>
      <Button kind="primary" size="large" onClick={onYes}>
        {t('Yes, that is me')}
      </Button>
      <HandOverButton />
    </Page>
  );
}
