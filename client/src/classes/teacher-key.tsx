// The teacher's key: showing it to print or save, typing it on another device, and replacing it.
import { formatSecret, makeTeacherKey, readingsOfKey } from '@deerwood/shared/classes/codes';
import type { TeacherView } from '@deerwood/shared/classes/views';
import { t } from '@deerwood/shared/i18n';
import { signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { download } from '../browser/download';
import { forget, stored } from '../browser/storage';
import { request } from '../sync/api';
import { wordsFor } from '../sync/refusal-text';
import { teacherKey } from '../sync/room-keys';
import { Button } from '../ui/button';
import { copyText } from '../ui/clipboard';
import { ConfirmButton } from '../ui/confirm';
import { Field } from '../ui/field';
import layout from '../ui/layout.module.css';
import { notify } from '../ui/notices';
import { Panel } from '../ui/panel';
import { noteOtherKey } from './class-api';
import styles from './classes.module.css';

/** Stored before it is sent, so that the teacher still has it if the server's answer is lost. */
const nextKey = stored({ key: 'nextTeacherKey', version: 1, initial: '', parse: String, vital: true });

const opens = (key: string) => request<TeacherView>('/classes', { key });

export async function finishReplacingKey(): Promise<boolean> {
  if (!nextKey.peek() || !(await opens(nextKey.peek())).ok) return false;
  teacherKey.set(nextKey.peek());
  nextKey.set('');
  return true;
}

async function replaceKey(): Promise<void> {
  // A key that was sent before may be the one that the server has now.
  nextKey.update(
    (sent) => sent || makeTeacherKey(() => crypto.getRandomValues(new Uint32Array(1))[0]! / 2 ** 32),
  );
  await request('/teacher/key', { method: 'PUT', body: { key: nextKey.peek() }, key: teacherKey.peek() });
  if (await finishReplacingKey()) notify(t('This is your new key. The old one opens nothing now.'));
  else notify(wordsFor('unavailable'), 'warning');
}

const explanation = t(
  'It opens all your classes on any device: go to “My classes” and type it. There is no password or email to fall back on, so keep it safe, and away from students.',
);

export function KeyText({ secret = teacherKey.value }: { secret?: string }) {
  const key = formatSecret(secret);
  const save = () =>
    download(
      'deerwood-key.txt',
      new Blob([`${t('Your Deerwood key')}\r\n\r\n${key}\r\n\r\n${explanation}\r\n`], {
        type: 'text/plain;charset=utf-8',
      }),
    );
  return (
    <>
      <p class={styles.secret} translate={false}>
        {key}
      </p>
      <p>{explanation}</p>
      <div class={layout.row} data-screen-only>
        <Button icon="download" onClick={save}>
          {t('Save as a file')}
        </Button>
        <Button icon="copy" onClick={() => copyText(key)}>
          {t('Copy')}
        </Button>
      </div>
    </>
  );
}

/** `held` are the classes of the key that this browser has now, which stay within reach. */
export function KeyForm({ held = [] }: { held?: TeacherView['classes'] }) {
  const [typed, setTyped] = useState('');
  const [error, setError] = useState<string>();
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    for (const key of readingsOfKey(typed)) {
      const answer = await opens(key);
      if (!answer.ok && answer.error !== 'unknownKey') return setError(wordsFor(answer.error));
      if (!answer.ok) continue;
      if (key !== teacherKey.peek()) for (const { id } of held) noteOtherKey(id, teacherKey.peek());
      setTyped('');
      return teacherKey.set(key);
    }
    setError(wordsFor('unknownKey'));
  }
  return (
    <form onSubmit={submit}>
      <Field
        label={t('Your key')}
        value={typed}
        error={error}
        onChange={setTyped}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        required
      >
        <Button type="submit">{t('Open my classes')}</Button>
      </Field>
    </form>
  );
}

function forgetKeys(): void {
  for (const key of ['teacherKey', 'nextTeacherKey', 'otherTeacherKeys', 'classKey', 'host', 'questionSet'])
    forget(key);
}

/** Hidden until it is asked for, since a teacher's screen is often on the wall. The panel is made afresh for a new key. */
const isShown = signal(false);
const setShown = (shown: boolean) => (isShown.value = shown);
export const hideKey = (): void => void setShown(false);

export function KeyPanel({ held }: { held: TeacherView['classes'] }) {
  const shown = isShown.value;
  return (
    <Panel
      title={t('Your Deerwood key')}
      data-prints-alone={shown || undefined}
      data-screen-only={!shown || undefined}
    >
      <div class={layout.stack}>
        {shown ? (
          <KeyText />
        ) : (
          <p class={layout.quiet}>
            {t('One key opens all your classes. Print it or save it, so that you never lose them.')}
          </p>
        )}
        <div class={layout.row} data-screen-only>
          <Button icon="eye" onClick={() => setShown(!shown)}>
            {shown ? t('Hide my key') : t('Show my key')}
          </Button>
          {shown && <Button onClick={() => print()}>{t('Print')}</Button>}
          <ConfirmButton
            kind="bare"
            label={t('Replace my key')}
            warning={t(
              'Do this if someone else may have seen it. The old key stops working on every device, and you get a new one to print.',
            )}
            onConfirm={() => replaceKey().then(() => setShown(true))}
          />
          <ConfirmButton
            kind="bare"
            label={t('Forget it on this device')}
            warning={t(
              'Your classes stay on the server, but only your printed or saved key will open them again.',
            )}
            onConfirm={forgetKeys}
          />
        </div>
        <details data-screen-only>
          <summary>{t('Use another key')}</summary>
          <KeyForm held={held} />
        </details>
      </div>
    </Panel>
  );
}
