// The rules of an assignment: which activity it is, which try counts, and what it is marked out of.
import { type Activity, commonSeed, type Item, keepingVersions } from '../activities/activity';
import { lessons } from '../lessons/lessons';
import { puzzleTitles, type TrailId } from '../puzzles/chapters';
import { trailWords } from '../puzzles/trail-words';
import { finalTest, finalTestIds } from './final-test';
import { activityOfSet } from './question-set';
import type { Assigned, AssignedActivity } from './views';
import type { Points } from './work';

function activityOfPuzzles(puzzles: readonly TrailId[]): Activity {
  const items = puzzles.map(
    (id): Item => ({
      question: { kind: 'puzzle', id, prompt: puzzleTitles[id] },
      explain: () => ({ words: trailWords[id].moral }),
    }),
  );
  return { items: () => items };
}

/** Lesson 6's test of a program, without the lesson. */
const programCheck: Activity = {
  items: keepingVersions((seed) =>
    lessons['rules-to-code'].items(seed).filter(({ question }) => question.kind === 'printout'),
  ),
};

export function activityOf(assigned: AssignedActivity): Activity {
  switch (assigned.kind) {
    case 'lesson':
      return lessons[assigned.lesson];
    case 'puzzles':
      return activityOfPuzzles(assigned.puzzles);
    case 'check':
      return programCheck;
    case 'test':
      return finalTest(assigned.draw);
    case 'set':
      return activityOfSet(assigned.questions);
  }
}

/** A lesson tells a student at once if they are wrong, so only a first try shows what they know. But a program is there to be debugged. */
export function firstTryOnlyIn(assigned: Assigned): string[] {
  const items = assigned.kind === 'lesson' ? lessons[assigned.lesson].items(commonSeed) : [];
  return items.flatMap(({ question, solve }) => (solve && question.kind !== 'printout' ? question.id : []));
}

export function questionIdsOf(assigned: AssignedActivity): string[] {
  if (assigned.kind === 'test') return finalTestIds;
  if (assigned.kind === 'set') return assigned.questions.map(({ id }) => id);
  return activityOf(assigned)
    .items(commonSeed)
    .map(({ question }) => question.id);
}

/**
 * The questions that are worth a mark. A lesson asks for many predictions and opinions, so one that a person must judge
 * counts only once the teacher has marked it for somebody.
 */
export function countedOf(assigned: AssignedActivity, everyonesPoints: readonly Points[]): string[] {
  if (assigned.kind !== 'lesson') return questionIdsOf(assigned);
  return lessons[assigned.lesson]
    .items(commonSeed)
    .filter(
      ({ question, solve }) => solve || everyonesPoints.some((each) => typeof each[question.id] === 'number'),
    )
    .map(({ question }) => question.id);
}

export function totalOf(points: Points, counted: readonly string[]): { marks: number; toMark: number } {
  return {
    marks: counted.reduce((sum, id) => sum + (points[id] ?? 0), 0),
    toMark: counted.filter((id) => points[id] === null).length,
  };
}
