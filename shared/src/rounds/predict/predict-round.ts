// A Predict round: everyone marks the next generation of the same small forest. Accuracy counts, speed does not.

import type { PackedCells } from '../../game/packed-cells';
import { ticksPerSecond } from '../../game/time';
import type { Fate } from '../../life/rule';
import {
  type Accuracy,
  beginBase,
  membersOf,
  type Player,
  playerAt,
  type RoundBase,
  type RoundReducer,
} from '../round-base';
import type { PredictQuestion, PredictSetup } from './schema';
import { mark, pointsPerQuestion, rulesShown, solve, testsARule } from './solution';

/** For new rounds. A stored round keeps its own, in its first event. */
export const predictRules: PredictSetup['rules'] = {
  introTicks: 12 * ticksPerSecond,
  questionTicks: 60 * ticksPerSecond,
  answerTicks: 30 * ticksPerSecond,
  questions: 5,
  wholeTeam: true,
};

export interface PredictRound extends RoundBase {
  kind: 'predict';
  /** After the intro, `question` and `answer` take turns. `turn` is the number of the question. */
  phase: 'intro' | 'question' | 'answer' | 'results';
  rules: PredictSetup['rules'];
  question: PredictQuestion | null;
  /** What players marked. Empty until the question has closed. */
  answers: { seat: number; cells: PackedCells }[];
  /** By seat, over all questions so far. */
  marks: Record<number, Marks>;
  /** How many questions have closed. */
  marked: number;
  /** In those questions, by rule. */
  cellsAsked: Partial<Record<Fate, number>>;
}

interface Marks {
  ownPoints: number;
  /** What goes into the team's average: their own, and the team's for questions that they were not there for. */
  points: number;
  accuracy: Accuracy;
}

const mean = (numbers: number[]): number =>
  numbers.reduce((sum, each) => sum + each, 0) / Math.max(1, numbers.length);

const averageOf = (round: PredictRound, colony: number): number =>
  mean(membersOf(round, colony).flatMap(({ seat }) => round.marks[seat]?.points ?? []));

/** Gives a blank sheet to each who is marked for the first time. */
function enrol(round: PredictRound): void {
  const { wholeTeam } = round.rules;
  const answering = new Set(round.answers.map(({ seat }) => seat));
  for (const { seat, colony, present } of round.players) {
    if (answering.has(seat) || (wholeTeam && present))
      round.marks[seat] ??= { ownPoints: 0, points: wholeTeam ? averageOf(round, colony) : 0, accuracy: {} };
  }
}

/** Whoever has left neither helps nor harms their team. `earned` is by seat, for the question just marked. */
function coverForLeavers(round: PredictRound, earned: Map<number, number>): void {
  for (const { seat, colony, present } of round.players) {
    const marks = round.marks[seat];
    if (present || !marks) continue;
    const mates = membersOf(round, colony).filter((mate) => mate.present);
    marks.points += mean(mates.map((mate) => earned.get(mate.seat) ?? 0));
  }
}

function markAnswers(round: PredictRound): void {
  const solution = solve(round.question!);
  round.marked++;
  for (const { fate } of solution.filter(testsARule))
    round.cellsAsked[fate] = (round.cellsAsked[fate] ?? 0) + 1;
  enrol(round);
  for (const { accuracy } of Object.values(round.marks)) {
    for (const [fate, asked] of Object.entries(round.cellsAsked) as [Fate, number][])
      accuracy[fate] = { right: accuracy[fate]?.right ?? 0, asked };
  }

  const earned = new Map<number, number>();
  for (const { seat, cells } of round.answers) {
    const marking = mark(solution, cells);
    // Pressing Ready on a blank grid is no answer, unless blank is right.
    if (cells.length === 0 && marking.points === 0) continue;
    const marks = round.marks[seat]!;
    earned.set(seat, marking.points);
    marks.ownPoints += marking.points;
    marks.points += marking.points;
    playerAt(round, seat)!.placements++;
    for (const fate of rulesShown(solution, marking)) marks.accuracy[fate]!.right++;
  }
  if (round.rules.wholeTeam) coverForLeavers(round, earned);
}

export const predictReducer: RoundReducer<PredictSetup, PredictRound> = {
  usual: { counts: false, seconds: 60 },

  begin: (setup) => ({
    ...beginBase(setup, setup.rules.introTicks),
    kind: 'predict',
    phase: 'intro',
    rules: setup.rules,
    question: null,
    answers: [],
    marks: {},
    marked: 0,
    cellsAsked: {},
  }),

  apply(round, event) {
    switch (event[0]) {
      case 'ask':
        round.phase = 'question';
        round.question = event[1];
        round.answers = [];
        round.countdown = round.rules.questionTicks * event[1].generations;
        round.turn++;
        for (const player of round.players) player.ready = false;
        break;
      case 'mark':
        round.phase = 'answer';
        round.answers = event[1];
        round.countdown = round.rules.answerTicks;
        markAnswers(round);
        break;
      case 'extend':
        round.countdown += event[1] * ticksPerSecond;
        break;
      case 'end':
        round.phase = 'results';
        break;
    }
  },

  /** A team scores the average of its members, so that its size does not matter. */
  scoreOf: (round, colony) => Math.round(averageOf(round, colony)),

  assess({ players, marks, marked }) {
    const sitting = players.filter(({ present, placements }) => present || placements > 0);
    const bySeat = <T>(of: (player: Player) => T) =>
      Object.fromEntries(sitting.map((player) => [player.seat, of(player)]));
    return {
      accuracy: bySeat(({ seat }) => marks[seat]?.accuracy ?? {}),
      quiz: {
        questions: marked,
        outOf: marked * pointsPerQuestion,
        seats: bySeat(({ seat, placements }) => ({
          answered: placements,
          points: marks[seat]?.ownPoints ?? 0,
        })),
      },
    };
  },

  facts: (round) => [round.turn],

  allows({ phase, players, turn, rules }, event) {
    if (event[0] === 'mark') return phase === 'question' && event[1].length <= players.length;
    if (event[0] !== 'ask') return false;
    const { grid, cells } = event[1];
    return turn < rules.questions && cells.length <= grid.width * grid.height;
  },

  beginsMoment: (_, [name]) => name === 'ask' || name === 'mark' || name === 'end',
};
