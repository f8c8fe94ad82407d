// Passing a shared device to someone else. Nothing is erased, so whoever had it before can take it back.
import { t } from '@deerwood/shared/i18n';
import type { ComponentProps } from 'preact';
import { useState } from 'preact/hooks';
import { ownerId, owners } from '../browser/storage';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { contentOnDemand } from '../ui/lazy';

const OwnerList = contentOnDemand(() => import('./owner-list').then((code) => code.OwnerList));

/** A tab that the last owner left open is loaded afresh when someone comes back to it. */
export function followHandOvers(): void {
  addEventListener('focus', () => owners.peek()[0]!.id !== ownerId && location.reload());
}

export function HandOverButton(look: Pick<ComponentProps<typeof Button>, 'kind' | 'size'>) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...look} onClick={() => setOpen(true)}>
        {t('Someone else')}
      </Button>
      <Dialog open={open} title={t('Who is using this device?')} onClose={() => setOpen(false)}>
        <OwnerList />
      </Dialog>
    </>
  );
}
