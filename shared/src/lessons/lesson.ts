// A lesson is an activity in steps, each with something to try beside it. Also short ways to write its questions.

import type { Activity, Diagram, Item } from '../activities/activity';
import { t } from '../i18n';
import type { ExperimentId } from '../lab/experiments/trials';
import type { LessonId } from './ids';
import type { Start } from './start';

interface Step {
  title: string;
  says: string;
  showsRules?: boolean;
  /** Steps that share one `Start` object share the bench as the student left it. */
  beside: Start | ExperimentId;
  /** Printed on the worksheet. */
  diagram?: Diagram;
  items: Item[];
}

export interface Lesson extends Activity {
  id: LessonId;
  summary: string;
  minutes: number;
  steps: Step[];
}

/** A class talks about a lesson's forests together, so every seed gives the same version. */
export function defineLesson(lesson: Omit<Lesson, 'items'>): Lesson {
  const items = lesson.steps.flatMap((step) => step.items);
  return { ...lesson, items: () => items };
}

/** A question answered in the student's own words. `note` tells the teacher what a good answer holds. */
export const inWords = (id: string, prompt: string, note: () => string): Item => ({
  question: { kind: 'words', id, prompt },
  explain: () => ({ words: note() }),
});

/** The same, where the note reports work that takes seconds. */
export const researched = <Findings>(
  id: string,
  prompt: string,
  research: () => Findings,
  note: (findings: Findings) => string,
): Item<Findings> => ({
  question: { kind: 'words', id, prompt },
  research,
  explain: (findings) => ({ words: note(findings) }),
});

/** A question whose answer is one whole number. */
export const howMany = (
  id: string,
  prompt: string,
  count: () => number,
  note = (answer: number) => t('The answer is {answer, number}.', { answer }),
): Item => ({
  question: { kind: 'number', id, prompt },
  solve: () => String(count()),
  explain: () => ({ words: note(count()) }),
});

/** Shows the student's answer to an earlier question with this one. */
export const recalling = (recalls: string, item: Item): Item => ({
  ...item,
  question: { ...item.question, recalls },
});
