// The list of a screen's keys, which `?` opens.

import { t } from '@deerwood/shared/i18n';
import { useState } from 'preact/hooks';
import { Dialog } from './dialog';
import styles from './key-help.module.css';
import { shortcutsOn, useKeys } from './keys';
import { Toggle } from './toggle';

export type KeyList = readonly (readonly [keys: string, does: string])[];

function KeyTable({ keys }: { keys: KeyList }) {
  return (
    <>
      <dl class={styles.keys}>
        {keys.map(([pressed, does]) => (
          <div key={pressed}>
            <dt>
              <kbd>{pressed}</kbd>
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
      <Toggle
        label={t('Use single-key shortcuts')}
        checked={shortcutsOn.value}
        onChange={(on) => shortcutsOn.set(on)}
      />
    </>
  );
}

/** The same list, folded away, for someone who does not know of `?`. */
export function KeyDetails({ keys }: { keys: KeyList }) {
  return (
    <details>
      <summary>{t('Keys')}</summary>
      <KeyTable keys={keys} />
    </details>
  );
}

export function KeyHelp({ keys }: { keys: KeyList }) {
  const [open, setOpen] = useState(false);
  useKeys({ '?': () => setOpen(true) });
  return (
    <Dialog open={open} title={t('Keys')} onClose={() => setOpen(false)}>
      <KeyTable keys={keys} />
    </Dialog>
  );
}
