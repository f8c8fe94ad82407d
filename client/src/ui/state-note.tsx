// What stands in the place of something that is on its way, has nothing in it yet, or has failed.

import { t } from '@deerwood/shared/i18n';
import { Button } from './button';
import { Deer } from './logo';
import styles from './state-note.module.css';

interface StateNoteProps {
  state: 'waiting' | 'empty' | 'failed';
  onRetry?: () => void;
  children: string;
}

const moods = { waiting: 'waiting', empty: undefined, failed: 'lost' } as const;

export function StateNote({ state, onRetry, children }: StateNoteProps) {
  return (
    <div class={styles.note} data-state={state}>
      <Deer size="2rem" mood={moods[state]} />
      <p key={state} role={state === 'failed' ? 'alert' : 'status'}>
        {children}
      </p>
      {onRetry && <Button onClick={onRetry}>{t('Try again')}</Button>}
    </div>
  );
}
