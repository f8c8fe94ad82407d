// A gradebook as one row for each student. The page and the spreadsheet are both made from these.
import type { Fate } from '../life/rule';
import type { Outcome, RoundSummary } from '../protocol/views';
import type { Accuracy, Assessment } from '../rounds/round-base';
import { localMinuteIn } from './due-dates';
import type { Assignment, Grade, Gradebook, RoundEntry, Student } from './views';

export const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

export const addsToStandings = ({ counts, voided }: RoundSummary): boolean => counts && !voided;

/** Returns undefined for a seat that was not in the round. */
export function entryOf(result: Assessment & { outcomes: Outcome[] }, seat: number): RoundEntry | undefined {
  const outcome = result.outcomes.find(({ seats }) => seats.includes(seat));
  const own = result.quiz?.seats[seat];
  if (!outcome && !own) return undefined;
  const { questions = 0, outOf = 0 } = result.quiz ?? {};
  const idle = outcome?.idle?.includes(seat);
  return {
    outcome: outcome && {
      team: outcome.team,
      place: outcome.place,
      score: outcome.score,
      land: outcome.land,
      idle,
    },
    points: outcome && !idle ? outcome.points : 0,
    quiz: own && {
      answered: own.answered,
      questions,
      score: own.points,
      marks: outOf && (questions * own.points) / outOf,
    },
    accuracy: result.accuracy[seat],
  };
}

/** For a student who was in one round in two seats: their better place, and their better marks. */
export function combinedEntry(a: RoundEntry, b: RoundEntry): RoundEntry {
  const { outcome, points } = !a.outcome || b.points > a.points ? b : a;
  const { quiz, accuracy } = (b.quiz?.score ?? -1) > (a.quiz?.score ?? -1) ? b : a;
  return { outcome, points, quiz, accuracy };
}

/** Someone who has done nothing is `missing` once the work is due, or if it never is. That is not a mark of 0. */
export type WorkCell = Grade | 'missing' | 'notDue';

export interface StudentRow {
  student: Student;
  /** In the order of the gradebook's assignments. */
  work: WorkCell[];
  /** In the order of its rounds. Undefined for one that they were not in. */
  rounds: (RoundEntry | undefined)[];
  /** Over the work that they did and the quizzes that they were in. Undefined if there is none. */
  knowledge: { marks: number; outOf: number } | undefined;
  missing: number;
  /** Undefined if they were in no round that counts. */
  gamePoints: number | undefined;
  accuracies: Accuracy[];
}

export function studentRows({
  students,
  assignments,
  grades,
  rounds,
  timeZone,
  dateMs,
}: Gradebook): StudentRow[] {
  const now = localMinuteIn(timeZone)(dateMs);
  const byCell = new Map(grades.map((grade) => [`${grade.student} ${grade.assignment}`, grade]));
  const undone = ({ due, released }: Assignment) => (due && due >= now && !released ? 'notDue' : 'missing');
  // A guest who only looked in would be a row of blanks.
  return students
    .filter(({ onRoster, realName, hasWork }) => onRoster || realName || hasWork)
    .map((student) => {
      const work = assignments.map(
        (each): WorkCell => byCell.get(`${student.id} ${each.id}`) ?? undone(each),
      );
      const entries = rounds.map(({ entries }) => entries[student.id]);
      const standing = entries.flatMap((entry, i) => (entry && !rounds[i]!.voided ? entry : []));
      const counted = entries.flatMap((entry, i) =>
        entry?.outcome && addsToStandings(rounds[i]!) ? entry : [],
      );
      const scores = [
        ...work.flatMap((cell, i) =>
          typeof cell === 'string' ? [] : { marks: cell.marks, outOf: assignments[i]!.outOf },
        ),
        ...standing.flatMap(({ quiz }) => (quiz ? { marks: quiz.marks, outOf: quiz.questions } : [])),
      ];
      const outOf = sum(scores.map((score) => score.outOf));
      return {
        student,
        work,
        rounds: entries,
        knowledge: outOf > 0 ? { marks: sum(scores.map(({ marks }) => marks)), outOf } : undefined,
        missing: work.filter((cell) => cell === 'missing').length,
        gamePoints: counted.length > 0 ? sum(counted.map(({ points }) => points)) : undefined,
        accuracies: standing.flatMap(({ accuracy }) => accuracy ?? []),
      };
    });
}

/** A whole per cent. Undefined if no cell under that rule was asked. */
export function percentShown(accuracies: Accuracy[], fate: Fate): number | undefined {
  const total = (part: 'right' | 'asked') => sum(accuracies.map((accuracy) => accuracy[fate]?.[part] ?? 0));
  return total('asked') > 0 ? Math.round((100 * total('right')) / total('asked')) : undefined;
}
