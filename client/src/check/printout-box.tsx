// The box into which a student pastes what their program printed.
import { t } from '@deerwood/shared/i18n';
import { classes } from '../ui/classes';
import controls from '../ui/controls.module.css';
import styles from './check.module.css';

interface PrintoutBoxProps {
  text: string;
  rows: number;
  onChange: (text: string) => void;
}

export function PrintoutBox({ text, rows, onChange }: PrintoutBoxProps) {
  return (
    <label class={styles.box}>
      {t('Paste what your program printed')}
      <textarea
        class={classes(controls.input, controls.pattern)}
        rows={rows}
        wrap="off"
        dir="ltr"
        spellcheck={false}
        autocapitalize="off"
        value={text}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
