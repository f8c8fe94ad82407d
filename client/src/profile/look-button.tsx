// Lets someone who is about to join choose their look. The picker's code is fetched when it is opened.
import { t } from '@deerwood/shared/i18n';
import { useState } from 'preact/hooks';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Emblem } from '../ui/emblem';
import { contentOnDemand } from '../ui/lazy';
import { profile } from './profile';

const LookPicker = contentOnDemand(() => import('./look-picker').then((code) => code.LookPicker));

export function LookButton() {
  const [open, setOpen] = useState(false);
  const { look } = profile.value;
  const close = () => setOpen(false);
  return (
    <>
      <Button kind="bare" onClick={() => setOpen(true)}>
        {look && <Emblem look={look} />}
        {t('Choose my look')}
      </Button>
      <Dialog
        open={open}
        title={t('Your look')}
        onClose={close}
        actions={
          <Button kind="primary" onClick={close}>
            {t('Done')}
          </Button>
        }
      >
        <LookPicker />
      </Dialog>
    </>
  );
}
