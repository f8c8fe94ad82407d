// Why someone cannot be in a room, and a way on.
import type { Farewell } from '@deerwood/shared/protocol/messages';
import type { ServerRefusal } from '@deerwood/shared/protocol/refusals';
import type { ComponentChildren } from 'preact';
import { wordsFor } from '../sync/refusal-text';
import { Button } from '../ui/button';
import { Page } from '../ui/page';
import { text as kit } from '../ui/text';
import { CodeForm } from './code-form';
import { text } from './text';

type Reason = ServerRefusal | Farewell;
type Words = Partial<Record<Reason, string>>;

interface ProblemProps {
  code: string;
  reason: Reason;
  /** Needed wherever the reason may pass. */
  onRetry?: () => void;
  children?: ComponentChildren;
}

export function Problem({ code, reason, onRetry, children }: ProblemProps) {
  const gone = reason === 'unknownRoom' || reason === 'roomEnded' || reason === 'roomDamaged';
  const retry = ({ replaced: text.playHere, removed: text.joinAgain } as Words)[reason] ?? text.tryAgain;
  return (
    <Page lost title={(text.problems as Words)[reason] ?? text.problems.other}>
      <p>{(text.explanations as Words)[reason] ?? wordsFor(reason as ServerRefusal)}</p>
      {gone && <CodeForm />}
      {reason === 'notHost' && (
        <Button kind="primary" href={`/r/${code}`}>
          {text.joinAsPlayer}
        </Button>
      )}
      {!gone && reason !== 'notHost' && (
        <Button kind="primary" onClick={reason === 'outdated' ? () => location.reload() : onRetry}>
          {retry}
        </Button>
      )}
      {(reason === 'roomFull' || reason === 'roomLocked') && (
        <Button icon="eye" href={`/r/${code}/watch`}>
          {text.watch}
        </Button>
      )}
      {children}
      <Button kind="bare" href="/">
        {kit.toStart}
      </Button>
    </Page>
  );
}
