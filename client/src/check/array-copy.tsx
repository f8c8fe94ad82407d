// A forest as an array in the student's language, to look at and to copy.
import type { Size } from '@deerwood/shared/check/printout';
import { type Language, languages, makeArray } from '@deerwood/shared/check/source-code';
import { t } from '@deerwood/shared/i18n';
import type { Cell } from '@deerwood/shared/life/cells';
import { stored } from '../browser/storage';
import { Button } from '../ui/button';
import { optionsOf } from '../ui/choice';
import { copyText } from '../ui/clipboard';
import { Select } from '../ui/select';
import styles from './array-copy.module.css';

export const language = stored<Language>({
  key: 'check.language',
  version: 1,
  initial: 'Java',
  parse: (value) => languages.find((each) => each === value),
});

const names: Record<Language, string> = {
  Java: t('Java'),
  Python: t('Python'),
  JavaScript: t('JavaScript'),
  C: t('C'),
};

interface ArrayCopyProps {
  size: Size;
  /** Called only when the array is wanted, since a forest can be large. */
  deer: () => readonly Cell[];
  /** Shows the array too. */
  shown?: boolean;
}

export function ArrayCopy({ size, deer, shown }: ArrayCopyProps) {
  const array = () => makeArray(language.value, size, deer());
  return (
    <div class={styles.copy}>
      <Select
        label={t('Programming language')}
        options={optionsOf(languages, (each) => names[each])}
        value={language.value}
        onChange={language.set}
      />
      <Button icon="copy" onClick={() => copyText(array(), t('Copied. Paste it into your program.'))}>
        {t('Copy as an array')}
      </Button>
      {shown && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it
        <section class={styles.code} aria-label={t('The forest as an array')} tabIndex={0}>
          <pre translate={false}>{array()}</pre>
        </section>
      )}
    </div>
  );
}
