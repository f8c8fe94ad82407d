// /r/CODE/replay/N: a finished round of a room. With `?at=GENERATION` it waits at that moment.

import { t } from '@deerwood/shared/i18n';
import { useLocation } from 'preact-iso';
import { Problem } from '../joining/problem';
import { withCode } from '../joining/with-code';
import { wordsFor } from '../sync/refusal-text';
import { roomKey } from '../sync/room-keys';
import { useAnswer } from '../sync/use-answer';
import { Button } from '../ui/button';
import { Page, useTitle } from '../ui/page';
import { fetchReplay } from './fetch-replay';
import { ReplayProgress, useIndexedReplay } from './replay-loader';
import { ReplayViewer } from './replay-viewer';
import { text } from './text';

function Missing({ code, cause, onRetry }: { code: string; cause: string; onRetry: () => void }) {
  return (
    <Page lost title={text.missing}>
      <p>{cause}</p>
      <Button kind="primary" onClick={onRetry}>
        {t('Try again')}
      </Button>
      <Button icon="eye" href={`/r/${code}/watch`}>
        {text.toRoom}
      </Button>
    </Page>
  );
}

function RoundReplay({ code, number }: { code: string; number: string }) {
  useTitle(text.title);
  const { at = '' } = useLocation().query;
  const [fetched, askAgain] = useAnswer(() => fetchReplay(code, number, roomKey(code, 'player').peek()));
  const { indexed, progress } = useIndexedReplay(fetched?.ok ? fetched.value.file : undefined);

  if (fetched?.ok === false) {
    if (fetched.error === 'unknownReplay')
      return <Missing code={code} cause={wordsFor(fetched.error)} onRetry={askAgain} />;
    return <Problem code={code} reason={fetched.error} onRetry={askAgain} />;
  }
  if (!fetched) return <Page busy title={text.loading} />;
  if (!indexed) return <ReplayProgress progress={progress} />;
  if (!indexed.ok) return <Missing code={code} cause={text.refusals[indexed.error]} onRetry={askAgain} />;
  return (
    <ReplayViewer
      indexed={indexed.value}
      {...fetched.value}
      code={code}
      at={/^\d+$/.test(at) ? Number(at) : undefined}
    />
  );
}

export const ReplayPage = withCode((props: { code: string; number: string }) => (
  <RoundReplay key={props.number} {...props} />
));
