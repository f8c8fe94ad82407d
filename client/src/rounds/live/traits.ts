// A Live round's name, and its calls: to place the first deer, and when the score is multiplied.
import { multiplierAt } from '@deerwood/shared/rounds/live/scoring';
import type { Traits } from '../parts';

export const liveTraits: Traits<'live'> = {
  name: 'Live',
  announcement({ phase, rules, forest }) {
    if (phase === 'opening') return 'Place your first deer';
    const times = rules.scoring === 'running' ? multiplierAt(rules, forest.generation) : 1;
    if (times === 1) return undefined;
    return { 2: 'Double score', 3: 'Triple score' }[times] ?? `Score × ${times}`;
  },
  scoringNote: 'Land scores all through the round, so the most land at the end does not always win.',
};
