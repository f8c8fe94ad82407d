// A Live round's name, and its calls: to place the first deer, and when the score is multiplied.
import { t } from '@deerwood/shared/i18n';
import { multiplierAt } from '@deerwood/shared/rounds/live/scoring';
import type { Traits } from '../parts';

export const liveTraits: Traits<'live'> = {
  name: t('Live'),
  announcement({ phase, rules, forest }) {
    if (phase === 'opening') return t('Place your first deer');
    const times = rules.scoring === 'running' ? multiplierAt(rules, forest.generation) : 1;
    if (times === 1) return undefined;
    return { 2: t('Double score'), 3: t('Triple score') }[times] ?? t('Score × {times}', { times });
  },
  scoringNote: t('Land scores all through the round, so the most land at the end does not always win.'),
};
