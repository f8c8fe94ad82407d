// Why someone cannot be in a room, and a way on.
import { t } from '@deerwood/shared/i18n';
import type { Farewell } from '@deerwood/shared/protocol/messages';
import type { ServerRefusal } from '@deerwood/shared/protocol/refusals';
import type { ComponentChildren } from 'preact';
import { wordsFor } from '../sync/refusal-text';
import { Button } from '../ui/button';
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
  removed: t('You have left this room'),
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
  removed: t('Your deer stay in the forest, but your seat is gone.'),
};

interface ProblemProps {
  code: string;
  reason: Reason;
  /** Needed wherever the reason may pass. */
  onRetry?: () => void;
  children?: ComponentChildren;
}

export function Problem({ code, reason, onRetry, children }: ProblemProps) {
  const gone = reason === 'unknownRoom' || reason === 'roomEnded' || reason === 'roomDamaged';
  const retry =
    ({ replaced: t('Play here instead'), removed: t('Join again') } as Words)[reason] ?? t('Try again');
  return (
    <Page lost title={titles[reason] ?? t('Something is in the way')}>
      <p>{explanations[reason] ?? wordsFor(reason as ServerRefusal)}</p>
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
