// Connects to a room, and shows its screen once the server lets this page in. Until then it shows why not.

import { t } from '@deerwood/shared/i18n';
import type { Credentials } from '@deerwood/shared/protocol/requests';
import { parseCode } from '@deerwood/shared/protocol/room-code';
import type { ComponentChildren, ComponentType } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { pathHere, useGoTo } from '../browser/site';
import { ConnectionBanner } from '../sync/connection-banner';
import { createLink, type Link } from '../sync/link';
import { hostKeyOf, noteNewCode, storageCodeOf } from '../sync/room-keys';
import { lastVisit } from '../sync/visits';
import { Page } from '../ui/page';
import { Problem } from './problem';

/** Once in a while at most, in case a cache keeps serving the old page. */
export function reloadSparingly(): void {
  if (Date.now() - (history.state?.reloadedAtMs ?? 0) < 30_000) return;
  history.replaceState({ reloadedAtMs: Date.now() }, '');
  location.reload();
}

/** Why a player's token opens no seat. */
export type Seatless = 'unknownSeat' | 'left' | 'removed';

const isSeatless = (reason: string | undefined): reason is Seatless =>
  reason === 'unknownSeat' || reason === 'left' || reason === 'removed';

/** Moves the address and the stored keys along when the host gives the room a new code. */
function useNewCode(code: string, link: Link): void {
  const goTo = useGoTo();
  const latest = link.code;
  useLayoutEffect(() => {
    if (latest === code || !link.room.peek()) return;
    noteNewCode(code, latest);
    goTo(pathHere().replace(/^\/r\/[^/]+/, `/r/${latest}`), true);
  }, [latest]);
}

interface RoomGateProps {
  as: Credentials['role'];
  token?: string;
  code: string;
  /** The server has accepted the token. */
  onAdmitted?: () => void;
  /** What a player sees in place of the room. A seat that the host restores comes back by itself. */
  seatless?: (why: Seatless, reconnect: () => void) => ComponentChildren;
  children: (link: Link) => ComponentChildren;
}

export function RoomGate({ code, as: role, token, onAdmitted, seatless, children }: RoomGateProps) {
  const [attempt, setAttempt] = useState<{ after?: Seatless }>({});
  // A new code needs no new link.
  const link = useMemo(() => createLink(code, { role, token }), [role, token, attempt]);
  useEffect(() => link.close, [link]);
  useNewCode(code, link);
  const status = link.status.value;
  const turnedAway = link.turnedAway.value;

  // Before the room is painted: a private link's key has left the address, and a refresh would lose it.
  useLayoutEffect(() => void (status === 'online' && onAdmitted?.()), [status, link]);

  useEffect(() => {
    if (turnedAway === 'outdated') reloadSparingly();
    // A farewell ends a link. The next one waits for the seat to be restored.
    if (isSeatless(status)) setAttempt({ after: status });
    if (role === 'spectator') return;
    if (status === 'online')
      lastVisit.set({
        code: link.code,
        host: role === 'host' || hostKeyOf(code) !== '',
        atMs: Date.now(),
      });
    const over = ['left', 'roomEnded', 'unknownRoom'].includes(turnedAway ?? status);
    if (over && lastVisit.value?.code === code) lastVisit.set(null);
  }, [status, turnedAway, link.code]);

  const retry = () => setAttempt({});
  const connected = status === 'online' || status === 'offline';
  // The farewell says more than `unknownSeat`, which is all that is left of someone who was never let in.
  const farewell = status === 'connecting' ? attempt.after : connected ? undefined : status;
  const reason = turnedAway === 'unknownSeat' ? (farewell ?? turnedAway) : (turnedAway ?? farewell);
  if (seatless && isSeatless(reason)) return seatless(reason, retry);
  if (reason)
    return (
      <Problem code={code} reason={reason} onRetry={retry} token={role === 'host' ? token : undefined} />
    );
  if (!connected) {
    return (
      <Page busy title={t('Finding the forest…')}>
        {link.stalled.value && (
          <p>{t('The server cannot save just now, so the room is paused. It will carry on by itself.')}</p>
        )}
      </Page>
    );
  }
  return (
    <>
      {children(link)}
      <ConnectionBanner link={link} />
    </>
  );
}

export const withCode =
  <Props extends { code: string }>(RoomPage: ComponentType<Props>) =>
  (props: Partial<Props>) => {
    const code = parseCode(props.code ?? '');
    return code ? (
      <RoomPage key={storageCodeOf(code)} {...(props as Props)} code={code} />
    ) : (
      <Problem code="" reason="unknownRoom" />
    );
  };
