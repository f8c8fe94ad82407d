// Which lessons there are. Pages that only name a lesson load this, and not the lessons themselves.

/** Ids are stored with answers, so one that has been published never changes. */
export const lessonTitles = {
  'four-rules': 'The four rules',
  'patterns-in-chaos': 'Patterns in chaos',
  'density-and-edges': 'Density and edges',
  'change-the-rules': 'Change the rules',
  'life-and-nature': 'Life and nature',
} as const;

export type LessonId = keyof typeof lessonTitles;

export const lessonIds = Object.keys(lessonTitles) as LessonId[];

export const headingOf = (id: LessonId): string => `Lesson ${lessonIds.indexOf(id) + 1}: ${lessonTitles[id]}`;

/** One student's answers to one lesson, by the id of the question. A question left blank is missing. */
export type Answers = Record<string, string>;

/** Post: a copy, with the answer changed. */
export function withAnswer(answers: Answers | undefined, question: string, answer: string): Answers {
  const { [question]: _, ...others } = answers ?? {};
  return answer === '' ? others : { ...others, [question]: answer };
}
