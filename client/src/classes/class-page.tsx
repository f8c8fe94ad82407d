// /classes/ID and its parts: the students, the work, the gradebook and the settings.

import { t } from '@deerwood/shared/i18n';
import { limits } from '@deerwood/shared/limits';
import type { Report } from '@deerwood/shared/protocol/views';
import type { ComponentType } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useGoTo } from '../browser/site';
import { Problem } from '../joining/problem';
import { withCode } from '../joining/room-gate';
import { useFetched } from '../sync/fetched';
import { hostKeyOf, teacherKey } from '../sync/room-keys';
import { Button } from '../ui/button';
import { optionsOf } from '../ui/choice';
import { ConfirmButton } from '../ui/confirm';
import { NotFound } from '../ui/error-pages';
import { Field } from '../ui/field';
import layout from '../ui/layout.module.css';
import { notify } from '../ui/notices';
import { Page, useTitle } from '../ui/page';
import { PageLink } from '../ui/page-link';
import { Select } from '../ui/select';
import { Sheet } from '../ui/sheet';
import { Assignments } from './assignments';
import { callWith, moveToOwnKey, rememberClass } from './class-api';
import styles from './classes.module.css';
import { GradebookTables } from './gradebook';
import { KeepButton, keepPropsOf } from './keep-class';
import { StartPeriod } from './start-period';
import { Students } from './students';
import { type OpenClass, withClass } from './with-class';
import { nameOfClass } from './words';

function Settings({ open: { book, classKey, change } }: { open: OpenClass }) {
  const goTo = useGoTo();
  const [name, setName] = useState(book.name);
  const zones = [...new Set([book.timeZone, ...Intl.supportedValuesOf('timeZone')])].sort();
  async function rename(event: Event): Promise<void> {
    event.preventDefault();
    if (await change('PATCH', '', { name })) notify(t('Saved.'));
  }
  const erase = async () => (await callWith(classKey)('DELETE', `/classes/${book.id}`)) && goTo('/classes');
  return (
    <div class={styles.form}>
      <form onSubmit={rename}>
        <Field
          label={t('Name of the class')}
          value={name}
          onChange={setName}
          maxLength={limits.titleCharacters}
          required
        >
          <Button type="submit">{t('Save')}</Button>
        </Field>
      </form>
      <Select
        label={t('Time zone of its due dates')}
        options={optionsOf(zones, (zone) => zone.replaceAll('_', ' '))}
        value={book.timeZone}
        onChange={(timeZone) => change('PATCH', '', { timeZone })}
      />
      {classKey !== teacherKey.value && teacherKey.value && (
        <ConfirmButton
          label={t('Move to my key')}
          warning={t('It will be among your classes, and the key that opens it now will no longer do so.')}
          onConfirm={() => moveToOwnKey(book.id, classKey)}
        />
      )}
      <p class={layout.quiet}>
        {t('If nobody uses this class for {days, plural, one {# day} other {# days}}, it is deleted.', {
          days: book.daysLeft,
        })}
      </p>
      <ConfirmButton
        kind="danger"
        icon="trash"
        label={t('Erase the class')}
        warning={t(
          'Every name, answer, mark, room and replay of this class is erased for good. Download the gradebook first if you want it.',
        )}
        onConfirm={erase}
      />
    </div>
  );
}

const parts: { path: string; label: string; Part: ComponentType<{ open: OpenClass }> }[] = [
  { path: '', label: t('Students'), Part: Students },
  { path: 'work', label: t('Work'), Part: Assignments },
  { path: 'gradebook', label: t('Gradebook'), Part: GradebookTables },
  { path: 'settings', label: t('Settings'), Part: Settings },
];

export const ClassPage = withClass<{ part?: string }>(({ open, part = '' }) => {
  const { book, isStale } = open;
  const current = parts.find(({ path }) => path === part);
  if (!current) return <NotFound />;
  const actions = (
    <>
      <KeepButton {...keepPropsOf(open)} kept={book.kept} />
      <StartPeriod id={book.id} timeZone={book.timeZone} latest={book.periods[0]} kind="primary" />
    </>
  );
  return (
    <Sheet title={nameOfClass(book)} back={{ label: t('My classes'), href: '/classes' }} actions={actions}>
      <nav class={styles.tabs} aria-label={t('Parts of the class')} data-screen-only>
        {parts.map(({ path, label }) => (
          <PageLink
            key={path}
            href={`/classes/${book.id}${path && `/${path}`}`}
            aria-current={path === part ? 'page' : undefined}
          >
            {label}
          </PageLink>
        ))}
      </nav>
      {isStale && <p role="status">{t('The server cannot be reached, so newer marks may be missing.')}</p>}
      <current.Part open={open} />
    </Sheet>
  );
});

/** /r/CODE/report leads to the gradebook of the room's class. */
export const ReportPage = withCode(({ code }) => {
  const goTo = useGoTo();
  useTitle(t('Gradebook'));
  const key = hostKeyOf(code) || teacherKey.value;
  const { value, failure, refresh } = useFetched<Report>(`/rooms/${code}/report`, key);
  useEffect(() => {
    if (!value?.classId) return;
    rememberClass(value.classId, key);
    goTo(`/classes/${value.classId}/gradebook`, true);
  }, [value]);
  return failure ? (
    <Problem code={code} reason={failure} onRetry={refresh} />
  ) : (
    <Page busy title={t('Opening the class…')} />
  );
});
