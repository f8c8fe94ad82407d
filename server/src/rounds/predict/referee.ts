// Asks the questions of a Predict round, and collects the sealed answers.

import { ticksPerSecond } from '@deerwood/shared/game/time';
import { predictRules } from '@deerwood/shared/rounds/predict/predict-round';
import type { Referee } from '../referee';
import { makeQuestion } from './questions';

export const predictReferee: Referee<'predict'> = {
  createBot: null,

  setUp: (start, { seconds }) => ({
    ...start,
    kind: 'predict',
    rules: { ...predictRules, questionTicks: seconds * ticksPerSecond },
  }),

  admits: () => true,

  entryForm({ phase, question }) {
    if (phase !== 'question' || !question) return undefined;
    const { width, height } = question.grid;
    return { width, height, budget: width * height };
  },

  whenTimeIsUp(round, entries, random) {
    if (round.phase === 'question') {
      const answering = round.players.filter(
        ({ seat, ready, present }) => present && (ready || seat in entries),
      );
      return [['mark', answering.map(({ seat }) => ({ seat, cells: entries[seat] ?? [] }))]];
    }
    // A question is made only when it is asked, so there is no future question to leak.
    return round.turn < round.rules.questions ? [['ask', makeQuestion(round.turn, random)]] : [['end']];
  },
};
