// The gradebook as one wide table, in the roster's order, which a school's own gradebook can import.
import { localDayIn } from '@deerwood/shared/classes/due-dates';
import { percentShown, type StudentRow, studentRows } from '@deerwood/shared/classes/gradebook';
import type { Gradebook } from '@deerwood/shared/classes/views';
import type { Table } from '@deerwood/shared/csv';
import { shownName, teamName } from '@deerwood/shared/game/names';
import { t } from '@deerwood/shared/i18n';
import { reportingOf } from '../rounds/hosting';
import { fates, inHundredths, nameOfStudent, roundHeading, ruleNames, titleOf } from './words';

interface Column {
  heading: string;
  cellOf(row: StudentRow): Table[number][number];
  outOf?: number;
}

/** Canvas knows these by their English names, in this order, and wants a second row of "Points Possible". */
const canvasIds = ['ID', 'SIS User ID', 'SIS Login ID', 'Integration ID', 'Section'];

function roundColumns({ rounds, timeZone }: Gradebook, index: number): Column[] {
  const played = rounds[index]!;
  const round = roundHeading(played, timeZone);
  const entryOf = (row: StudentRow) => row.rounds[index];
  const teamOf = (row: StudentRow) => entryOf(row)?.outcome?.team ?? undefined;
  const inTeams = Object.values(played.entries).some(({ outcome }) => typeof outcome?.team === 'number');
  return [
    ...(inTeams
      ? [
          {
            heading: t('{round}: Team', { round }),
            cellOf: (row: StudentRow) => (teamOf(row) === undefined ? undefined : teamName(teamOf(row)!)),
          },
        ]
      : []),
    { heading: t('{round}: Place', { round }), cellOf: (row) => entryOf(row)?.outcome?.place },
    ...reportingOf(played).columns.map(
      ({ heading, valueOf: cellOf }): Column => ({
        heading: heading(round),
        cellOf: (row) => entryOf(row) && cellOf(entryOf(row)!),
      }),
    ),
    {
      heading: t('{round}: Points', { round }),
      cellOf: (row) => entryOf(row) && (played.counts && !played.voided ? entryOf(row)!.points : 0),
    },
  ];
}

/** An empty cell is work that is missing, or a round that the student was not in. A 0 is a mark. */
export function gradebookSheet(book: Gradebook, { withRounds = false } = {}): Table {
  const rows = studentRows(book);
  const ownIds = [...new Set(rows.flatMap(({ student }) => student.schoolIds.map(([heading]) => heading)))];
  const isCanvas = ownIds.includes('ID') && ownIds.some((heading) => /^(SIS |Section$)/.test(heading));
  const ids = isCanvas
    ? canvasIds.filter((heading) => ownIds.includes(heading) || heading === 'Section')
    : ownIds;
  const marked = (title: string, outOf: number, cellOf: Column['cellOf']): Column => ({
    heading: isCanvas ? title : t('{title} (out of {outOf, number})', { title, outOf }),
    cellOf,
    outOf,
  });

  const columns: Column[] = [
    { heading: isCanvas ? 'Student' : t('Student'), cellOf: ({ student }) => nameOfStudent(student) },
    ...ids.map(
      (heading): Column => ({
        heading,
        cellOf: ({ student }) => ({ id: student.schoolIds.find(([own]) => own === heading)?.[1] ?? '' }),
      }),
    ),
    ...book.assignments.map((assignment, i) =>
      marked(titleOf(assignment), assignment.outOf, ({ work: { [i]: cell } }) =>
        typeof cell === 'object' ? inHundredths(cell.marks) : undefined,
      ),
    ),
    ...book.rounds.flatMap((round, i) => {
      const quiz = Object.values(round.entries).find(({ quiz }) => quiz)?.quiz;
      if (!quiz || round.voided) return [];
      return marked(
        roundHeading(round, book.timeZone),
        quiz.questions,
        ({ rounds: { [i]: entry } }) => entry?.quiz && inHundredths(entry.quiz.marks),
      );
    }),
    { heading: t('Game points'), cellOf: ({ gamePoints }) => gamePoints },
  ];
  if (withRounds) {
    columns.push(
      {
        heading: t('Name in the game'),
        cellOf: ({ student }) => (student.name ? shownName(student.name) : undefined),
      },
      {
        heading: t('Late work'),
        cellOf: ({ work }) => work.filter((cell) => typeof cell === 'object' && cell.late).length,
      },
      { heading: t('Missing work'), cellOf: ({ missing }) => missing },
      ...book.rounds.flatMap((_, index) => roundColumns(book, index)),
      ...(rows.some(({ accuracies }) => accuracies.length > 0) ? fates : []).map(
        (fate): Column => ({
          heading: t('Predict, {rule}: % of all the cells asked that were right', { rule: ruleNames[fate] }),
          cellOf: ({ accuracies }) => percentShown(accuracies, fate),
        }),
      ),
    );
  }

  // An importer takes two columns of one name for one.
  const headings = columns.map(({ heading }, i) => {
    const earlier = columns.slice(0, i).filter((other) => other.heading === heading).length;
    return earlier > 0 ? `${heading} #${earlier + 1}` : heading;
  });
  const possible = isCanvas ? [columns.map(({ outOf }, i) => (i === 0 ? 'Points Possible' : outOf))] : [];
  return [headings, ...possible, ...rows.map((row) => columns.map(({ cellOf }) => cellOf(row)))];
}

export const fileNameOf = ({ name, timeZone, dateMs }: Gradebook): string =>
  `${['deerwood', name.replace(/[^\p{L}\p{N}]+/gu, '-'), localDayIn(timeZone, dateMs)].filter(Boolean).join('-')}.csv`;
