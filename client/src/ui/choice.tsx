// One of a few options, side by side. Real radio buttons underneath give it the arrow keys.

import { useId } from 'preact/hooks';
import { useControlledChange } from './controlled';
import styles from './controls.module.css';

export interface ChoiceProps<T> {
  label: string;
  hideLabel?: boolean;
  options: readonly { value: T; label: string }[];
  value: T;
  onChange: (value: T) => unknown;
  disabled?: boolean;
}

export function Choice<T>({ label, hideLabel, options, value, onChange, disabled }: ChoiceProps<T>) {
  const name = useId();
  const change = useControlledChange(onChange);
  return (
    <fieldset class={styles.choice} disabled={disabled}>
      <legend class={hideLabel ? 'visually-hidden' : styles.label}>{label}</legend>
      <div class={styles.segments}>
        {options.map((option) => (
          <label key={option.label} class={styles.segment}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => change(option.value)}
            />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export const optionsOf = <T,>(values: readonly T[], label: (value: T) => string) =>
  values.map((value) => ({ value, label: label(value) }));
