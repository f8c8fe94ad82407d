// Why someone cannot be in a room, and a way on.

import { t } from '@deerwood/shared/i18n';
import type { Farewell } from '@deerwood/shared/protocol/messages';
import type { ServerRefusal } from '@deerwood/shared/protocol/refusals';
import type { ComponentChildren } from 'preact';
import { wordsFor } from '../sync/refusal-text';
import { anyRoomKey } from '../sync/room-keys';
import { Button } from '../ui/button';
import { partOnDemand } from '../ui/lazy';
import { Page } from '../ui/page';
import { CodeForm } from './code-form';

type Reason = ServerRefusal | Farewell;
type Words = Partial<Record<Reason, string>>;

const titles: Words = {
  unknownRoom: t('We cannot find that room'),
  roomEnded: t('This room has ended'),
  roomFull: t('This room is full'),
  roomLocked: t('This room is locked'),
  notHost: t('This is the host’s page'),
  replaced: t('You are playing somewhere else'),
  left: t('You have left this room'),
  removed: t('You were removed from this room'),
  codeChanged: t('This room has a new code'),
  roomDamaged: t('This room is damaged'),
  unavailable: t('We cannot reach the server'),
  outdated: t('Deerwood has been updated'),
};

const explanations: Words = {
  unavailable: t('Check your connection. If it is fine, the server may be switched off or restarting.'),
  outdated: t('Load the page again, and your seat will be waiting.'),
  roomEnded: t('Its host closed it, or nobody used it for a long time.'),
  roomFull: t('Every seat is taken, but you can still watch.'),
  roomLocked: t('Ask the host to unlock it. You can still watch.'),
  notHost: t(
    'This browser does not hold the room’s key. Open the private link from the device that made the room.',
  ),
  replaced: t('Your seat was opened in another tab or on another device.'),
  left: t('Your deer stay in the forest, and you can come back.'),
  removed: t(
    'The host took you out. If that was a mistake, tell them: when they undo it, this page goes back in by itself.',
  ),
  codeChanged: t('Ask the host for it.'),
};

interface ProblemProps {
  code: string;
  reason: Reason;
  /** Needed wherever the reason may pass. */
  onRetry?: () => void;
  /** The key or token that was shown, if this browser has not stored it yet. */
  token?: string;
  children?: ComponentChildren;
}

const DeleteDamagedRoom = partOnDemand(() => import('./damaged-room').then((code) => code.DeleteDamagedRoom));

export function Problem({ code, reason, onRetry, token = anyRoomKey(code), children }: ProblemProps) {
  const gone =
    reason === 'unknownRoom' ||
    reason === 'roomEnded' ||
    reason === 'roomDamaged' ||
    reason === 'codeChanged';
  const retry =
    ({ replaced: t('Play here instead'), left: t('Join again'), removed: t('Join as someone new') } as Words)[
      reason
    ] ?? t('Try again');
  return (
    <Page lost title={titles[reason] ?? t('Something is in the way')}>
      <p>{explanations[reason] ?? wordsFor(reason as ServerRefusal)}</p>
      {reason === 'roomDamaged' && token && <DeleteDamagedRoom code={code} token={token} />}
      {gone && <CodeForm />}
      {reason === 'notHost' && (
        <Button kind="primary" href={`/r/${code}`}>
          {t('Join as a player')}
        </Button>
      )}
      {!gone && reason !== 'notHost' && (
        <Button kind="primary" onClick={reason === 'outdated' ? () => location.reload() : onRetry}>
          {retry}
        </Button>
      )}
      {(reason === 'roomFull' || reason === 'roomLocked') && (
        <Button icon="eye" href={`/r/${code}/watch`}>
          {t('Watch')}
        </Button>
      )}
      {children}
      <Button kind="bare" href="/">
        {t('Back to the start')}
      </Button>
    </Page>
  );
}
