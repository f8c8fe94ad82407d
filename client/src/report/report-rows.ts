// The report as one row for each student, for the page and for a spreadsheet.

import type { Table } from '@deerwood/shared/csv';
import { teamName } from '@deerwood/shared/game/names';
import type { Fate } from '@deerwood/shared/life/rule';
import type { Outcome, Report, Standing } from '@deerwood/shared/protocol/views';
import type { Accuracy } from '@deerwood/shared/rounds/predict/predict-round';
import { reportColumnsOf } from '../rounds/report-columns';
import { traitsOf } from '../rounds/traits';
import { text } from './text';

export const fates = Object.keys(text.fates) as Fate[];

export interface StudentRow {
  seat: Report['seats'][number];
  standing: Standing | undefined;
  /** In the order of the report's rounds. */
  outcomes: (Outcome | undefined)[];
  accuracies: Accuracy[];
}

export function studentRows({ seats, standings, rounds }: Report): StudentRow[] {
  const rows = seats.map((seat) => ({
    seat,
    standing: standings.find((row) => (row.team === null ? row.seat === seat.id : row.team === seat.team)),
    outcomes: rounds.map(({ outcomes }) => outcomes.find((outcome) => outcome.seats.includes(seat.id))),
    accuracies: rounds.flatMap(({ accuracy, voided }) => (!voided && accuracy[seat.id]) || []),
  }));
  return rows.sort((a, b) => (a.standing?.place ?? 0) - (b.standing?.place ?? 0));
}

/** A whole per cent. Undefined if no cell under that rule was asked. */
export function percentRight(accuracies: Accuracy[], fate: Fate): number | undefined {
  const total = (part: 'right' | 'asked') =>
    accuracies.reduce((sum, accuracy) => sum + (accuracy[fate]?.[part] ?? 0), 0);
  return total('asked') > 0 ? Math.round((100 * total('right')) / total('asked')) : undefined;
}

/** A voided round is played again under the same number, as on the projector. */
export function roundHeading(
  { kind, counts, voided }: Report['rounds'][number],
  index: number,
  rounds: Report['rounds'],
): string {
  const number = 1 + rounds.slice(0, index).filter((earlier) => !earlier.voided).length;
  const name = text.round(number, traitsOf({ kind }).name);
  return counts && !voided ? name : `${name} (${voided ? text.voided : text.notCounted})`;
}

export function reportSheet(report: Report): Table {
  const headings = [
    ...[text.place, text.name, text.realName, text.team, text.points],
    ...report.rounds.flatMap((round, i) =>
      [text.place, ...reportColumnsOf(round).map(({ heading }) => heading), text.points].map(
        (column) => `${roundHeading(round, i, report.rounds)}: ${column}`,
      ),
    ),
    ...fates.map((fate) => text.accuracy(text.fates[fate])),
  ];
  const rows = studentRows(report).map(({ seat, standing, outcomes, accuracies }) => [
    ...[
      standing?.place,
      seat.name,
      seat.realName ?? '',
      seat.team === null ? '' : teamName(seat.team),
      standing?.points,
    ],
    ...outcomes.flatMap((outcome, i) => {
      const round = report.rounds[i]!;
      const own = reportColumnsOf(round).map((column) => outcome && column.valueOf(outcome, round, seat.id));
      return [outcome?.place, ...own, outcome && (round.counts && !round.voided ? outcome.points : 0)];
    }),
    ...fates.map((fate) => percentRight(accuracies, fate)),
  ]);
  return [headings, ...rows];
}
