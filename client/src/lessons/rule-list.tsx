// The four rules in four lines, short enough to stay in sight while they are being used.
import { text } from '../rules/text';
import styles from './lesson.module.css';

export function RuleList() {
  return (
    <ul class={styles.rules}>
      {Object.values(text.rules).map(({ name, says }) => (
        <li key={name}>
          <b>{name}.</b> {says}
        </li>
      ))}
    </ul>
  );
}
