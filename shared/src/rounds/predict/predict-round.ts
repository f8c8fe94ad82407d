// A Predict round: everyone marks the next generation of the same small forest. Accuracy counts, speed does not.

import type { PackedCells } from '../../game/packed-cells';
import { ticksPerSecond } from '../../game/time';
import type { Fate } from '../../life/rule';
import { beginBase, membersOf, playerAt, type RoundBase, type RoundReducer } from '../round-base';
import type { PredictQuestion, PredictSetup } from './schema';
import { mark, solve } from './solution';

/** By the rule that applied: the cells that a player had right, out of those they were asked. */
export type Accuracy = Partial<Record<Fate, { right: number; asked: number }>>;

/** For new rounds. A stored round keeps its own, in its first event. */
export const predictRules: PredictSetup['rules'] = {
  introTicks: 12 * ticksPerSecond,
  questionTicks: 60 * ticksPerSecond,
  answerTicks: 30 * ticksPerSecond,
  questions: 5,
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
  marks: Record<number, { points: number; accuracy: Accuracy }>;
}

function markAnswers(round: PredictRound): void {
  const solution = solve(round.question!);
  for (const { seat, cells } of round.answers) {
    const { right, points } = mark(solution, cells);
    round.marks[seat] ??= { points: 0, accuracy: {} };
    round.marks[seat].points += points;
    playerAt(round, seat)!.placements++;
    const { accuracy } = round.marks[seat];
    solution.forEach(({ fate, neighbours }, cell) => {
      // A cell far from any deer tests nothing.
      if (fate === 'empty' && neighbours === 0) return;
      accuracy[fate] ??= { right: 0, asked: 0 };
      accuracy[fate].asked++;
      if (right[cell]) accuracy[fate].right++;
    });
  }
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

  /** A team scores the average of those members who answered, so that its size does not matter. */
  scoreOf(round, colony) {
    const points = membersOf(round, colony).flatMap(({ seat }) => round.marks[seat]?.points ?? []);
    return Math.round(points.reduce((sum, each) => sum + each, 0) / Math.max(1, points.length));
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
