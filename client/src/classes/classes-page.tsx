// /classes: a teacher's classes, their sets of questions, and their key.

import type { ClassSummary, TeacherView } from '@deerwood/shared/classes/views';
import { locale, t } from '@deerwood/shared/i18n';
import { useEffect, useState } from 'preact/hooks';
import { useGoTo } from '../browser/site';
import { ownTimeZone, request } from '../sync/api';
import { useFetched } from '../sync/fetched';
import { wordsFor } from '../sync/refusal-text';
import { makeToken, teacherKey } from '../sync/room-keys';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Field } from '../ui/field';
import layout from '../ui/layout.module.css';
import { PageLink } from '../ui/page-link';
import { Panel } from '../ui/panel';
import { Sheet } from '../ui/sheet';
import { StateNote } from '../ui/state-note';
import { moveToOwnKey, otherKeyOf, otherKeys } from './class-api';
import styles from './classes.module.css';
import { ClassNameField } from './keep-class';
import { StartPeriod } from './start-period';
import { finishReplacingKey, hideKey, KeyForm, KeyPanel } from './teacher-key';
import { formatDate, nameOfClass } from './words';

const warnWithinDays = 60;

function NewClass({ onClose }: { onClose: () => void }) {
  const goTo = useGoTo();
  const [id] = useState(makeToken);
  const [name, setName] = useState('');
  // Undefined until the server has asked for one.
  const [password, setPassword] = useState<string>();
  const [error, setError] = useState<string>();
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const made = await request<{ key: string }>('/classes', {
      body: { id, name, timeZone: ownTimeZone(), password },
      key: teacherKey.peek(),
    });
    if (made.ok) {
      teacherKey.set(made.value.key);
      return goTo(`/classes/${id}`);
    }
    const wantsPassword = made.error === 'passwordNeeded';
    setError(wantsPassword ? password && t('That is not the password.') : wordsFor(made.error));
    if (wantsPassword) setPassword('');
  }
  return (
    <Dialog title={t('New class')} onClose={onClose}>
      <form class={layout.stack} onSubmit={submit}>
        <ClassNameField name={name} onChange={setName} />
        {password !== undefined && (
          <Field
            label={t('Password')}
            type="password"
            hint={t('This server needs one to make a class. Ask whoever runs it.')}
            value={password}
            onChange={setPassword}
            required
          />
        )}
        {error && <p role="alert">{error}</p>}
        <Button kind="primary" type="submit">
          {t('Make the class')}
        </Button>
      </form>
    </Dialog>
  );
}

function ClassCard({ summary }: { summary: ClassSummary }) {
  const { id, kept, daysLeft, students, latestPeriod, timeZone } = summary;
  return (
    <li>
      <h2>
        <PageLink href={`/classes/${id}`} dir="auto">
          {nameOfClass(summary)}
        </PageLink>
      </h2>
      <p class={layout.quiet}>
        {kept &&
          t('{students, plural, =0 {No roster yet.} one {# student.} other {# students.}}', {
            students,
          })}{' '}
        {latestPeriod && t('Last met on {date}.', { date: formatDate(latestPeriod.openedAtMs, timeZone) })}
      </p>
      {(!kept || daysLeft <= warnWithinDays) && (
        <p class={kept ? styles.warning : layout.quiet}>
          {kept
            ? t('It will be deleted in {daysLeft, plural, one {# day} other {# days}}, unless you open it.', {
                daysLeft,
              })
            : t(
                'It is not kept, so it goes after {daysLeft, plural, one {# more day} other {# more days}} unused.',
                { daysLeft },
              )}
        </p>
      )}
      <div class={layout.row}>
        <StartPeriod id={id} timeZone={timeZone} latest={latestPeriod} />
      </div>
    </li>
  );
}

/** The classes of another key that this device has had, which can be brought under the teacher's own. */
function OtherClasses({ otherKey, onMoved }: { otherKey: string; onMoved: () => void }) {
  const { value, refresh } = useFetched<TeacherView>('/classes', otherKey);
  if (!value?.classes.length) return null;
  async function move(id: string): Promise<void> {
    await moveToOwnKey(id, otherKey);
    void refresh();
    onMoved();
  }
  return (
    <Panel title={t('Under another key')}>
      <ul class={styles.list}>
        {value.classes.map((each) => (
          <li key={each.id}>
            <PageLink
              href={`/classes/${each.id}`}
              dir="auto"
              onClick={() => otherKeyOf(each.id).set(otherKey)}
            >
              {nameOfClass(each)}
            </PageLink>
            <Button onClick={() => move(each.id)}>{t('Move to my key')}</Button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function Welcome() {
  return (
    <>
      <p>
        {t(
          'A class keeps its roster, teams, homework and marks all year. Nobody needs an account, an email address or a password.',
        )}
      </p>
      <Panel title={t('Already have classes?')}>
        <KeyForm />
      </Panel>
    </>
  );
}

function Overview() {
  const { value, failure, refresh } = useFetched<TeacherView>('/classes', teacherKey.value, 30);
  useEffect(() => void finishReplacingKey(), [failure]);
  if (failure === 'unknownKey') {
    return (
      <>
        <p role="alert">
          {t(
            'The key on this device no longer works. If you replaced it on another device, type the new one.',
          )}
        </p>
        <KeyForm />
      </>
    );
  }
  if (!value) {
    return (
      <StateNote state={failure ? 'failed' : 'waiting'} onRetry={refresh}>
        {failure ? wordsFor(failure) : t('Fetching your classes…')}
      </StateNote>
    );
  }
  const sorted = [...value.classes].sort(
    (a, b) =>
      Number(b.kept) - Number(a.kept) ||
      a.name.localeCompare(b.name, locale, { numeric: true }) ||
      b.daysLeft - a.daysLeft,
  );
  return (
    <>
      {sorted.length === 0 && <StateNote state="empty">{t('You have no classes yet.')}</StateNote>}
      <ul class={styles.cards}>
        {sorted.map((summary) => (
          <ClassCard key={summary.id} summary={summary} />
        ))}
      </ul>
      {otherKeys.value.map(
        (key) => key !== teacherKey.value && <OtherClasses key={key} otherKey={key} onMoved={refresh} />,
      )}
      <Panel title={t('My questions')}>
        <div class={layout.stack}>
          <p class={layout.quiet}>{t('Write a set once, and give it to any of your classes.')}</p>
          <div class={layout.row}>
            {value.sets.map(({ id, title }) => (
              <Button key={id} icon="pencil" href={`/questions/${id}`}>
                <bdi>{title}</bdi>
              </Button>
            ))}
            <Button icon="plus" href="/questions/new">
              {t('Write questions')}
            </Button>
          </div>
        </div>
      </Panel>
      <KeyPanel held={value.classes} />
    </>
  );
}

export function ClassesPage() {
  const [adding, setAdding] = useState(false);
  useEffect(() => hideKey, []);
  const add = (
    <Button kind="primary" icon="plus" onClick={() => setAdding(true)}>
      {t('New class')}
    </Button>
  );
  return (
    <Sheet title={t('My classes')} actions={add}>
      {teacherKey.value ? <Overview /> : <Welcome />}
      {adding && <NewClass onClose={() => setAdding(false)} />}
    </Sheet>
  );
}
