// A box for several lines of text, with its label.
import type { ComponentProps } from 'preact';
import styles from './controls.module.css';

interface TextAreaProps extends Omit<ComponentProps<'textarea'>, 'class' | 'onChange'> {
  label: string;
  onChange: (value: string) => void;
}

export function TextArea({ label, onChange, ...rest }: TextAreaProps) {
  return (
    <label class={styles.field}>
      <span class={styles.label}>{label}</span>
      <textarea
        class={styles.input}
        dir="auto"
        rows={2}
        onInput={(event) => onChange(event.currentTarget.value)}
        {...rest}
      />
    </label>
  );
}
