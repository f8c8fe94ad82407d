// Lets someone who is about to join choose their look. The picker's code is fetched when it is opened.
import { t } from '@deerwood/shared/i18n';
import { useState } from 'preact/hooks';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Emblem } from '../ui/emblem';
import { AbsentPart, useImport } from '../ui/lazy';
import { profile } from './profile';

const loadPicker = () => import('./look-picker');

function LazyPicker() {
  const code = useImport(loadPicker);
  return code && code !== 'failed' ? <code.LookPicker /> : <AbsentPart failed={code === 'failed'} />;
}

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
        <LazyPicker />
      </Dialog>
    </>
  );
}
