// A lesson is an activity in steps, each with something to try beside it. Also short ways to write its questions.

import { type Activity, commonSeed, type Diagram, type Item, keepingVersions } from '../activities/activity';
import { t } from '../i18n';
import type { ExperimentId } from '../lab/experiments/trials';
import type { LessonId } from './ids';
import type { Start } from './start';

/** A question of which each student has their own version. It stands in a step as the common one. */
interface SeededItem extends Item {
  versionFor(seed: number): Item;
}

interface Step {
  title: string;
  says: string;
  showsRules?: boolean;
  /** What a piece of work is judged on. */
  rubric?: { name: string; says: string }[];
  links?: { path: string; label: string }[];
  /** Steps that share one `Start` object share the bench as the student left it. */
  beside: Start | ExperimentId;
  /** Printed on the worksheet. */
  diagram?: Diagram;
  /** Shows the diagram on screen too, with its rows and columns numbered from 0. */
  showsIndexes?: boolean;
  items: (Item | SeededItem)[];
}

export interface Lesson extends Activity {
  id: LessonId;
  summary: string;
  minutes: number;
  steps: Step[];
}

/** A class talks about a lesson's forests together, so every seed gives the same ones, unless an item is `seeded`. */
export function defineLesson(lesson: Omit<Lesson, 'items'>): Lesson {
  const common = lesson.steps.flatMap((step) => step.items);
  const isSeeded = common.some((item) => 'versionFor' in item);
  const own = keepingVersions((seed) =>
    common.map((item) => ('versionFor' in item ? item.versionFor(seed) : item)),
  );
  return { ...lesson, items: (seed) => (isSeeded && seed !== commonSeed ? own(seed) : common) };
}

export const seeded = (versionFor: (seed: number) => Item): SeededItem => ({
  ...versionFor(commonSeed),
  versionFor,
});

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
