// One student's work on one assignment, and how a save, a teacher's review and a merge change it.
import type { Key, Question } from '../activities/activity';
import { blankSubmission, type OwnWork, withAnswer } from '../activities/answers';
import { type Marks, markQuestion, withTry } from '../activities/marking';
import { limits } from '../limits';
import type { AnswerSave, ReviewChange } from './requests';

interface Review {
  /** From 0 to 1. It overrules the engine. */
  points?: number;
  comment?: string;
}

/** The records are by question. */
export interface Work extends OwnWork {
  /** Of the questions that were touched. They are kept, so that nothing is marked twice. */
  marks: Marks;
  reviews: Record<string, Review>;
}

export const blankWork = (seed: number): Work => ({
  ...blankSubmission,
  seed,
  displaced: {},
  marks: {},
  reviews: {},
});

export const ownPartOf = ({ seed, answers, tries, displaced }: Work): OwnWork => ({
  seed,
  answers,
  tries,
  displaced,
});

function withDisplaced(
  { displaced }: Work,
  id: string,
  answers: string[],
  standing: string,
): Work['displaced'] {
  const { [id]: earlier = [], ...others } = displaced;
  const all = [...new Set([...earlier, ...answers])].filter((each) => each !== '' && each !== standing);
  return all.length > 0 ? { ...others, [id]: all.slice(-limits.displacedAnswers) } : others;
}

/** Returns the same work if the save changes nothing, so one that is sent twice counts once. */
export function withSave(work: Work, question: Question, key: Key, save: AnswerSave): Work {
  const { id } = question;
  const { answer } = save;
  const [before = '', earlier = []] = [work.answers[id], work.tries[id]];
  const tries = save.draft ? earlier : withTry(question, earlier, answer);
  if (answer === before && tries === earlier) return work;

  const next = { ...work, tries: tries === earlier ? work.tries : { ...work.tries, [id]: tries } };
  if (answer !== before) {
    // An answer that goes on from the one before loses none of it.
    const wasUnseen =
      before !== (save.replaces ?? before) && !(question.kind === 'words' && answer.startsWith(before));
    next.answers = withAnswer(work.answers, id, answer);
    next.displaced = withDisplaced(work, id, wasUnseen ? [before] : [], answer);
    // The teacher's points were for another answer.
    if (work.reviews[id]) next.reviews = { ...work.reviews, [id]: { comment: work.reviews[id].comment } };
  }
  const mark = markQuestion(question, key, next);
  // A puzzle keeps its best attempt, whichever device made it.
  if ((mark.stars ?? 0) < (work.marks[id]?.stars ?? 0)) return work;
  return { ...next, marks: { ...work.marks, [id]: mark } };
}

/** Returns undefined if the teacher has not seen what they would mark or overwrite. */
export function withReview(work: Work, id: string, { seen, ...change }: ReviewChange): Work | undefined {
  const { points, comment = '' } = work.reviews[id] ?? {};
  if (change.points !== undefined && seen.answer !== (work.answers[id] ?? '')) return undefined;
  if (change.comment !== undefined && comment !== seen.comment && comment !== change.comment)
    return undefined;
  const review = {
    points: change.points === undefined ? points : (change.points ?? undefined),
    comment: (change.comment ?? comment) || undefined,
  };
  return { ...work, reviews: { ...work.reviews, [id]: review } };
}

/** `other` fills the blanks in `kept`, where both were asked the same. Its other answers are kept as displaced. */
export function mergedWork(kept: Work, other: Work, isSameQuestion: (id: string) => boolean): Work {
  const merged = { ...kept };
  for (const id of Object.keys({ ...other.marks, ...other.reviews })) {
    const fills = isSameQuestion(id) && !kept.answers[id] && !kept.tries[id];
    const take = <Value>(own: Record<string, Value>, from: Record<string, Value>) =>
      fills && from[id] !== undefined ? { ...own, [id]: from[id] } : own;
    merged.answers = take(merged.answers, other.answers);
    merged.tries = take(merged.tries, other.tries);
    merged.marks = take(merged.marks, other.marks);
    merged.reviews = take(merged.reviews, other.reviews);
    const theirs = [...(other.displaced[id] ?? []), other.answers[id] ?? ''];
    merged.displaced = withDisplaced(merged, id, theirs, merged.answers[id] ?? '');
  }
  return merged;
}

/** For every question, in order. */
export const marksOf = (questions: readonly Question[], key: Key, work?: Work): Marks =>
  Object.fromEntries(
    questions.map((each) => [each.id, work?.marks[each.id] ?? markQuestion(each, key, blankSubmission)]),
  );

/** By question, for those that were answered or reviewed: from 0 to 1, or null until the teacher has judged it. */
export type Points = Record<string, number | null>;

/** Where a student is told at once whether they are right, only the `first` try can show what they know. */
export type Counting = 'first' | 'last';

export function pointsOf({ marks, reviews }: Pick<Work, 'marks' | 'reviews'>, counting: Counting): Points {
  const points: Points = {};
  for (const [id, { status, tries }] of Object.entries(marks)) {
    if (status === 'written') points[id] = null;
    else if (counting === 'first' && tries?.count) points[id] = Number(tries.firstRight);
    else if (status !== 'blank') points[id] = Number(status === 'right');
  }
  for (const [id, review] of Object.entries(reviews))
    if (review.points !== undefined) points[id] = review.points;
  return points;
}
