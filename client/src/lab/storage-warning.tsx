// A strip under the top bar, for as long as the browser will not keep a student's work.
import { someWorkNotKept } from './kept';
import styles from './lab-nav.module.css';
import { text } from './text';

export function StorageWarning() {
  if (!someWorkNotKept.value) return null;
  return (
    <p role="alert" class={styles.warning}>
      {text.notKept}
    </p>
  );
}
