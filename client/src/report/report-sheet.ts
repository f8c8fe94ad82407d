// The report as a spreadsheet with one row for each student, and the words that the page shares with it.

import type { Table } from '@deerwood/shared/csv';
import { teamName } from '@deerwood/shared/game/names';
import { t } from '@deerwood/shared/i18n';
import type { Fate } from '@deerwood/shared/life/rule';
import type { Report } from '@deerwood/shared/protocol/views';
import { lessonColumns } from '@deerwood/shared/results/lesson-marks';
import {
  percentShown,
  type ReportedRound,
  type StudentRow,
  studentRows,
} from '@deerwood/shared/results/report';
import { dayOf } from '../browser/download';
import { reportingOf } from '../rounds/hosting';
import { traitsOf } from '../rounds/traits';

export const ruleNames: Record<Fate, string> = {
  born: t('Born'),
  survives: t('Lives on'),
  lonely: t('Lonely'),
  overcrowded: t('Overcrowded'),
  empty: t('Stays empty'),
};
export const fates = Object.keys(ruleNames) as Fate[];

export const goneWords = { left: t('left the room'), removed: t('removed') };

export function roundHeading({ kind, counts, voided, position: number }: ReportedRound): string {
  const { name } = traitsOf({ kind });
  if (voided) return t('Round {number} {name} (void)', { number, name });
  return counts
    ? t('Round {number} {name}', { number, name })
    : t('Round {number} {name} (not counted)', { number, name });
}

export const inHundredths = (marks: number): number => Math.round(100 * marks) / 100;

type Column = [heading: string, cellOf: (row: StudentRow) => Table[number][number]];

const teamCell = (team: number | null | undefined) => (typeof team === 'number' ? teamName(team) : undefined);

function roundColumns(reported: ReportedRound, index: number): Column[] {
  const round = roundHeading(reported);
  const entryOf = (row: StudentRow) => row.rounds[index];
  const team: Column = [t('{round}: Team', { round }), (row) => teamCell(entryOf(row)?.outcome?.team)];
  return [
    ...(reported.outcomes.some((outcome) => outcome.team !== null) ? [team] : []),
    [t('{round}: Place', { round }), (row) => entryOf(row)?.outcome?.place],
    ...reportingOf(reported).columns.map(
      ({ heading, valueOf: cellOf }): Column => [
        heading(round),
        (row) => entryOf(row) && cellOf(entryOf(row)!),
      ],
    ),
    [t('{round}: Points', { round }), (row) => entryOf(row)?.points],
  ];
}

/** An empty cell is something that the student was not there for, and a 0 something that they did not earn. */
export function reportSheet(report: Report): Table {
  const hasQuiz = report.rounds.some(({ quiz }) => quiz);
  const columns: Column[] = [
    [t('Name'), ({ seat }) => seat.name],
    [t('Real name'), ({ seat }) => seat.realName ?? undefined],
    [t('Team'), ({ seat }) => teamCell(seat.team)],
    [t('Note'), ({ seat }) => (seat.gone ? goneWords[seat.gone] : seat.bot ? t('bot') : undefined)],
    [t('Date'), () => dayOf(report.dateMs)],
    [t('Knowledge marks'), ({ knowledge }) => knowledge && inHundredths(knowledge.marks)],
    [t('Knowledge marks out of'), ({ knowledge }) => knowledge?.outOf],
    [t('Game points'), ({ points }) => points],
    [t('Place'), ({ place }) => place],
    ...lessonColumns(report.lessons).map(
      ({ heading, cellOf }): Column => [heading, ({ seat }) => cellOf(seat.id)],
    ),
    ...report.rounds.flatMap(roundColumns),
    ...(hasQuiz ? fates : []).map(
      (fate): Column => [
        t('Predict, {rule}: % of all the cells asked that were right', { rule: ruleNames[fate] }),
        ({ accuracies }) => percentShown(accuracies, fate),
      ],
    ),
  ];
  return [
    columns.map(([heading]) => heading),
    ...studentRows(report).map((row) => columns.map(([, cellOf]) => cellOf(row))),
  ];
}
