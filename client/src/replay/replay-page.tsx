// /r/CODE/replay/N: a finished round of a room. With `?at=GENERATION` it waits at that moment.

import { t } from '@deerwood/shared/i18n';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { Problem } from '../joining/problem';
import { withCode } from '../joining/room-gate';
import { fetchReplay, useAnswer } from '../sync/api';
import { wordsFor } from '../sync/refusal-text';
import { Button } from '../ui/button';
import { Page, useTitle } from '../ui/page';
import { describeReplayRefusal, ReplayProgress, useIndexedReplay } from './replay-loader';
import { ReplayViewer } from './replay-viewer';

interface RetryProps {
  code: string;
  onRetry: () => void;
}

function RetryOrLeave({ code, onRetry }: RetryProps) {
  return (
    <>
      <Button kind="primary" onClick={onRetry}>
        {t('Try again')}
      </Button>
      <Button icon="eye" href={`/r/${code}/watch`}>
        {t('Watch the room')}
      </Button>
    </>
  );
}

function Missing({ cause, ...retry }: RetryProps & { cause: string }) {
  return (
    <Page lost title={t('This replay cannot be shown')}>
      <p>{cause}</p>
      <RetryOrLeave {...retry} />
    </Page>
  );
}

function RoundReplay({ code, number }: { code: string; number: string }) {
  useTitle(t('Replay'));
  const { at = '' } = useLocation().query;
  const [fetched, askAgain] = useAnswer(() => fetchReplay(code, number));
  const [cancelled, setCancelled] = useState(false);
  const { indexed, progress } = useIndexedReplay(fetched?.ok && !cancelled ? fetched.value.file : undefined);

  if (fetched?.ok === false) {
    if (fetched.error === 'unknownReplay')
      return <Missing code={code} cause={wordsFor(fetched.error)} onRetry={askAgain} />;
    return <Problem code={code} reason={fetched.error} onRetry={askAgain} />;
  }
  if (cancelled) {
    return (
      <Page title={t('The replay was not opened')}>
        <RetryOrLeave code={code} onRetry={() => setCancelled(false)} />
      </Page>
    );
  }
  if (!fetched) return <Page busy title={t('Winding back the forest…')} />;
  if (!indexed) {
    return (
      <ReplayProgress progress={progress}>
        <Button onClick={() => setCancelled(true)}>{t('Cancel')}</Button>
      </ReplayProgress>
    );
  }
  if (!indexed.ok)
    return <Missing code={code} cause={describeReplayRefusal(indexed.error)} onRetry={askAgain} />;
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
