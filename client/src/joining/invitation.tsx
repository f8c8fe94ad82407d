// How to get into a room: its link, its code and a QR code, at an address that other devices can reach.

import { t } from '@deerwood/shared/i18n';
import { formatCode } from '@deerwood/shared/protocol/room-code';
import type { RoomView } from '@deerwood/shared/protocol/views';
import { useEffect, useState } from 'preact/hooks';
import { hasServer, siteAddress } from '../browser/site';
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
const lookAgainMs = 2000;
const none = { addresses: [] as string[], reached: [] as string[] };
const onLoopback = /^(localhost|127\..*|\[::1\])$/.test(location.hostname);

/** The server offers addresses where this page's own would not do for others. `chosen` is undefined until it has. */
export function useAddresses(room?: RoomView) {
  const [known, setKnown] = useState(hasServer ? undefined : none);
  useEffect(() => {
    if (!hasServer) return undefined;
    async function look(): Promise<void> {
      const answer = await request<typeof none>('/addresses');
      if (answer.ok) setKnown(answer.value);
      else if (!onLoopback) setKnown((before) => before ?? none);
    }
    void look();
    const timer = onLoopback ? setInterval(look, lookAgainMs) : undefined;
    return () => clearInterval(timer);
  }, []);
  const { addresses: offered, reached = [] } = known ?? none;
  const chosen =
    known &&
    (offered.find((address) => address === room?.settings.address) ??
      offered.find((address) => reached.includes(address)) ??
      offered[0] ??
      siteAddress);
  return {
    offered,
    chosen,
    reached,
    isOwnComputer: onLoopback,
    isAlone: !!known && onLoopback && offered.length === 0,
  };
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
  const { chosen, isAlone } = useAddresses(room);
  if (isAlone) {
    return (
      <div class={classes(styles.invitation, styles[form], extra)}>
        <div class={styles.words}>
          <p class={styles.code} translate={false}>
            {formatCode(room.code)}
          </p>
          <p class={styles.lead}>{t('Only this computer can join: it is not open to a network.')}</p>
        </div>
      </div>
    );
  }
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
