import { useState } from 'preact/hooks';
import { Invitation } from '../joining/invitation';
import { text as roomText } from '../room/text';
import type { Link } from '../sync/link';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import styles from './forest-screen.module.css';

export function InviteButton({ link }: { link: Link }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="bare" icon="people" class={styles.worded} onClick={() => setOpen(true)}>
        <span>{roomText.invite}</span>
      </Button>
      <Dialog open={open} title={roomText.invite} onClose={() => setOpen(false)}>
        <Invitation room={link.room.value} copy />
      </Dialog>
    </>
  );
}
