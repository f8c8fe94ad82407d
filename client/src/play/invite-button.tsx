import { t } from '@deerwood/shared/i18n';
import { useState } from 'preact/hooks';
import { Invitation } from '../joining/invitation';
import type { Link } from '../sync/link';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import styles from './forest-screen.module.css';

export function InviteButton({ link }: { link: Link }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="bare" icon="people" class={styles.worded} onClick={() => setOpen(true)}>
        <span>{t('Invite')}</span>
      </Button>
      <Dialog open={open} title={t('Invite')} onClose={() => setOpen(false)}>
        <Invitation room={link.room.value} copy />
      </Dialog>
    </>
  );
}
