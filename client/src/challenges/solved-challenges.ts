// The challenges that have been solved in this browser, each with what the engine said of the winning design.
import { storedAnswers } from '../lessons/answer-book';

export const solvedChallenges = storedAnswers('lessons.challenges.solved');
