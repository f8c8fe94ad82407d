// A report as one row for each student. The page and the spreadsheet are both made from these.

import type { Fate } from '../life/rule';
import type { Outcome, Report } from '../protocol/views';
import type { Accuracy } from '../rounds/round-base';
import { type LessonScore, lessonScores } from './lesson-marks';

export type ReportedRound = Report['rounds'][number];

/** One student in one round. */
export interface RoundEntry {
  /** Their colony's, with the team that they were in then. Missing if they had gone by the end. */
  outcome: Outcome | undefined;
  /** What the round added to their total. */
  points: number;
  /** In a round that asks questions. A question is worth one mark, of which they can get a part. */
  quiz: { answered: number; questions: number; score: number; marks: number } | undefined;
}

export interface StudentRow {
  seat: Report['seats'][number];
  /** In the standings. A class in teams has places only for its teams. */
  place: number | undefined;
  /** The sum of their rounds. Undefined if they were in none that counts. */
  points: number | undefined;
  /** In the order of the report's rounds. Undefined for one that they were not in. */
  rounds: (RoundEntry | undefined)[];
  /** Over the rounds with questions that they were in. */
  quizzes: { answered: number; questions: number; marks: number };
  accuracies: Accuracy[];
  /** For the lessons that they were there for. */
  lessons: LessonScore[];
  /** What they know, apart from the game: one mark for each question. Undefined if they were asked none. */
  knowledge: { marks: number; outOf: number } | undefined;
}

export const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

export const addsToStandings = ({ counts, voided }: ReportedRound): boolean => counts && !voided;

function entryOf(round: ReportedRound, seat: number): RoundEntry | undefined {
  const outcome = round.outcomes.find(({ seats }) => seats.includes(seat));
  const own = round.quiz?.seats[seat];
  if (!outcome && !own) return undefined;
  const { questions = 0, outOf = 0 } = round.quiz ?? {};
  return {
    outcome,
    points: outcome && addsToStandings(round) && !outcome.idle?.includes(seat) ? outcome.points : 0,
    quiz: own && {
      answered: own.answered,
      questions,
      score: own.points,
      marks: outOf && (questions * own.points) / outOf,
    },
  };
}

/** Those in the room come first, by place or else by points. */
export function studentRows({ seats, standings, rounds, lessons }: Report): StudentRow[] {
  const rows = seats.map((seat): StudentRow => {
    const entries = rounds.map((round) => entryOf(round, seat.id));
    const counted = entries.filter((entry, i) => entry?.outcome && addsToStandings(rounds[i]!));
    const quizzes = entries.flatMap((entry, i) => (!rounds[i]!.voided && entry?.quiz) || []);
    const total = (part: 'answered' | 'questions' | 'marks') => sum(quizzes.map((quiz) => quiz[part]));
    const scores = lessonScores(lessons, seat.id);
    const marks = total('marks') + sum(scores.map(({ rightFirstTime }) => rightFirstTime));
    const outOf = total('questions') + sum(scores.map((score) => score.outOf));
    return {
      seat,
      place: standings.find((standing) => standing.seat === seat.id)?.place,
      points: counted.length > 0 ? sum(counted.map((entry) => entry!.points)) : undefined,
      rounds: entries,
      quizzes: { answered: total('answered'), questions: total('questions'), marks: total('marks') },
      lessons: scores,
      knowledge: outOf > 0 ? { marks, outOf } : undefined,
      accuracies: rounds.flatMap(({ accuracy, voided }) => (!voided && accuracy[seat.id]) || []),
    };
  });
  return rows.sort(
    (a, b) => Number(!!a.seat.gone) - Number(!!b.seat.gone) || (b.points ?? -1) - (a.points ?? -1),
  );
}

/** A whole per cent. Undefined if no cell under that rule was asked. */
export function percentShown(accuracies: Accuracy[], fate: Fate): number | undefined {
  const total = (part: 'right' | 'asked') => sum(accuracies.map((accuracy) => accuracy[fate]?.[part] ?? 0));
  return total('asked') > 0 ? Math.round((100 * total('right')) / total('asked')) : undefined;
}
