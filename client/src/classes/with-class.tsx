// Makes a page under /classes/ID out of a component that wants the class itself, kept up to date.
import type { Gradebook } from '@deerwood/shared/classes/views';
import { t } from '@deerwood/shared/i18n';
import type { ServerRefusal } from '@deerwood/shared/protocol/refusals';
import type { ComponentType } from 'preact';
import { useFetched } from '../sync/fetched';
import { wordsFor } from '../sync/refusal-text';
import { Button } from '../ui/button';
import { Page } from '../ui/page';
import { callWith, keyOfClass, otherKeyOf } from './class-api';
import { KeyForm } from './teacher-key';

const refreshEverySeconds = 10;

export interface OpenClass {
  book: Gradebook;
  classKey: string;
  /** The latest request for it failed. */
  isStale: boolean;
  refresh(): Promise<Gradebook | undefined>;
  /** `path` follows the class's own. It resolves once the page shows the change. */
  change: ReturnType<typeof callWith>;
}

export function NotFetched({
  failure,
  onRetry,
}: {
  failure: ServerRefusal | undefined;
  onRetry: () => void;
}) {
  if (!failure) return <Page busy title={t('Opening the class…')} />;
  return (
    <Page lost title={failure === 'unknownKey' ? t('This page needs your key') : t('This cannot be opened')}>
      {failure === 'unknownKey' ? <KeyForm /> : <p>{wordsFor(failure)}</p>}
      {failure === 'unavailable' && <Button onClick={onRetry}>{t('Try again')}</Button>}
      <Button kind="bare" href="/classes">
        {t('My classes')}
      </Button>
    </Page>
  );
}

export const withClass =
  <Props extends object>(ClassPage: ComponentType<Props & { open: OpenClass }>) =>
  (props: Props & { id: string }) => {
    const path = `/classes/${encodeURIComponent(props.id)}`;
    const classKey = keyOfClass(props.id);
    const { value: book, failure, refresh } = useFetched<Gradebook>(path, classKey, refreshEverySeconds);
    // The class may since have come under the teacher's own key.
    if (failure === 'unknownKey' || failure === 'unknownClass') otherKeyOf(props.id).set('');
    if (!book) return <NotFetched failure={failure} onRetry={refresh} />;
    const change: OpenClass['change'] = async <Value,>(
      ...[method, rest, body]: Parameters<OpenClass['change']>
    ) => {
      const answer = await callWith(classKey)<Value>(method, path + rest, body);
      await refresh();
      return answer;
    };
    return (
      <ClassPage key={props.id} {...props} open={{ book, classKey, isStale: !!failure, refresh, change }} />
    );
  };
