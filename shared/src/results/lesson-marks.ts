// A class's marks in the host's report: each student's scores, and the spreadsheets' columns.
import { questionsOf, seedOf } from '../activities/activity';
import { type Mark, type Score, scoreOf } from '../activities/marking';
import type { Table } from '../csv';
import { t } from '../i18n';
import type { LessonId } from '../lessons/ids';
import { lessons } from '../lessons/lessons';
import { lessonTitles } from '../lessons/titles';
import type { Report } from '../protocol/views';

export type LessonScore = Score & { lesson: LessonId };

/** Returns a score for each lesson that the seat was there for. */
export const lessonScores = (reported: Report['lessons'], seat: number): LessonScore[] =>
  reported.flatMap(({ lesson, marks }) => (marks[seat] ? [{ lesson, ...scoreOf(marks[seat]) }] : []));

interface LessonColumn {
  heading: string;
  cellOf(seat: number): number | undefined;
}

/** Returns the columns that the lessons add to a sheet with one row for each student. */
export const lessonColumns = (reported: Report['lessons']): LessonColumn[] =>
  reported.flatMap(({ lesson: id, marks }) => {
    const lesson = lessonTitles[id];
    const column = (part: keyof Score, heading: string): LessonColumn => ({
      heading,
      cellOf: (seat) => marks[seat] && scoreOf(marks[seat])[part],
    });
    return [
      column('rightFirstTime', t('{lesson}: right first time', { lesson })),
      column('rightInTheEnd', t('{lesson}: right in the end', { lesson })),
      column('outOf', t('{lesson}: out of', { lesson })),
      column('answered', t('{lesson}: questions answered', { lesson })),
    ];
  });

const statusWords: Record<Mark['status'], string> = {
  blank: '',
  written: '',
  unreadable: t('could not be read'),
  wrong: t('wrong'),
  right: t('right'),
};

/** Returns one row for each student and question. */
export function answersSheet({ seats, lessons: reported }: Pick<Report, 'seats' | 'lessons'>): Table {
  const rows = reported.flatMap(({ lesson, answers, marks }) =>
    seats
      .filter(({ id }) => marks[id])
      .flatMap(({ id: seat, name, realName }) =>
        questionsOf(lessons[lesson], seedOf(seat)).map(({ id, prompt }, i) => {
          const { status, tries } = marks[seat]![id]!;
          const who = [lessonTitles[lesson], seat, name, realName ?? ''];
          const what = [i + 1, prompt, answers[seat]![id] ?? ''];
          return [...who, ...what, statusWords[status], tries?.first ?? '', tries?.count];
        }),
      ),
  );
  const who = [t('Lesson'), t('Seat'), t('Name'), t('Real name')];
  return [
    [...who, t('Number'), t('Question'), t('Answer'), t('Marked'), t('First answer'), t('Tries')],
    ...rows,
  ];
}
