// A button for something that cannot be undone, which asks first.
import { t } from '@deerwood/shared/i18n';
import type { ComponentProps } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './button';
import { Dialog } from './dialog';

interface ConfirmProps extends Pick<ComponentProps<typeof Button>, 'kind' | 'icon'> {
  label: string;
  /** What will happen. */
  warning: string;
  /** The dialog keeps the one that it was opened with, so it acts on what the user saw then. */
  onConfirm: () => void;
}

export function ConfirmButton({ label, warning, onConfirm, ...look }: ConfirmProps) {
  const [asking, setAsking] = useState<{ warning: string; onConfirm: () => void }>();
  const close = () => setAsking(undefined);
  const confirm = () => {
    close();
    asking?.onConfirm();
  };
  return (
    <>
      <Button {...look} onClick={() => setAsking({ warning, onConfirm })}>
        {label}
      </Button>
      <Dialog
        open={asking !== undefined}
        title={label}
        onClose={close}
        actions={
          <>
            <Button onClick={close}>{t('Cancel')}</Button>
            <Button kind="danger" onClick={confirm}>
              {label}
            </Button>
          </>
        }
      >
        <p>{asking?.warning}</p>
      </Dialog>
    </>
  );
}
