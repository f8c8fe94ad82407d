// What a lesson is made of: steps, each with something to try beside it and questions about that.
import type { Cell } from '../life/cells';
import type { Grid } from '../life/grid';
import type { Start } from './start';
import type { Answers, LessonId } from './titles';

export type ExperimentId = 'density' | 'chaos' | 'fire' | 'random-numbers';

export interface Picture {
  caption: string;
  grid: Grid;
  cells: readonly Cell[];
}

/** What the teacher's key says of a question. Every number and picture in it comes from the engine. */
export interface Key {
  words: string;
  pictures?: Picture[];
}

export type Question = {
  /** Stored with answers, so it never changes. */
  id: string;
  prompt: string;
  /** The id of an earlier question, whose answer is shown with this one. */
  recalls?: string;
  /** May take seconds. */
  key(): Key;
} & (
  | { kind: 'words' }
  | { kind: 'number'; answer(): number }
  | { kind: 'drawing'; grid: Grid }
  /** The student marks the forest as it is so many generations after `from`. */
  | { kind: 'by-hand'; from: Picture; generations: number }
);

interface Step {
  title: string;
  says: string;
  showsRules?: boolean;
  /** Steps that share one `Start` object share the bench as the student left it. */
  beside: Start | ExperimentId;
  /** Printed on the worksheet. */
  picture?: Picture;
  questions: Question[];
}

export interface Lesson {
  id: LessonId;
  summary: string;
  minutes: number;
  steps: Step[];
}

export const questionsOf = (lesson: Lesson): Question[] => lesson.steps.flatMap((step) => step.questions);

export const isAnswered = ({ id }: Question, answers: Answers): boolean => !!answers[id]?.trim();
