// Which lessons there are. The protocol needs this much, and so the game loads none of their words.

/** Ids are stored with answers, so one that has been published never changes. */
export const lessonIds = [
  'four-rules',
  'patterns-in-chaos',
  'density-and-edges',
  'change-the-rules',
  'life-and-nature',
  'rules-to-code',
] as const;

export type LessonId = (typeof lessonIds)[number];

/** A lesson is assigned to a class once, so that what is begun in the room is carried on at home. */
export const lessonAssignmentId = (lesson: string): string => `lesson-${lesson}`;
