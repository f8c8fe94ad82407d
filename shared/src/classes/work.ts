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
  writtenAtMs: Record<string, number>;
  reviews: Record<string, Review>;
}

export const blankWork = (seed: number): Work => ({
  ...blankSubmission,
  seed,
  displaced: {},
  marks: {},
  writtenAtMs: {},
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
export function withSave(work: Work, question: Question, key: Key, save: AnswerSave, dateMs: number): Work {
  const { id } = question;
  const { answer, ageSeconds = 0 } = save;
  const [before = '', earlier = []] = [work.answers[id], work.tries[id]];
  const tries = save.draft ? earlier : withTry(question, earlier, answer);
  if (answer === before && tries === earlier) return work;

  const next = { ...work, tries: tries === earlier ? work.tries : { ...work.tries, [id]: tries } };
  const writtenAtMs = dateMs - 1000 * ageSeconds;
  // Words that go on from others lose none of them.
  const wasUnseen =
    before !== (save.replaces ?? before) && !(question.kind === 'words' && answer.startsWith(before));
  // Of two attempts at a puzzle the better stands, whenever it was made.
  const isOlder = question.kind !== 'puzzle' && writtenAtMs < (work.writtenAtMs[id] ?? 0);
  if (answer !== before && wasUnseen && before !== '' && isOlder) {
    next.displaced = withDisplaced(work, id, [answer], before);
  } else if (answer !== before) {
    next.answers = withAnswer(work.answers, id, answer);
    next.writtenAtMs = { ...work.writtenAtMs, [id]: writtenAtMs };
    next.displaced = withDisplaced(work, id, wasUnseen ? [before] : [], answer);
    // The teacher's points were for another answer.
    if (work.reviews[id]) next.reviews = { ...work.reviews, [id]: { comment: work.reviews[id].comment } };
  }
  const mark = markQuestion(question, key, next);
  // A solved puzzle keeps its first best attempt, so that playing it again cannot make it late.
  const stars = work.marks[id]?.stars;
  return stars && (mark.stars ?? 0) <= stars ? work : { ...next, marks: { ...work.marks, [id]: mark } };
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

/** An answer that the teacher has marked counts for most, and then a puzzle's stars. Of tries the first stand, and of words the last. */
function isBetterAnswered(other: Work, kept: Work, id: string): boolean {
  const isMarked = ({ reviews }: Work) => reviews[id]?.points !== undefined;
  if (isMarked(other) !== isMarked(kept)) return isMarked(other);
  if (!other.answers[id] || !kept.answers[id]) return !kept.answers[id] && !kept.tries[id];
  const [theirs, own] = [other.marks[id]!, kept.marks[id]!];
  if (theirs.stars !== own.stars) return (theirs.stars ?? 0) > (own.stars ?? 0);
  return !kept.tries[id] && (other.writtenAtMs[id] ?? 0) > (kept.writtenAtMs[id] ?? 0);
}

/** Of two answers to the same question the better stands. The other is kept as displaced, and so is one to another version. */
export function mergedWork(kept: Work, other: Work, isSameQuestion: (id: string) => boolean): Work {
  const merged = { ...kept };
  for (const id of Object.keys({ ...other.marks, ...other.reviews })) {
    const winner = isSameQuestion(id) && isBetterAnswered(other, kept, id) ? other : kept;
    const take = <Value>({ [id]: _, ...rest }: Record<string, Value>, from: Record<string, Value>) =>
      from[id] === undefined ? rest : { ...rest, [id]: from[id] };
    merged.answers = take(merged.answers, winner.answers);
    merged.tries = take(merged.tries, winner.tries);
    merged.marks = take(merged.marks, winner.marks);
    merged.writtenAtMs = take(merged.writtenAtMs, winner.writtenAtMs);
    const comments = new Set([kept, other].flatMap(({ reviews }) => reviews[id]?.comment ?? []));
    const review = {
      points: winner.reviews[id]?.points,
      comment: [...comments].join(' ').slice(0, limits.answerLength) || undefined,
    };
    if (kept.reviews[id] || other.reviews[id]) merged.reviews = { ...merged.reviews, [id]: review };
    const both = [...(other.displaced[id] ?? []), other.answers[id] ?? '', kept.answers[id] ?? ''];
    merged.displaced = withDisplaced(merged, id, both, merged.answers[id] ?? '');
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

/** `firstTryOnly` are the questions where no later try earns the mark. */
export function pointsOf(
  { marks, reviews }: Pick<Work, 'marks' | 'reviews'>,
  firstTryOnly: readonly string[],
): Points {
  const points: Points = {};
  for (const [id, { status, tries }] of Object.entries(marks)) {
    if (status === 'written') points[id] = null;
    else if (firstTryOnly.includes(id) && tries?.count) points[id] = Number(tries.firstRight);
    else if (status !== 'blank') points[id] = Number(status === 'right');
  }
  for (const [id, review] of Object.entries(reviews))
    if (review.points !== undefined) points[id] = review.points;
  return points;
}
