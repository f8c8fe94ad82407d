// A player's name, to type or to pick with the dice.

import { generateName, shownName } from '@deerwood/shared/game/names';
import { t } from '@deerwood/shared/i18n';
import { IconButton } from '../ui/button';
import { Field } from '../ui/field';
import styles from './name-field.module.css';

export function NameField(props: {
  name: string;
  typed: boolean;
  /** The dice avoid these. */
  takenWords?: readonly string[];
  error?: string;
  onChange: (name: string) => void;
}) {
  return (
    <Field
      class={styles.nameField}
      label={t('Your name')}
      value={shownName(props.name)}
      readOnly={!props.typed}
      error={props.error}
      autocomplete="off"
      spellcheck={false}
      onChange={props.onChange}
    >
      <IconButton
        kind="quiet"
        icon="dice"
        label={t('Pick another name')}
        onClick={() => props.onChange(generateName(Math.random, props.takenWords))}
      />
    </Field>
  );
}
