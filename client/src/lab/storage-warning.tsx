// A strip under the top bar, for as long as the browser will not keep a student's work.
import { unsavedKeys } from '../browser/storage';
import styles from './lab-nav.module.css';
import { text } from './text';

export function StorageWarning() {
  if (unsavedKeys.value.length === 0) return null;
  return (
    <p role="alert" class={styles.warning}>
      {text.notKept}
    </p>
  );
}
