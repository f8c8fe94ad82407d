// One of many options, in the browser's own drop-down list.

import { useId } from 'preact/hooks';
import type { ChoiceProps } from './choice';
import { useControlledChange } from './controlled';
import styles from './controls.module.css';
import { Icon } from './icon';

export function Select<T>({ label, hideLabel, options, value, onChange, disabled }: ChoiceProps<T>) {
  const id = useId();
  const change = useControlledChange(onChange);
  return (
    <div class={styles.field}>
      <label for={id} class={hideLabel ? 'visually-hidden' : styles.label}>
        {label}
      </label>
      <div class={styles.select}>
        <select
          id={id}
          class={styles.input}
          disabled={disabled}
          value={options.findIndex((option) => option.value === value)}
          onChange={(event) => change(options[event.currentTarget.selectedIndex]!.value)}
        >
          {options.map((option, index) => (
            <option key={index} value={index}>
              {option.label}
            </option>
          ))}
        </select>
        <Icon name="down" />
      </div>
    </div>
  );
}
