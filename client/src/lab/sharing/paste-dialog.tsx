// A box to paste a pattern into. A phone has no Ctrl+V, and over plain http a button cannot read the clipboard.
import { t } from '@deerwood/shared/i18n';
import { parsePattern } from '@deerwood/shared/patterns/parse-pattern';
import { describeRefusal } from '@deerwood/shared/patterns/refusal';
import type { Ref } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { classes } from '../../ui/classes';
import controls from '../../ui/controls.module.css';
import { Dialog } from '../../ui/dialog';
import styles from '../bench/drawers.module.css';
import type { BenchProps } from '../bench/use-bench';
import { pastePattern } from './import-export';

export function PatternBox({ label, box }: { label: string; box: Ref<HTMLTextAreaElement> }) {
  return (
    <label class={styles.paste}>
      {label}
      <textarea
        class={classes(controls.input, controls.pattern)}
        ref={box}
        rows={4}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
      />
    </label>
  );
}

export function PasteDialog({ bench }: BenchProps) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [refusal, setRefusal] = useState<string | undefined>(undefined);
  const close = () => (bench.dialog.value = undefined);
  function add(): void {
    const pattern = parsePattern(box.current!.value);
    const refused = pattern.ok ? pastePattern(bench, pattern.value) : describeRefusal(pattern.error);
    if (refused) setRefusal(refused);
    else close();
  }
  const action = (
    <Button kind="primary" onClick={add}>
      {t('Add these deer')}
    </Button>
  );
  return (
    <Dialog title={t('Paste a pattern')} onClose={close} actions={action}>
      <PatternBox label={t('Cells from a spreadsheet, or a pattern from Golly')} box={box} />
      {refusal && (
        <p class={styles.refusal} role="alert">
          {refusal}
        </p>
      )}
    </Dialog>
  );
}
