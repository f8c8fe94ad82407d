// Says so on every page when the browser cannot save, and what is at stake.
import { t } from '@deerwood/shared/i18n';
import { useState } from 'preact/hooks';
import { unsavedKeys } from '../browser/storage';
import { IconButton } from '../ui/button';
import styles from './storage-banner.module.css';

function warningFor(keys: string[]): string | undefined {
  if (keys.some((key) => key.startsWith('host.')))
    return t(
      'This browser cannot save the room’s key. Copy the private link from the console now, or you will lose the room when this tab closes.',
    );
  if (keys.length > 0)
    return t('This browser cannot save just now. Keep this tab open, or your latest work will be lost.');
  return undefined;
}

export function StorageBanner() {
  const [dismissed, setDismissed] = useState<string>();
  const warning = warningFor(unsavedKeys.value);
  if (!warning || warning === dismissed) return null;
  return (
    <aside class={styles.banner} aria-label={t('Storage')}>
      <p role="alert">{warning}</p>
      <IconButton icon="close" label={t('Close')} onClick={() => setDismissed(warning)} />
    </aside>
  );
}
