// What the opening screen says of the trail and of today's forest, once the player has tried them.
import { t } from '@deerwood/shared/i18n';
import { puzzleTitles } from '@deerwood/shared/puzzles/chapters';
import { localDate, medalName, resultOn } from '../puzzles/daily-results';
import { nextPuzzle, trailStars } from '../puzzles/progress';

export const trailNote = (): string | undefined =>
  trailStars.value.earned > 0 ? t('{earned, number} of {outOf, number} stars', trailStars.value) : undefined;

export function dailyNote(): string | undefined {
  const { tries, medal } = resultOn(localDate());
  if (tries === 0) return undefined;
  return medal > 0 ? t('{medal} today', { medal: medalName(medal)! }) : t('No medal yet');
}

/** The trail until it has been walked, and then today's forest. */
export function nextStep(): { href: string; label: string } {
  const puzzle = nextPuzzle.value;
  return puzzle
    ? { href: `/trail/${puzzle}`, label: t('Next puzzle: {title}', { title: puzzleTitles[puzzle] }) }
    : { href: '/daily', label: t('Next puzzle: today’s forest') };
}
