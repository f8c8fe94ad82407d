// How far this browser's owner has come on the trail. It loads no puzzle, so the profile and the opening screen can use it.
import {
  type ChapterId,
  chapters,
  mostStars,
  type TrailId,
  trailIds,
} from '@deerwood/shared/puzzles/chapters';
import { computed } from '@preact/signals';
import { stored } from '../browser/storage';

interface PuzzleProgress {
  /** The most that any try has earned. */
  stars: number;
  /** The deer as they were last left, as `makeAttempt` writes them. */
  attempt: string;
}

function isProgress(value: unknown): boolean {
  const { stars, attempt } = Object(value);
  return Number.isInteger(stars) && stars >= 0 && stars <= mostStars && typeof attempt === 'string';
}

/** `forget('puzzles')` erases this and the daily's results. */
const progress = stored<Partial<Record<TrailId, PuzzleProgress>>>({
  key: 'puzzles.trail',
  version: 1,
  initial: {},
  parse: (value) =>
    Object.fromEntries(Object.entries(value as object).filter(([, each]) => isProgress(each))),
});

export const starsOf = (id: TrailId): number => progress.value[id]?.stars ?? 0;

export const savedAttempt = (id: TrailId): string => progress.peek()[id]?.attempt ?? '';

/** Stars only ever rise, whichever tab earned them. */
export function saveAttempt(id: TrailId, attempt: string, stars = 0): void {
  progress.update((latest) => ({
    ...latest,
    [id]: { attempt, stars: Math.max(stars, latest[id]?.stars ?? 0) },
  }));
}

export const trailStars = computed(() => ({
  earned: trailIds.reduce((sum, id) => sum + starsOf(id), 0),
  outOf: mostStars * trailIds.length,
}));

/** Those in which every puzzle has a star. */
export const finishedChapters = computed((): ChapterId[] =>
  chapters.filter(({ puzzles }) => puzzles.every((id) => starsOf(id) > 0)).map(({ id }) => id),
);

/** The first without a star, at `/trail/ID`. Undefined once the trail has been walked. */
export const nextPuzzle = computed(() => trailIds.find((id) => starsOf(id) === 0));
