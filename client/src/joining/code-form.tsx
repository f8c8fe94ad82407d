// A box for a room's code.
import { parseCode } from '@deerwood/shared/protocol/room-code';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { Button } from '../ui/button';
import { Field } from '../ui/field';
import styles from './code-form.module.css';
import { text } from './text';

export function CodeForm() {
  const { route } = useLocation();
  const [typed, setTyped] = useState('');
  const [error, setError] = useState<string>();

  function submit(event: Event): void {
    event.preventDefault();
    // People paste the whole link as well.
    const code = parseCode(/\/r\/([^/?#]+)/.exec(typed)?.[1] ?? typed);
    setError(code ? undefined : text.notACode);
    if (code) route(`/r/${code}`);
  }

  return (
    <form class={styles.code} onSubmit={submit}>
      <Field
        label={text.code}
        placeholder={text.codeExample}
        value={typed}
        error={error}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        onChange={setTyped}
      >
        <Button type="submit">{text.join}</Button>
      </Field>
    </form>
  );
}
