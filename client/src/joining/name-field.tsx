// A player's name, to type or to pick with the dice.
import { generateName } from '@deerwood/shared/game/names';
import styles from '../lobby/lobby.module.css';
import { text as playText } from '../play/text';
import { IconButton } from '../ui/button';
import { Field } from '../ui/field';

const text = playText.join;

export function NameField(props: {
  name: string;
  typed: boolean;
  error?: string;
  onChange: (name: string) => void;
}) {
  return (
    <Field
      class={styles.nameField}
      label={text.name}
      value={props.name}
      readOnly={!props.typed}
      error={props.error}
      autocomplete="off"
      spellcheck={false}
      onChange={props.onChange}
    >
      <IconButton
        kind="quiet"
        icon="dice"
        label={text.another}
        onClick={() => props.onChange(generateName(Math.random))}
      />
    </Field>
  );
}
