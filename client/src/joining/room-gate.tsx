// Connects to a room, and shows its screen once the server lets this page in. Until then it shows why not.

import { t } from '@deerwood/shared/i18n';
import type { Credentials } from '@deerwood/shared/protocol/requests';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { ConnectionBanner } from '../sync/connection-banner';
import { lastVisit } from '../sync/last-room';
import { createLink, type Link } from '../sync/link';
import { roomKey } from '../sync/room-keys';
import { Page } from '../ui/page';
import { Problem } from './problem';

/** Once in a while at most, in case a cache keeps serving the old page. */
function reloadForNewRules(): void {
  if (Date.now() - (history.state?.reloadedAtMs ?? 0) < 30_000) return;
  history.replaceState({ reloadedAtMs: Date.now() }, '');
  location.reload();
}

interface RoomGateProps {
  as: Credentials['role'];
  token?: string;
  code: string;
  /** The server has accepted the token. */
  onAdmitted?: () => void;
  /** The token belongs to no seat, or no longer does. */
  onSeatless?: () => void;
  children: (link: Link) => ComponentChildren;
}

export function RoomGate({ code, as: role, token, onAdmitted, onSeatless, children }: RoomGateProps) {
  const [attempt, setAttempt] = useState(0);
  const link = useMemo(() => createLink(code, { role, token }), [code, role, token, attempt]);
  useEffect(() => link.close, [link]);
  const status = link.status.value;
  const turnedAway = link.turnedAway.value;
  useEffect(() => {
    if (turnedAway === 'unknownSeat') onSeatless?.();
    if (turnedAway === 'outdated') reloadForNewRules();
  }, [turnedAway]);

  useEffect(() => {
    if (status === 'online') onAdmitted?.();
    if (role === 'spectator') return;
    if (status === 'online')
      lastVisit.set({
        code,
        host: role === 'host' || roomKey(code, 'host').peek() !== '',
        atMs: Date.now(),
      });
    const over =
      status === 'removed' ||
      status === 'roomEnded' ||
      turnedAway === 'roomEnded' ||
      turnedAway === 'unknownRoom';
    if (over && lastVisit.value?.code === code) lastVisit.set(null);
  }, [status, turnedAway]);

  const retry = () => setAttempt(attempt + 1);
  if (turnedAway && turnedAway !== 'unknownSeat')
    return <Problem code={code} reason={turnedAway} onRetry={retry} />;
  if (turnedAway || status === 'connecting') {
    return (
      <Page busy title={t('Finding the forest…')}>
        {link.stalled.value && (
          <p>{t('The server cannot save just now, so the room is paused. It will carry on by itself.')}</p>
        )}
      </Page>
    );
  }
  if (status !== 'online' && status !== 'offline')
    return <Problem code={code} reason={status} onRetry={retry} />;
  return (
    <>
      {children(link)}
      <ConnectionBanner link={link} />
    </>
  );
}
