// The choice of view, and the list of keys.
import { useId } from 'preact/hooks';
import { KeyDetails } from '../../ui/key-help';
import type { BenchProps } from './bench';
import styles from './drawers.module.css';
import { text } from './text';
import { viewNames } from './views';

const words = text.view;

export function ViewDrawer({ bench: { view } }: BenchProps) {
  const group = useId();
  return (
    <>
      <fieldset class={styles.views}>
        <legend class="visually-hidden">{words.label}</legend>
        {viewNames.map((name) => (
          <label key={name}>
            <input
              type="radio"
              name={group}
              checked={view.value === name}
              onChange={() => (view.value = name)}
            />
            <span>
              <b>{words.names[name]}</b> <small>{words.about[name]}</small>
            </span>
          </label>
        ))}
      </fieldset>
      <KeyDetails keys={words.shortcuts} />
    </>
  );
}
