// A box for a room's code, or a card's.

import { parseCard } from '@deerwood/shared/classes/codes';
import { t } from '@deerwood/shared/i18n';
import { parseCode } from '@deerwood/shared/protocol/room-code';
import { useState } from 'preact/hooks';
import { useGoTo } from '../browser/site';
import { Button } from '../ui/button';
import { Field } from '../ui/field';
import styles from './code-form.module.css';

export function CodeForm() {
  const goTo = useGoTo();
  const [typed, setTyped] = useState('');
  const [error, setError] = useState<string>();

  function submit(event: Event): void {
    event.preventDefault();
    // People paste the whole link as well.
    const code = parseCode(/\/r\/([^/?#]+)/.exec(typed)?.[1] ?? typed);
    const card = parseCard(typed);
    setError(
      code || card
        ? undefined
        : t(
            'A room’s code has six letters and digits, and a card’s has eleven. Neither has 0, 1, I, L or O.',
          ),
    );
    if (code || card) goTo(code ? `/r/${code}` : `/work#card=${card}`);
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
