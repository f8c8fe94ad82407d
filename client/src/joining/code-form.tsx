// A box for a room's code.
import { t } from '@deerwood/shared/i18n';
import { parseCode } from '@deerwood/shared/protocol/room-code';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { Button } from '../ui/button';
import { Field } from '../ui/field';
import styles from './code-form.module.css';

export function CodeForm() {
  const { route } = useLocation();
  const [typed, setTyped] = useState('');
  const [error, setError] = useState<string>();

  function submit(event: Event): void {
    event.preventDefault();
    // People paste the whole link as well.
    const code = parseCode(/\/r\/([^/?#]+)/.exec(typed)?.[1] ?? typed);
    setError(code ? undefined : t('A code has six letters and digits, and never 0, 1, I, L or O.'));
    if (code) route(`/r/${code}`);
  }

  return (
    <form class={styles.code} onSubmit={submit}>
      <Field
        label={t('Got a code?')}
        placeholder={t('KMT 4XP')}
        value={typed}
        error={error}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        onChange={setTyped}
      >
        <Button type="submit">{t('Join')}</Button>
      </Field>
    </form>
  );
}
