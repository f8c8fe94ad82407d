// Passing a shared device to someone else. Nothing is erased, so whoever had it before can take it back.
import { shownName } from '@deerwood/shared/game/names';
import { locale, t } from '@deerwood/shared/i18n';
import type { ComponentProps } from 'preact';
import { useState } from 'preact/hooks';
import { handOver, type Owner, ownerId, owners } from '../browser/storage';
import { dropCard } from '../sync/room-keys';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { rich } from '../ui/rich';

const mostOffered = 6;

/** The page is loaded afresh, so that nothing of the last owner stays in memory. */
function passTo(id?: string): void {
  dropCard();
  handOver(id);
  location.reload();
}

/** A tab that the last owner left open is loaded afresh when someone comes back to it. */
export function followHandOvers(): void {
  addEventListener('focus', () => owners.peek()[0]!.id !== ownerId && location.reload());
}

function labelOf({ name, leftAtMs }: Owner) {
  if (name) return rich('I am {name}', { name: <bdi translate={false}>{shownName(name)}</bdi> });
  const time = new Date(leftAtMs ?? 0).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
  return t('I was here until {time}', { time });
}

export function HandOverButton(look: Pick<ComponentProps<typeof Button>, 'kind' | 'size'>) {
  const [open, setOpen] = useState(false);
  const earlier = owners.value.filter(({ id }) => id !== ownerId).slice(0, mostOffered);
  return (
    <>
      <Button {...look} onClick={() => setOpen(true)}>
        {t('Someone else')}
      </Button>
      <Dialog open={open} title={t('Who is using this device?')} onClose={() => setOpen(false)}>
        <p>{t('Everyone has their own seat, stamps and answers here. Nobody’s work is erased.')}</p>
        <Button kind="primary" onClick={() => passTo()}>
          {t('I am new on this device')}
        </Button>
        {earlier.map((owner) => (
          <Button key={owner.id} onClick={() => passTo(owner.id)}>
            <span>{labelOf(owner)}</span>
          </Button>
        ))}
      </Dialog>
    </>
  );
}
