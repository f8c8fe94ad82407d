// The button that starts and stops a job, its progress, and the way to take its results home.
// Beneath them, a note stands in for results that have not come.

import type { Table } from '@deerwood/shared/csv';
import { t } from '@deerwood/shared/i18n';
import { downloadCsv } from '../../browser/download';
import { Button } from '../../ui/button';
import layout from '../../ui/layout.module.css';
import { StateNote } from '../../ui/state-note';
import styles from './experiments.module.css';
import type { Job } from './jobs';

interface JobControlsProps {
  job: Job;
  label: string;
  onStart: () => void;
  /** How many results the whole job gives. */
  total: number;
  csv: { name: string; rows: () => Table };
  /** What to say before the first result. Without `empty`, nothing is said until the job starts. */
  notes: { empty?: string; waiting: string };
}

export function JobControls({
  job: { status, results, stop },
  label,
  onStart,
  total,
  csv,
  notes,
}: JobControlsProps) {
  const running = status === 'running';
  const count = { done: results.length, total };

  function note() {
    if (status === 'failed')
      return (
        <StateNote state="failed">
          {t('The computer could not do this work. Check your connection, then try again.')}
        </StateNote>
      );
    if (results.length > 0) return null;
    if (running) return <StateNote state="waiting">{notes.waiting}</StateNote>;
    return notes.empty && <StateNote state="empty">{notes.empty}</StateNote>;
  }

  return (
    <>
      <div class={layout.row}>
        <Button kind="primary" icon={running ? 'pause' : 'play'} onClick={running ? stop : onStart}>
          {running ? t('Stop') : label}
        </Button>
        {results.length > 0 && !running && (
          <Button icon="download" onClick={() => downloadCsv(csv.name, csv.rows())}>
            {t('Save as CSV')}
          </Button>
        )}
        {running && (
          <progress class={styles.progress} aria-label={t('Progress')} value={results.length} max={total} />
        )}
        {(running || status === 'stopped') && (
          <p class={layout.quiet}>
            {running
              ? t('{done, number} of {total, number}', count)
              : t('Stopped after {done, number} of {total, number}', count)}
          </p>
        )}
      </div>
      {note()}
    </>
  );
}
