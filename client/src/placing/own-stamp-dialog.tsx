// The dialog for a new stamp. It stands outside the round's screen, so that it stays open when the round ends.
import { t } from '@deerwood/shared/i18n';
import { Dialog } from '../ui/dialog';
import { contentOnDemand } from '../ui/lazy';
import { newStamp } from './stamps';

const OwnStampForm = contentOnDemand(() => import('./own-stamp-form').then((code) => code.OwnStampForm));

export function OwnStampDialog() {
  const stamp = newStamp.value;
  return (
    stamp && (
      <Dialog title={t('A stamp of your own')} onClose={() => newStamp.set(null)}>
        <OwnStampForm stamp={stamp} />
      </Dialog>
    )
  );
}
