// A modal dialog. The browser's own element traps the focus, closes on Escape and gives the focus back.
import { t } from '@deerwood/shared/i18n';
import { type ComponentChildren, createContext } from 'preact';
import { useContext, useId, useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './button';
import { classes } from './classes';
import styles from './dialog.module.css';

interface DialogProps {
  title: string;
  /** May be left out when the dialog is only rendered while open. */
  open?: boolean;
  onClose: () => void;
  wide?: boolean;
  /** Buttons for the bottom row. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A modal dialog shows through a hidden or inert parent. Inside this it waits instead, with all that was typed. */
export const DialogsHidden = createContext(false);

export function Dialog({ open = true, ...rest }: DialogProps) {
  return open ? <OpenDialog {...rest} /> : null;
}

function OpenDialog({ title, onClose, wide, actions, children }: Omit<DialogProps, 'open'>) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const hidden = useContext(DialogsHidden);
  useLayoutEffect(() => {
    if (hidden) return undefined;
    const dialog = ref.current!;
    dialog.showModal();
    return () => dialog.close();
  }, [hidden]);

  function closeOnBackdrop(event: MouseEvent): void {
    // The second half of a double click on the button that opened it is not meant to close it.
    if (event.target !== event.currentTarget || event.detail > 1) return;
    // The press would otherwise take the focus away from the button that it goes back to.
    event.preventDefault();
    onClose();
  }

  return (
    <dialog
      ref={ref}
      class={classes(styles.dialog, wide && styles.wide)}
      aria-labelledby={titleId}
      onClose={(event) =>
        event.currentTarget.isConnected && !event.currentTarget.open && !hidden && onClose()
      }
      onMouseDown={closeOnBackdrop}
    >
      <div class={styles.sheet}>
        <div class={styles.header}>
          <h2 id={titleId}>{title}</h2>
          <IconButton icon="close" label={t('Close')} onClick={onClose} />
        </div>
        {children}
        {actions && <div class={styles.actions}>{actions}</div>}
      </div>
    </dialog>
  );
}
