// What the teacher's pages and the student's call the parts of a class.

import type { Assignment, ClassRound, Student } from '@deerwood/shared/classes/views';
import { shownName } from '@deerwood/shared/game/names';
import { locale, t } from '@deerwood/shared/i18n';
import { lessonTitles } from '@deerwood/shared/lessons/titles';
import type { Fate } from '@deerwood/shared/life/rule';
import { puzzleTitles } from '@deerwood/shared/puzzles/chapters';
import { traitsOf } from '../rounds/traits';

export const nameOfStudent = ({ realName, name }: { realName: string | null; name: string | null }): string =>
  realName ?? shownName(name ?? t('No name'));

/** What tells two students of one name apart. */
export const detailOf = ({ realName, name, schoolIds }: Student): string =>
  [realName && name && shownName(name), schoolIds.find(([, id]) => id)?.[1]].filter(Boolean).join(' · ');

export const nameOfClass = ({ name }: { name: string }): string => name || t('Class with no name');

export function titleOf({ title, activity }: Pick<Assignment, 'title' | 'activity'>): string {
  if (title || activity.kind === 'set') return title;
  if (activity.kind === 'check') return t('Check my Life');
  if (activity.kind === 'test') return t('Final test');
  if (activity.kind === 'lesson') return lessonTitles[activity.lesson];
  return t('{more, plural, =0 {Puzzle: {first}} other {Puzzles: {first} and # more}}', {
    first: puzzleTitles[activity.puzzles[0]!],
    more: activity.puzzles.length - 1,
  });
}

const dueFormat = new Intl.DateTimeFormat(locale, {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: '2-digit',
  timeZone: 'UTC',
});

/** It names the class's time zone to a reader whose device is in another. */
export function describeDue(due: string | null, timeZone: string): string {
  if (!due) return t('No due date');
  const date = dueFormat.format(new Date(`${due}Z`));
  const clockIn = (timeZone?: string) => new Date(`${due}Z`).toLocaleString('en', { timeZone });
  return clockIn(timeZone) === clockIn()
    ? t('Due {date}', { date })
    : t('Due {date}, {zone} time', { date, zone: timeZone.replace(/.*\//, '').replaceAll('_', ' ') });
}

export const formatDate = (dateMs: number, timeZone: string): string =>
  new Date(dateMs).toLocaleDateString(locale, { day: 'numeric', month: 'short', timeZone });

export const inHundredths = (marks: number): number => Math.round(100 * marks) / 100;

export const outOf = (marks: number, total: number): string =>
  t('{marks, number} of {total, number}', { marks: inHundredths(marks), total });

export function roundHeading(
  { kind, counts, voided, position: number, dateMs }: ClassRound,
  timeZone: string,
): string {
  const parts = { number, name: traitsOf({ kind }).name, date: formatDate(dateMs, timeZone) };
  if (voided) return t('{date}, round {number} {name} (void)', parts);
  return counts
    ? t('{date}, round {number} {name}', parts)
    : t('{date}, round {number} {name} (not counted)', parts);
}

export const ruleNames: Record<Fate, string> = {
  born: t('Born'),
  survives: t('Lives on'),
  lonely: t('Lonely'),
  overcrowded: t('Overcrowded'),
  empty: t('Stays empty'),
};
export const fates = Object.keys(ruleNames) as Fate[];
