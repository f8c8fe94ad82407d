// A setting that is on or off.

import { useId } from 'preact/hooks';
import { useControlledChange } from './controlled';
import styles from './controls.module.css';

interface ToggleProps {
  label: string;
  hint?: string;
  checked: boolean;
  onChange: (checked: boolean) => unknown;
  disabled?: boolean;
}

export function Toggle({ label, hint, checked, onChange, disabled }: ToggleProps) {
  const id = useId();
  const change = useControlledChange(onChange);
  return (
    <label class={styles.toggle}>
      <span>
        <span id={id}>{label}</span>
        {hint && (
          <span id={`${id}-hint`} class={styles.hint}>
            {hint}
          </span>
        )}
      </span>
      <input
        type="checkbox"
        role="switch"
        aria-checked={checked}
        aria-labelledby={id}
        aria-describedby={hint && `${id}-hint`}
        checked={checked}
        disabled={disabled}
        onChange={(event) => change(event.currentTarget.checked)}
      />
    </label>
  );
}
