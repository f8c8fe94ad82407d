// Sharing a daily result: as lines of text that spoil nothing, or as a link that dares a friend.

import { t } from '@deerwood/shared/i18n';
import { parseAttempt } from '@deerwood/shared/puzzles/attempt';
import type { Daily } from '@deerwood/shared/puzzles/daily';
import { writeDare } from '@deerwood/shared/puzzles/daily-link';
import { useState } from 'preact/hooks';
import { addressOf } from '../browser/site';
import { resultOn } from '../puzzles/daily-results';
import { Button } from '../ui/button';
import { copyText } from '../ui/clipboard';
import { Dialog } from '../ui/dialog';
import { formatDay } from '../ui/format';
import layout from '../ui/layout.module.css';
import styles from './daily.module.css';

const squares = 10;
const medals = ['🌱', '🥉', '🥈', '🥇'];

function linesOf({ puzzle: { id: date, marks } }: Daily): string[] {
  const { score, tries, medal } = resultOn(date);
  const filled = Math.min(squares, Math.floor((squares * score) / marks[2]));
  return [
    t('Deerwood’s daily forest, {day}', { day: formatDay(date) }),
    `${'🟩'.repeat(filled)}${'⬜'.repeat(squares - filled)} ${medals[medal]}`,
    t('{score, plural, one {# cell} other {# cells}} in {tries, plural, one {# try} other {# tries}}', {
      score,
      tries,
    }),
  ];
}

export function ShareButton({ daily }: { daily: Daily }) {
  const [open, setOpen] = useState(false);
  const date = daily.puzzle.id;
  const lines = linesOf(daily);
  const page = location.origin + addressOf('/daily');
  const dare = () => `${page}#${writeDare({ date, attempt: parseAttempt(resultOn(date).best) ?? [] })}`;
  return (
    <>
      <Button kind="primary" icon="people" onClick={() => setOpen(true)}>
        {t('Share')}
      </Button>
      <Dialog open={open} title={t('Share your best')} onClose={() => setOpen(false)}>
        <p class={styles.lines}>{lines.join('\n')}</p>
        <Button kind="primary" icon="copy" onClick={() => copyText([...lines, page].join('\n'))}>
          {t('Copy these lines')}
        </Button>
        <Button icon="copy" onClick={() => copyText(dare(), t('The link is copied.'))}>
          {t('Copy a link that dares a friend')}
        </Button>
        <p class={layout.quiet}>
          {t(
            'A friend who opens it tries to beat your score, and can then watch your deer. It holds no name.',
          )}
        </p>
      </Dialog>
    </>
  );
}
