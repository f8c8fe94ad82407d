// Offers the tutorial in a lobby. It opens as part of the lobby, and so is gone the moment that a round starts.
import { t } from '@deerwood/shared/i18n';
import { useState } from 'preact/hooks';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { contentOnDemand } from '../ui/lazy';

const Tutorial = contentOnDemand(() => import('./tutorial').then((code) => code.Tutorial));

export function TutorialButton({ kind }: { kind?: 'primary' }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button kind={kind} icon="help" onClick={() => setOpen(true)}>
        {t('Learn in a minute')}
      </Button>
      <Dialog wide open={open} title={t('How to play')} onClose={close}>
        <Tutorial onSkip={close} finish={{ label: t('I am ready'), onClick: close }} />
      </Dialog>
    </>
  );
}
