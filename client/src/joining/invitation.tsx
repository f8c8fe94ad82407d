// How to get into a room: its link, its code and a QR code, at an address that other devices can reach.

import { t } from '@deerwood/shared/i18n';
import { formatCode } from '@deerwood/shared/protocol/room-code';
import type { RoomView } from '@deerwood/shared/protocol/views';
import { useEffect, useState } from 'preact/hooks';
import { request } from '../sync/api';
import type { Link } from '../sync/link';
import { Button } from '../ui/button';
import { classes } from '../ui/classes';
import { copyText } from '../ui/clipboard';
import { Dialog } from '../ui/dialog';
import layout from '../ui/layout.module.css';
import { useImport } from '../ui/lazy';
import styles from './invitation.module.css';

/** A laptop's addresses change when it joins another network. */
const lookAgainMs = 5000;
const onLoopback = /^(localhost|127\..*|\[::1\])$/.test(location.hostname);

/** The server offers addresses where this page's own would not do for others. `chosen` is undefined until it has. */
export function useAddresses(room?: RoomView): { offered: string[]; chosen: string | undefined } {
  const [offered, setOffered] = useState<string[]>();
  useEffect(() => {
    async function look(): Promise<void> {
      const answer = await request<{ addresses: string[] }>('/addresses');
      if (answer.ok) setOffered(answer.value.addresses);
      else if (!onLoopback) setOffered((known) => known ?? []);
    }
    void look();
    const timer = onLoopback ? setInterval(look, lookAgainMs) : undefined;
    return () => clearInterval(timer);
  }, []);
  const chosen =
    offered &&
    (offered.find((address) => address === room?.settings.address) ?? offered[0] ?? location.origin);
  return { offered: offered ?? [], chosen };
}

const loadQrCode = () => import('./qr-code');

/** Holds its place until there is a link, and code to draw it with. */
export function QrCode({ link }: { link: string | undefined }) {
  const code = useImport(loadQrCode);
  return link && code && code !== 'failed' ? <code.QrCode link={link} /> : <div class={styles.qr} />;
}

interface InvitationProps {
  room: RoomView;
  /** `corner` is the small one beside a running round. All sizes follow the text around them. */
  form?: 'card' | 'corner';
  copy?: boolean;
  class?: string;
}

export function Invitation({ room, form = 'card', copy, class: extra }: InvitationProps) {
  const { offered, chosen } = useAddresses(room);
  const link = chosen && `${chosen}/r/${room.code}`;
  const site = chosen?.replace(/^https?:\/\//, '') ?? '…';
  return (
    <div class={classes(styles.invitation, styles[form], extra)}>
      <QrCode link={link} />
      <div class={styles.words}>
        <p class={styles.lead}>{t('Join at')}</p>
        {form === 'card' && (
          <p class={styles.link} translate={false}>
            {chosen ?? site}
            <wbr />
            {link?.slice(chosen?.length)}
          </p>
        )}
        <p class={form === 'card' ? styles.lead : undefined}>
          {form === 'card' ? t('or go to {site} and type', { site }) : site}
        </p>
        <p class={styles.code} translate={false}>
          {formatCode(room.code)}
        </p>
        {link && onLoopback && offered.length === 0 && form === 'card' && (
          <p class={styles.lead}>{t('This computer is not on a network, so only it can open this link.')}</p>
        )}
        {link && copy && (
          <Button icon="copy" onClick={() => copyText(link, t('The link is copied.'))}>
            {t('Copy link')}
          </Button>
        )}
      </div>
    </div>
  );
}

export function InviteButton({ link }: { link: Link }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="bare" icon="people" class={layout.worded} onClick={() => setOpen(true)}>
        <span>{t('Invite')}</span>
      </Button>
      <Dialog open={open} title={t('Invite')} onClose={() => setOpen(false)}>
        <Invitation room={link.room.value} copy />
      </Dialog>
    </>
  );
}
