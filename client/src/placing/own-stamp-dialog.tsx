// The dialog for a new stamp. It stands outside the round's screen, so that it stays open when the round ends.
import { t } from '@deerwood/shared/i18n';
import { Dialog } from '../ui/dialog';
import { AbsentPart, useImport } from '../ui/lazy';
import { type NewStamp, newStamp } from './stamps';

const loadForm = () => import('./own-stamp-form');

function LazyForm({ stamp }: { stamp: NewStamp }) {
  const form = useImport(loadForm);
  if (!form || form === 'failed') return <AbsentPart failed={form === 'failed'} />;
  return <form.OwnStampForm stamp={stamp} />;
}

export function OwnStampDialog() {
  const stamp = newStamp.value;
  return (
    stamp && (
      <Dialog title={t('A stamp of your own')} onClose={() => newStamp.set(null)}>
        <LazyForm stamp={stamp} />
      </Dialog>
    )
  );
}
