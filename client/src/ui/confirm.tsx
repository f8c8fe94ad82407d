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
  onConfirm: () => void;
}

export function ConfirmButton({ label, warning, onConfirm, ...look }: ConfirmProps) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const confirm = () => {
    close();
    onConfirm();
  };
  return (
    <>
      <Button {...look} onClick={() => setAsking(true)}>
        {label}
      </Button>
      <Dialog
        open={asking}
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
        <p>{warning}</p>
      </Dialog>
    </>
  );
}
